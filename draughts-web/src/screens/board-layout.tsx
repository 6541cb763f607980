import type { Board } from 'draughts-js/board/board.ts';
import { Frame } from 'draughts-js/views/boards.tsx';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  id: string;
  board: Board;
  strip: ComponentChildren;
  /** The panel. */
  children: ComponentChildren;
  below?: ComponentChildren;
  'data-puzzle'?: string;
}

/** A screen laid out like the game: a strip above the board, and a panel beside or below. */
export function BoardLayout({ board, strip, children, below, ...attributes }: Props): JSX.Element {
  return (
    <div class="layout" {...attributes}>
      <div class="column">
        {strip}
        <Frame board={board} />
      </div>
      <div class="column panel">{children}</div>
      {below}
    </div>
  );
}
