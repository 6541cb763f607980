/** @import { Message, Puzzle, Refutation } from '../../view.js' */
import { say, texts } from '../../texts/index.js';
import { scoreInWords } from '../score.js';
import { words } from '../texts/index.js';

/**
 * What to tell the solver: a headline, and a line under it.
 *
 * @param {Puzzle} puzzle
 * @param {Message | null} refusal
 * @param {Refutation | 'failed' | undefined} refutation of the wrong move, once the engine has one
 * @returns {[string, string]}
 */
export function prompt(puzzle, refusal, refutation) {
  const { stage, theme, solver, moves, last, hint, entry, flawless, wrongMove } = puzzle;
  const { puzzles } = words;
  if (stage === 'solved') return [flawless ? puzzles.solved : puzzles.helped, puzzles.themes[theme]];
  if (stage === 'replying') return [puzzles.right, ''];
  if (wrongMove) return [puzzles.wrong(wrongMove), refuted(refutation)];

  const headline = last ? puzzles.goOn : texts.status.toMove(solver);
  if (refusal) return [headline, say(refusal)];
  if (entry && entry.route.length > 1) return [headline, texts.status.nextLanding];
  if (hint.length > 1) return [headline, puzzles.hintMove(hint)];
  if (hint.length === 1) return [headline, puzzles.hintPiece(hint[0])];
  if (last) return [headline, puzzles.answered(last.color, moves[moves.length - 1])];
  return [headline, theme === 'rescue' ? puzzles.save : puzzles.win];
}

/** @param {Refutation | 'failed' | undefined} refutation */
function refuted(refutation) {
  if (!refutation) return words.puzzles.refuting;
  if (refutation === 'failed') return texts.engine.failed;
  const { moves, score } = refutation;
  return words.puzzles.refuted(moves.join(' '), score ? scoreInWords(score) : words.puzzles.notEnough);
}
