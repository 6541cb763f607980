// Finding and naming the nodes of a game's tree, which are known by their places in its list.

import type { NodeView } from '../generated/rules.js';
import type { Words } from '../words.ts';

/** A node, and those after it on its line. */
export function lineFrom(nodes: NodeView[], first: number): number[] {
  const line = [];
  for (let at: number | null = first; at !== null; at = nodes[at].next) line.push(at);
  return line;
}

export function childrenOf({ next, variations }: NodeView): number[] {
  return next === null ? variations : [next, ...variations];
}

/** The node that an arrow key leads to, on the line above or below, if there is one. */
export function siblingByKey(nodes: NodeView[], at: number, key: string): number | undefined {
  const { parent } = nodes[at];
  if (parent === null || (key !== 'ArrowUp' && key !== 'ArrowDown')) return undefined;
  const all = childrenOf(nodes[parent]);
  return all[all.indexOf(at) + (key === 'ArrowUp' ? -1 : 1)];
}

export const moveNumber = ({ number, played }: NodeView): string => `${number}${played?.color === 'white' ? '.' : '…'}`;

/** A move with the author's marks. */
export function markedMove(words: Words, { played, marks, glyphs }: NodeView): string {
  return [(played?.text ?? words.say('new-position')) + marks, ...glyphs].join(' ');
}

/** @param result as PDN writes it */
export const resultText = (result: string): string => result.replaceAll('1/2', '½');
