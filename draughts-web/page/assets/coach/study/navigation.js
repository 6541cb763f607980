/** @import { Cursor, Tree } from '../../view.js' */
/** @import { StudyPlace } from '../places.js' */
/** @import { Step } from '../stepper.js' */
/** @import { Study } from './study.js' */
import { lineFrom } from './study.js';

/**
 * @param {Study} study
 * @param {Step} step
 */
export function takeStep(study, step) {
  const { actions } = study;
  const { node, ahead } = study.cursor();
  if (step === 'previous') actions.back();
  else if (step === 'next') actions.forward();
  else if (step === 'first') actions.goTo(0);
  else if (ahead.length > 0) actions.follow(ahead.join(' '), ahead.length);
  else actions.goTo(lineFrom(study.tree(), node).at(-1) ?? node);
}

/**
 * Puts the cursor where a place has it.
 *
 * @param {Study} study
 * @param {StudyPlace} place
 */
export function resume(study, { path, at }) {
  if (path) return study.actions.goAlong(path);
  const tree = study.tree();
  const line = lineFrom(tree, 0);
  const next = line.findIndex((node) => at && tree.nodes[node].played?.before === at);
  if (at) study.actions.goTo(line.at(next < 0 ? -1 : next - 1) ?? 0);
}

/**
 * The nearest mistakes of the main line, before and after a node.
 *
 * @param {Tree} tree
 * @param {number} from from a variation, they are counted from where it leaves the main line
 */
export function mistakesAround(tree, from) {
  const line = lineFrom(tree, 0);
  const onLine = new Set(line);
  let fork = from;
  while (!onLine.has(fork)) fork = tree.nodes[fork].parent ?? 0;
  const at = line.indexOf(fork);
  /** @param {number} node */
  const isMistake = (node) => tree.nodes[node].opinion?.mark;
  return { earlier: line.slice(0, fork === from ? at : at + 1).filter(isMistake).at(-1), later: line.slice(at + 1).find(isMistake) };
}

/**
 * The node in place of the cursor's on the line above or below, if there is one.
 *
 * @param {Tree} tree
 * @param {Cursor} cursor
 * @param {1 | -1} direction
 */
export function sibling({ nodes }, { node }, direction) {
  const { parent } = nodes[node];
  if (parent === null) return undefined;
  const { next, variations } = nodes[parent];
  const all = next === null ? variations : [next, ...variations];
  return all[all.indexOf(node) + direction];
}
