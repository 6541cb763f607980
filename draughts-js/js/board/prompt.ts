import type { GameView } from '../generated/rules.js';
import type { Words } from '../words.ts';

/** How many quiet plies pass before the coming draw is mentioned. */
const QUIET_PLIES_WORTH_TELLING = 10;

/** Whose move it is, or the result. */
export function gameHeadline({ say }: Words, { outcome, position }: GameView): string {
  if (!outcome) return say('to-move', { color: position.turn });
  return outcome.winner ? say('wins', { color: outcome.winner }) : say('draw');
}

/**
 * What to do next, or why the game has ended.
 *
 * @param idle what to say when no piece is chosen and no capture is due
 */
export function gameDetail(
  words: Words,
  { outcome, entry, position, quietPlies, quietLimit }: GameView,
  idle?: string,
): string {
  const { say } = words;
  if (outcome) return words.reason(outcome, quietPlies);
  if (!entry) return '';
  if (entry.route.length > 1) return say('next-landing');
  if (entry.route.length === 1) return say('choose-square');
  if (position.mustCapture) return say('must-capture');
  const isDrawNear = quietLimit && quietPlies >= QUIET_PLIES_WORTH_TELLING;
  return idle ?? (isDrawNear ? say('quiet-plies', { plies: quietPlies, limit: quietLimit }) : say('choose-piece'));
}
