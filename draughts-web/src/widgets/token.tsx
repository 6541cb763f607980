import { pieceClass } from 'draughts-js/board/pictures.ts';
import type { Color, PieceLetter } from 'draughts-js/generated/app.js';
import type { ComponentChildren, JSX } from 'preact';

export const COLORS: Color[] = ['white', 'black'];

export const manOf = (color: Color): PieceLetter => (color === 'white' ? 'w' : 'b');

/** A piece off the board. */
export function Token({ piece }: { piece: PieceLetter }): JSX.Element {
  return (
    <span class="token">
      <span class={pieceClass(piece)} />
    </span>
  );
}

/** A name, with a smaller line under it. */
export function Name({ name, about }: { name: ComponentChildren; about?: string }): JSX.Element {
  return (
    <span class="name">
      <b>{name}</b> {about !== undefined && <small title={about}>{about}</small>}
    </span>
  );
}
