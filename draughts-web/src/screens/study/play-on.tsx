import { type Signal, signal } from '@preact/signals';
import type { Color, CursorView, Opponent } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import { OpponentField } from '../../play/dialogs/opponent.tsx';
import type { Screens } from '../../shell/screens.tsx';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { Segments } from '../../widgets/fields.tsx';
import { COLORS } from '../../widgets/token.tsx';
import { t } from '../../words.ts';

/** Asks for a level and a colour, and starts a game against the bot from a position. */
export async function playOn(
  screens: Screens,
  { link, position, quietPlies }: CursorView,
  title: string,
): Promise<void> {
  const { play } = screens;
  const level = signal<Opponent | undefined>(play.state.value.lastLevel);
  const color = signal(position.turn);
  const form = (
    <>
      <OpponentField view={play.state.value} chosen={level} />
      <ColorField color={color} />
      <p class="aside">{t('play-on-about', { color: position.turn, plies: quietPlies })}</p>
      <Answers yes={t('new-start')} />
    </>
  );
  if (!(await openDialog(title, form))) return;
  if (await play.start({ level: level.value, fen: link, player: color.value })) screens.closeAll();
}

function ColorField({ color }: { color: Signal<Color> }): JSX.Element {
  const options = COLORS.map((value) => ({ value, name: t('color', { color: value }) }));
  return (
    <div class="column">
      {t('play-on-color')}
      <Segments
        label={t('play-on-color')}
        options={options}
        value={color.value}
        onChange={(value) => (color.value = value)}
      />
    </div>
  );
}
