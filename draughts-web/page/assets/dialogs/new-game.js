/** @import { GameRequest, View } from '../view.js' */
import { openings } from '../app.js';
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { answers, openDialog } from './dialog.js';
import { opponentField } from './opponent.js';

/**
 * Asks which game to start.
 *
 * @param {View} view
 * @returns {Promise<GameRequest | undefined>}
 */
export async function chooseGame(view) {
  const { newGame } = texts;
  const opponent = opponentField(view, { twoPlayers: true });
  const opening = openingField();
  const answer = await openDialog(newGame.title, [
    opponent.node,
    element('p', { class: 'aside' }, newGame.colors),
    ...opening.nodes,
    answers(newGame.start),
  ]);
  if (answer !== 'yes') return undefined;
  return { level: opponent.chosen(), opening: opening.chosen() };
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
