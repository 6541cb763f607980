/** @import { GameRequest, View } from '../view.js' */
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { answers, choice, openDialog } from './dialog.js';

/**
 * Asks which game to start.
 *
 * @param {View} view
 * @returns {Promise<GameRequest | undefined>}
 */
export async function chooseGame({ mode, lastLevel, statistics }) {
  const { newGame } = texts;
  const current = mode === 'bot' ? lastLevel : undefined;
  const opponents = [...statistics.map(([level]) => level), undefined].map((level) => {
    const input = element('input', { type: 'radio', name: 'opponent' });
    input.checked = input.autofocus = level === current;
    const label = level
      ? choice(input, texts.levels[level], newGame.about[level])
      : choice(input, texts.modes.two_players, newGame.about.twoPlayers);
    return { level, input, label };
  });
  const legend = element('legend', {}, newGame.opponent);
  const answer = await openDialog(newGame.title, [
    element('fieldset', {}, legend, ...opponents.map(({ label }) => label)),
    element('p', { class: 'aside' }, newGame.colors),
    answers(newGame.start),
  ]);
  if (answer !== 'yes') return undefined;
  return { level: opponents.find(({ input }) => input.checked)?.level };
}
