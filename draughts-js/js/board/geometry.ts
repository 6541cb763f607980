import type { Color, Square } from '../generated/rules.js';

export const SQUARES: Square[] = Array.from({ length: 32 }, (_, index) => index + 1);

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

/** Where a square is drawn, counted from 0 at the top left. */
export function place(square: Square, bottom: Color): { row: number; column: number } {
  const index = bottom === 'white' ? square - 1 : 32 - square;
  const row = Math.floor(index / 4);
  return { row, column: 2 * (index % 4) + (row % 2) };
}

/** The same as CSS's `grid-area`. */
export function gridArea(square: Square, bottom: Color): string {
  const { row, column } = place(square, bottom);
  return `${row + 1} / ${column + 1}`;
}

/** The CSS `translate` that shows the piece of one square on another. */
export function offset(home: Square, shownOn: Square, bottom: Color): string {
  const from = place(home, bottom);
  const to = place(shownOn, bottom);
  return `${(to.column - from.column) * 100}% ${(to.row - from.row) * 100}%`;
}

/**
 * Where a key takes the focus: the same square at an edge, and undefined for other keys. Up and
 * down zigzag, since only dark squares count.
 */
export function afterKey(square: Square, key: string, bottom: Color): Square | undefined {
  const { row, column } = place(square, bottom);
  const inRow = Math.floor(column / 2);
  const steps: Record<string, number | undefined> = {
    ArrowLeft: inRow > 0 ? -1 : 0,
    ArrowRight: inRow < 3 ? 1 : 0,
    ArrowUp: row > 0 ? -4 : 0,
    ArrowDown: row < 7 ? 4 : 0,
    Home: -inRow,
    End: 3 - inRow,
  };
  const step = steps[key];
  return step === undefined ? undefined : square + (bottom === 'white' ? step : -step);
}
