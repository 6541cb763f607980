/** @import { Tournament } from '../view.js' */
import { openingTables } from '../app.js';
import { element } from '../dom.js';
import { texts } from '../texts/index.js';
import { field, select } from './dialog.js';

/** As PDN's TimeControl tag writes them. */
const CONTROLS = /** @type {const} */ (['240+3', '540+6', '40/3600']);

/** The choice of a table of openings, and of a clock. */
export function tournamentField() {
  const words = texts.newGame.tournament;
  const table = select([
    ...openingTables().map(([letter, count]) => [letter, words.tableOf(letter, count)]),
    ['', words.allTables],
  ]);
  const clock = select([
    ...CONTROLS.map((control) => [control, words.controls[control]]),
    ['own', words.own],
    ['', words.noClock],
  ]);
  const minutes = numberInput({ value: '15', min: '0.1', max: '600', step: '0.1' });
  const increment = numberInput({ value: '10', min: '0', max: '600', step: '1' });
  const own = element('fieldset', { class: 'fields' }, field(words.minutes, minutes), field(words.increment, increment));
  const clockNote = element('p', { class: 'aside' }, texts.clock.about);
  const node = element(
    'fieldset',
    {},
    element('div', { class: 'fields' }, field(words.table, table), field(words.clock, clock)),
    own,
    element('p', { class: 'aside' }, words.about),
    clockNote,
  );

  // A field that is out of sight must not hold the form back.
  const follow = () => {
    own.hidden = own.disabled = clock.value !== 'own';
    clockNote.hidden = clock.value === '';
  };
  clock.addEventListener('change', follow);
  follow();
  const ownControl = () => `${Math.round(minutes.valueAsNumber * 60)}+${increment.valueAsNumber}`;
  return {
    node,
    /** @returns {Tournament} */
    chosen: () => ({
      table: table.value || undefined,
      clock: clock.value === 'own' ? ownControl() : clock.value || undefined,
    }),
  };
}

/** @param {Record<string, string>} attributes */
function numberInput(attributes) {
  return element('input', { type: 'number', inputmode: 'decimal', required: '', ...attributes });
}
