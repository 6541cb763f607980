/** @import { GameRequest, View } from '../view.js' */
import { openings } from '../app.js';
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
  const opening = openingField();
  const answer = await openDialog(newGame.title, [
    element('fieldset', {}, legend, ...opponents.map(({ label }) => label)),
    element('p', { class: 'aside' }, newGame.colors),
    ...opening.nodes,
    answers(newGame.start),
  ]);
  if (answer !== 'yes') return undefined;
  return { level: opponents.find(({ input }) => input.checked)?.level, opening: opening.chosen() };
}

/** The choice of an opening from the federation's table, or of none. */
function openingField() {
  const { label, none, random, about } = texts.newGame.opening;
  const table = openings();
  const select = element(
    'select',
    {},
    element('option', { value: '' }, none),
    element('option', { value: 'random' }, random),
    ...table.map(([number, moves]) =>
      element('option', { value: `${number}` }, `${number}: ${moves.join(' ')}`),
    ),
  );
  const note = element('p', { class: 'aside', hidden: '' }, about);
  select.addEventListener('change', () => (note.hidden = select.value === ''));
  const drawn = () => table[Math.floor(Math.random() * table.length)][0];
  return {
    nodes: [element('label', { class: 'field' }, label, select), note],
    chosen: () => (select.value === 'random' ? drawn() : Number(select.value) || undefined),
  };
}
