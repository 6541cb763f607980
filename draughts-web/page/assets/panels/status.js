/** @import { EngineState } from '../master.js' */
/** @import { Message, Table } from '../view.js' */
import { byId, element } from '../dom.js';
import { say, texts } from '../texts/index.js';

/** How many quiet plies pass before the coming draw is mentioned. */
const QUIET_PLIES_WORTH_TELLING = 10;

/**
 * Says whose move it is or how the game ended, and why a tap was refused.
 * Screen readers also hear the last move.
 *
 * @param {Table} table
 * @param {Message | null} refusal
 * @param {EngineState} engine
 * @param {boolean} timed
 */
export function showStatus(table, refusal, engine, timed) {
  write('stake', table.counts ? texts.stake.counts : texts.stake.friendly);
  if (engine !== 'ready') {
    byId('status').className = engine === 'failed' ? 'refused' : '';
    write('headline', texts.engine.masterWaits);
    write('detail', texts.engine[engine]);
    return;
  }
  const refused = refusal !== null && !table.outcome;
  byId('status').className = table.outcome ? 'over' : refused ? 'refused' : '';
  write('last-move', table.last ? texts.spokenMove(table.last) : '');
  write('headline', headline(table));
  if (refused) byId('detail').replaceChildren(element('span', {}, say(refusal)));
  else write('detail', detail(table, timed));
}

/**
 * Leaves an unchanged text alone, so that it is not read out again.
 *
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {Table} table */
function headline({ outcome, player, position, botToMove }) {
  const { status } = texts;
  if (!outcome) {
    if (!player) return status.toMove(position.turn);
    return botToMove ? status.thinking : status.yourMove;
  }
  if (!outcome.winner) return status.draw;
  if (!player) return status.wins(outcome.winner);
  return outcome.winner === player ? status.youWin : status.botWins;
}

/**
 * @param {Table} table
 * @param {boolean} timed
 */
function detail({ outcome, entry, position, quietPlies, quietLimit, begun }, timed) {
  const { status } = texts;
  if (outcome) {
    const loser = outcome.winner === 'white' ? 'black' : 'white';
    return texts.reasons[outcome.reason](loser, quietPlies);
  }
  if (!entry) return '';
  if (entry.route.length > 1) return status.nextLanding;
  if (entry.route.length === 1) return status.chooseSquare;
  if (position.mustCapture) return status.mustCapture;
  if (timed && !begun) return texts.clock.waiting;
  if (quietLimit && quietPlies >= QUIET_PLIES_WORTH_TELLING) {
    return status.quiet(quietPlies, quietLimit);
  }
  return status.choosePiece;
}
