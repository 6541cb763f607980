import { signal } from '@preact/signals';
import type { Color, Repertoires } from 'draughts-js/generated/coach.js';
import { changeRepertoires, repertoires } from '../../store/repertoires.ts';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { Choice, Segments } from '../../widgets/fields.tsx';
import { COLORS } from '../../widgets/token.tsx';
import { explained, t } from '../../words.ts';
import type { StudyScreen } from './screen.tsx';

interface Action {
  name: string;
  about?: string;
  /** Gives how many moves it has added, unless it removes some. */
  run(all: Repertoires, color: Color): number | void;
}

/** Asks what to do with the line on the board, and does it. */
export async function editRepertoire(screen: StudyScreen, bookLine: string[]): Promise<void> {
  const { raw, cursor, tree, text } = screen.study;
  const { last } = cursor.value;
  const color = signal(screen.bottom.value);
  const chosen = signal(0);
  const actions = (): Action[] => {
    const all: (Action | false | null)[] = [
      last && { name: t('repertoire-add-line'), run: (to, side) => to.addLine(side, raw.game(), []) },
      bookLine.length > 0 && {
        name: t('repertoire-add-book'),
        about: bookLine.join(' '),
        run: (to, side) => to.addLine(side, raw.game(), bookLine),
      },
      tree.value.nodes.length > 1 && {
        name: t('repertoire-add-all'),
        about: t('repertoire-add-all-about'),
        run: (to, side) => to.addFile(side, new TextEncoder().encode(text.value)).moves,
      },
      last &&
        repertoires().moves(color.value, last.before).includes(last.text) && {
          name: t('repertoire-remove', { move: last.text }),
          run: (from, side) => from.removeMove(side, last.before, last.text),
        },
    ];
    return all.filter(Boolean) as Action[];
  };
  const Form = () => (
    <>
      <Segments
        label={t('play-on-color')}
        options={COLORS.map((value) => ({ value, name: t('as-color', { color: value }) }))}
        value={color.value}
        onChange={(value) => ([color.value, chosen.value] = [value, 0])}
      />
      <div class="column" role="radiogroup" aria-label={t('repertoire-what')}>
        {actions().map(({ name, about = '' }, at) => (
          <Choice
            group="action"
            name={name}
            about={about}
            value={at === chosen.value}
            onChange={() => (chosen.value = at)}
          />
        ))}
      </div>
      {actions().length > 0 ? <Answers yes={t('repertoire-save')} /> : <p>{t('review-no-moves')}</p>}
    </>
  );
  changeRepertoires();
  if (!(await openDialog(t('prepare-repertoire'), <Form />))) return;
  try {
    const count = changeRepertoires((all) => actions()[chosen.value].run(all, color.value));
    if (typeof count === 'number') screen.remark.value = { text: t('repertoire-added', { count }) };
  } catch (error) {
    screen.remark.value = { text: explained(error) };
  }
}
