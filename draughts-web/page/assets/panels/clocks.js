/** @import { Clock, Color } from '../view.js' */
import { byId, element } from '../dom.js';
import { texts } from '../texts/index.js';

/** Below this, a clock warns. */
const LOW_MS = 20_000;

/** @type {Color[]} */
const COLORS = ['white', 'black'];

/**
 * Shows each side's time in the scoreboard, if the game has a clock.
 *
 * @param {Clock | null} clock
 */
export function showClocks(clock) {
  byId('scoreboard').classList.toggle('timed', clock !== null);
  if (!clock) return;
  for (const color of COLORS) {
    const side = byId('scoreboard').querySelector(`.${color}.side`);
    const dial =
      side?.querySelector('.dial') ?? side?.appendChild(element('span', { class: 'dial', role: 'timer' }));
    const { ms, movesToGo } = clock[color];
    const [time, toGo] = [timeText(ms), movesToGo ? texts.clock.movesToGo(movesToGo) : ''];
    dial?.classList.toggle('running', clock.running === color);
    dial?.classList.toggle('low', ms < LOW_MS);
    if (dial?.textContent === time + toGo) continue;
    dial?.replaceChildren(time, element('small', { 'data-moves': `${movesToGo}`, title: toGo }, toGo));
  }
}

/**
 * Rounded up, so that only a fallen flag shows 0:00.
 *
 * @param {number} ms
 */
function timeText(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
