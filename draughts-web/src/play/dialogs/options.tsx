import type { AppView } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { openDialog } from '../../widgets/dialog.tsx';
import { Choice } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import type { Play } from '../play.ts';

/** Each option takes effect at once. */
export const showOptions = (play: Play): Promise<boolean> => openDialog(t('options'), <Options play={play} />);

function Options({ play }: { play: Play }): JSX.Element {
  const { turnBoard, squareNumbers, sounds } = play.state.value;
  return (
    <>
      <Choice
        name={t('option-turn-board')}
        about={t('option-turn-board-about')}
        value={turnBoard}
        onChange={(on) => play.act((app) => app.setTurnBoard(on))}
      />
      <Choice
        name={t('option-numbers')}
        about={t('option-numbers-about')}
        value={squareNumbers}
        onChange={(on) => play.act((app) => app.setSquareNumbers(on))}
      />
      <Choice
        name={t('option-sounds')}
        about={t('option-sounds-about')}
        value={sounds}
        onChange={(on) => play.act((app) => app.setSounds(on))}
      />
    </>
  );
}

/** The results against the bot, by level. */
export function showStatistics({ statistics }: AppView): Promise<boolean> {
  const columns = ['wins', 'draws', 'losses'] as const;
  return openDialog(
    t('statistics'),
    <>
      <table>
        <thead>
          <tr>
            {(['level', ...columns] as const).map((column) => (
              <th scope="col">{t(`statistics-${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {statistics.map((tally) => (
            <tr>
              <th scope="row">{t('level', { level: tally.level })}</th>
              {columns.map((column) => (
                <td>{tally[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{t('statistics-about')}</p>
    </>,
  );
}
