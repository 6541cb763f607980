// What a game against the bot and one at a distance share: how it has ended for the player, its sounds, and stepping back.

import type { Color, GameView } from 'draughts-js/generated/app.js';
import type { Sound } from './sounds.ts';

type Moment = Pick<GameView, 'moves' | 'last' | 'outcome'>;

/** Without a player, any win is one. */
export function endingFor({ outcome }: Moment, player: Color | null | undefined): 'won' | 'drawn' | 'lost' | undefined {
  if (!outcome) return undefined;
  if (!outcome.winner) return 'drawn';
  return player && player !== outcome.winner ? 'lost' : 'won';
}

/** A browser makes no sound before the first tap, and would make it late. */
export function sound(which: Sound): void {
  if (navigator.userActivation?.hasBeenActive !== false)
    import('./sounds.ts').then(({ play }) => play(which)).catch(() => undefined);
}

/** Sounds a move or the end, if one has just happened. */
export function soundChange(before: Moment, after: Moment, player: Color | null | undefined): void {
  const ending = endingFor(after, player);
  const added = after.moves.length - before.moves.length;
  if (before.outcome || before.moves.some((move, ply) => move !== after.moves[ply])) return;
  if (ending) sound(ending);
  else if (added === 1) sound(after.last?.captured.length ? 'capture' : 'step');
}

/** The plies shown after a step from `shown`. Undefined stands for the game as it is now. */
export function stepped(shown: number | undefined, step: number, plies: number): number | undefined {
  const to = Math.max((shown ?? plies) + step, 0);
  return to < plies ? to : undefined;
}

/** The step of an arrow key, Home or End. */
export const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
