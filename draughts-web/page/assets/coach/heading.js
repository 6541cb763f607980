// A game's heading in words.

/** @import { Heading } from '../view.js' */
import { texts } from '../texts/index.js';
import { words } from './texts/index.js';

/**
 * The players, if either has a name.
 *
 * @param {Heading} heading
 */
export function players({ white, black }) {
  return (white ?? black) && `${white ?? texts.colors.white} – ${black ?? texts.colors.black}`;
}

/** @param {Heading} heading */
export function occasion({ occasion: parts, round }) {
  return round ? [...parts, words.games.round(round)] : parts;
}

/** @param {string} result as PDN writes it */
export const resultText = (result) => result.replaceAll('1/2', '½');

/**
 * A name for its file, without an extension.
 *
 * @param {Heading} heading
 */
export function fileName({ white, black }) {
  const parts = `${white ?? ''} ${black ?? ''}`.match(/[\p{L}\p{N}]+/gu);
  return parts?.join('-').slice(0, 60) ?? texts.pdn.fileName;
}
