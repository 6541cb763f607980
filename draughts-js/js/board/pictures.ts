// What a live board and a still diagram both draw.

import type { Color, PieceLetter, Square } from '../generated/rules.js';
import { place } from './geometry.ts';

export interface Arrow {
  route: Square[];
  /** A better move is green, and a played one red. */
  kind?: 'better' | 'played';
}

/** In squares. An arrow sets off from the edge of its piece, so that a crown stays in sight. */
const ARROW_GAP = 0.31;
const ARROW_HEAD = 0.4;

export const ARROWS_VIEW_BOX = '-0.5 -0.5 8 8';

const PIECE_CLASSES = { w: 'white', b: 'black', W: 'white king', B: 'black king' };

/** The classes of a piece's picture, which fills its parent. */
export const pieceClass = (piece: PieceLetter): string => `piece ${PIECE_CLASSES[piece]}`;

/** The attributes of an arrow's SVG path. */
export function arrowAttributes({ route, kind = 'better' }: Arrow, bottom: Color): Record<string, string> {
  type Point = ReturnType<typeof place>;
  const angle = (from: Point, to: Point) => Math.atan2(to.row - from.row, to.column - from.column);
  const away = ({ row, column }: Point, towards: number, length: number) =>
    `${(column + length * Math.cos(towards)).toFixed(3)} ${(row + length * Math.sin(towards)).toFixed(3)}`;

  const points = route.map((square) => place(square, bottom));
  const [home, next] = points;
  const [before, tip] = points.slice(-2);
  const landings = points.slice(1).map(({ row, column }) => `L${column} ${row}`);
  const [left, right] = [-1, 1].map((side) => away(tip, angle(tip, before) + (side * Math.PI) / 4, ARROW_HEAD));
  const d = `M${away(home, angle(home, next), ARROW_GAP)}${landings.join('')}M${left}L${tip.column} ${tip.row}L${right}`;
  return { d, class: kind, 'data-route': route.join(' ') };
}
