import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board, Scene } from '../board/board.ts';
import { SQUARES, gridArea } from '../board/geometry.ts';
import { ARROWS_VIEW_BOX, arrowAttributes, pieceClass } from '../board/pictures.ts';

/** The place of a live board, which draws itself. */
export function Frame({ board, id }: { board: Board | undefined; id?: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(...(board ? [board.element] : [])), [board]);
  return <div id={id} class="frame" ref={frame} />;
}

type DiagramProps = Pick<Scene, 'position'> & Partial<Scene> & { label: string };

/** A still picture of a position. The label is for those who do not see it. */
export function Diagram({
  position,
  bottom = 'white',
  numbers,
  named = [],
  arrows = [],
  last,
  label,
}: DiagramProps): JSX.Element {
  return (
    <div class="board" role="img" aria-label={label}>
      {SQUARES.map((square) => {
        const piece = position.pieces[square - 1];
        const classes = ['square', named.includes(square) && 'named', last?.route.includes(square) && 'last'];
        return (
          <span class={classes.filter(Boolean).join(' ')} style={{ gridArea: gridArea(square, bottom) }}>
            {piece && <span class={pieceClass(piece)} />}
            {numbers && <span class="number">{square}</span>}
          </span>
        );
      })}
      <svg class="arrows" viewBox={ARROWS_VIEW_BOX} aria-hidden="true">
        {arrows.map((arrow) => (
          <path {...arrowAttributes(arrow, bottom)} />
        ))}
      </svg>
    </div>
  );
}
