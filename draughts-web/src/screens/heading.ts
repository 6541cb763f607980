// A game's heading in words.

import type { Heading, Opponent } from 'draughts-js/generated/coach.js';
import { botName } from '../play/levels.ts';
import { t } from '../words.ts';

export const START = 'W:W21-32:B1-12';

const LONGEST_FILE_NAME = 60;

/** The names in a game of this page are put into its language. */
export function shownName(name: string): string {
  const level = name.match(/^Bot \((easy|medium|hard|master-[123])\)$/)?.[1] as Opponent | undefined;
  if (level) return botName(level);
  return name === 'Player' ? t('study-player') : name;
}

/** The players, if either has a name. */
export function players({ white, black }: Heading): string | undefined {
  if (white === null && black === null) return undefined;
  return `${shownName(white ?? t('color', { color: 'white' }))} – ${shownName(black ?? t('color', { color: 'black' }))}`;
}

export const occasion = ({ occasion: parts, round }: Heading): string[] =>
  round ? [...parts, t('game-round', { round })] : parts;

/** The players or a title, and then the other titles. */
export function titles(heading: Heading): (string | undefined)[] {
  const named = players(heading);
  return named ? [named, ...heading.titles] : heading.titles;
}

/** A name for its file, without an extension. */
export function fileName({ white, black }: Pick<Heading, 'white' | 'black'>): string {
  const parts = `${white ?? ''} ${black ?? ''}`.match(/[\p{L}\p{N}]+/gu);
  return parts?.join('-').slice(0, LONGEST_FILE_NAME) ?? t('file-name');
}
