/** @import { Cursor, Message, Tree } from '../../view.js' */
import { WebStudy } from '../wasm/coach.js';

/** @type {(json: string) => Message | null} */
export const refusal = JSON.parse;

/** A game with its variations and notes: the Rust side, with its JSON turned into typed values. */
export class Study {
  /** An edit answers with the text of a `refusal`. */
  actions;
  /** @type {{ text: string, tree: Tree } | undefined} */
  #drawn;

  /** @param {string} text as PDN, with some part that is sound */
  constructor(text) {
    this.actions = new WebStudy(text);
  }

  text() {
    return this.actions.text();
  }

  /** @returns {Cursor} */
  cursor() {
    return JSON.parse(this.actions.cursor());
  }

  /** The same object for as long as nothing in it changes. @returns {Tree} */
  tree() {
    const text = this.actions.tree();
    if (text !== this.#drawn?.text) this.#drawn = { text, tree: JSON.parse(text) };
    return this.#drawn.tree;
  }

  /** @param {string[][]} tags the name and the value of each that changes */
  setTags(tags) {
    return refusal(this.actions.setTags(JSON.stringify(tags)));
  }
}

/**
 * A node, and those after it on its line.
 *
 * @param {Tree} tree
 * @param {number | null} first
 */
export function lineFrom({ nodes }, first) {
  const line = [];
  for (let at = first; at !== null; at = nodes[at].next) line.push(at);
  return line;
}
