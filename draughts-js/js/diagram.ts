/**
 * Still diagrams, as SVG or as text. They need no browser.
 *
 * @module
 */

import * as checked from './arguments.ts';
import { embedded } from './embedded.ts';
import { type Game, asGame } from './game.ts';
import { draw, initSync } from './generated/diagram.js';
import code from './generated/diagram_bg.wasm?embed';
import type { Color, Square } from './generated/rules.js';
import type { Move } from './move.ts';

initSync({ module: embedded(code) });

export interface DiagramOptions {
  /** The side at the bottom. White by default. */
  bottom?: Color;
  /** Whether the squares show their numbers. */
  numbers?: boolean;
  /** Squares to light. */
  highlight?: Square[];
  /** A legal move, which the SVG shows as an arrow. */
  move?: Move | string;
}

function drawn(
  where: Game | string,
  asSvg: boolean,
  { bottom = 'white', numbers = false, highlight = [], move }: DiagramOptions,
): string {
  const side = checked.text('bottom', bottom);
  return draw(asGame(where).toBytes(), asSvg, side, numbers, Float64Array.from(highlight), move?.toString());
}

/** A whole SVG document of a game's position, or of a FEN. It has no ids or styles. */
export const diagramSvg = (where: Game | string, options: DiagramOptions = {}): string => drawn(where, true, options);

/** The same for a terminal. */
export const diagramText = (where: Game | string, options: DiagramOptions = {}): string => drawn(where, false, options);
