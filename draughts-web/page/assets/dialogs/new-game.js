/** @import { GameRequest, View } from '../view.js' */
import { openings } from '../app.js';
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { answers, choice, field, openDialog, select } from './dialog.js';
import { opponentField } from './opponent.js';
import { tournamentField } from './tournament.js';

/** @type {ReturnType<typeof tournamentField> | undefined} It keeps its choices for the next game. */
let tournament;
let lastWasTournament = false;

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
  const { node, chosen } = (tournament ??= tournamentField());
  const isTournament = element('input', { type: 'checkbox' });
  const follow = () => {
    opening.node.hidden = isTournament.checked;
    node.hidden = node.disabled = !isTournament.checked;
  };
  isTournament.checked = lastWasTournament;
  isTournament.addEventListener('change', () => {
    follow();
    node.scrollIntoView({ block: 'nearest' });
  });
  follow();
  const answer = await openDialog(newGame.title, [
    opponent.node,
    element('p', { class: 'aside' }, newGame.colors),
    choice(isTournament, newGame.tournament.name, newGame.tournament.summary),
    opening.node,
    node,
    answers(newGame.start),
  ]);
  if (answer !== 'yes') return undefined;
  lastWasTournament = isTournament.checked;
  const beginning = isTournament.checked ? { tournament: chosen() } : { opening: opening.chosen() };
  return { level: opponent.chosen(), ...beginning };
}

/** The choice of an opening from the federation's table, or of none. */
function openingField() {
  const { label, none, random, about } = texts.newGame.opening;
  const table = openings();
  const list = select([
    ['', none],
    ['random', random],
    ...table.map(([number, moves]) => [`${number}`, `${number}: ${moves.join(' ')}`]),
  ]);
  const note = element('p', { class: 'aside', hidden: '' }, about);
  list.addEventListener('change', () => (note.hidden = list.value === ''));
  const drawn = () => table[Math.floor(Math.random() * table.length)][0];
  return {
    node: element('fieldset', {}, field(label, list), note),
    chosen: () => (list.value === 'random' ? drawn() : Number(list.value) || undefined),
  };
}
