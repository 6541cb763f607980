// What the page's puzzles and <dama-puzzle> share: the board of an attempt, and what is said of it.

import type { AttemptView, Message } from '../generated/rules.js';
import type { Words } from '../words.ts';
import { type Board, type Scene, namedBy } from './board.ts';

/** The time that each move stays on the board before one that is not the player's. */
const PAUSE_MS = 450;

export async function pauseAfterMove(board: Board): Promise<void> {
  await board.settled();
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

export function attemptScene(
  { position, solver, last, entry, hint }: AttemptView,
  refusal: Message | undefined,
): Scene {
  const named = hint.length === 1 ? hint : namedBy(refusal);
  const arrows = hint.length > 1 && !entry?.route.length ? [{ route: hint }] : [];
  return { position, bottom: solver, numbers: true, last, entry, named, arrows };
}

/** What only the caller knows to say: at the start, after a wrong move, and at the end. */
interface Remarks {
  task: string;
  wrong: string;
  solved: string;
}

/** A headline for the solver, and a line under it. */
export function attemptPrompt(
  words: Words,
  attempt: AttemptView,
  refusal: Message | undefined,
  remarks: Remarks,
): [string, string] {
  const { stage, solver, last, hint, entry, success, wrongMove } = attempt;
  const { say } = words;
  if (stage === 'solved') return [say('puzzle-success', { success }), remarks.solved];
  if (stage === 'replying') return [success === 'shown' ? say('puzzle-success', { success }) : say('puzzle-right'), ''];
  if (wrongMove) return [say('puzzle-wrong', { move: wrongMove }), remarks.wrong];

  const headline = last ? say('puzzle-go-on') : say('to-move', { color: solver });
  if (refusal) return [headline, words.explain(refusal)];
  if (entry && entry.route.length > 1) return [headline, say('next-landing')];
  if (hint.length > 1) return [headline, say('puzzle-hint-move', { route: words.route(hint) })];
  if (hint.length === 1) return [headline, say('puzzle-hint-piece', { square: hint[0] })];
  return [headline, last ? say('puzzle-answered', { color: last.color, move: last.text }) : remarks.task];
}
