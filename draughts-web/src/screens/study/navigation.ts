import type { CursorView, StudyNode } from 'draughts-js/generated/coach.js';
import { lineFrom } from 'draughts-js/views/nodes.ts';
import type { Step } from 'draughts-js/views/stepper.tsx';
import type { Action } from './study.ts';

export function stepAction(step: Step, nodes: StudyNode[], { node, ahead }: CursorView): Action {
  if (step === 'previous') return (study) => study.back();
  if (step === 'next') return (study) => study.forward();
  if (step === 'first') return (study) => study.goTo(0);
  if (ahead.length > 0) return (study) => study.follow(ahead.join(' '), ahead.length);
  return (study) => study.goTo(lineFrom(nodes, node).at(-1) ?? node);
}

/** The first node of the main line with this position, or else its last. */
export function nodeAt(nodes: StudyNode[], fen: string): number {
  const line = lineFrom(nodes, 0);
  return line.find((node) => nodes[node].fen === fen) ?? line.at(-1) ?? 0;
}

/**
 * The nearest mistakes of the main line, before and after a node. From a variation, they are counted
 * from where it leaves the main line.
 */
export function mistakesAround(nodes: StudyNode[], from: number): { earlier?: number; later?: number } {
  const line = lineFrom(nodes, 0);
  const onLine = new Set(line);
  let fork = from;
  while (!onLine.has(fork)) fork = nodes[fork].parent ?? 0;
  const at = line.indexOf(fork);
  const isMistake = (node: number) => nodes[node].opinion?.mark;
  return {
    earlier: line.slice(0, fork === from ? at : at + 1).findLast(isMistake),
    later: line.slice(at + 1).find(isMistake),
  };
}
