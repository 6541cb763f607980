// The games that an element is given.

import type { FaultView, Heading, Reading } from '../generated/pdn.js';
import type { Words } from '../words.ts';
import { Mistake } from './element.tsx';

/** Far more than a tournament or a book has. */
const MOST_GAMES = 10_000;
const MOST_MEGABYTES = 20;

const CELL = /^T[DH]$/;
const BLOCK = /^(P|DIV|LI|TR|H[1-6R]|D[TD]|[OUD]L|TABLE|PRE|BLOCKQUOTE|CENTER|SECTION|HEADER|(FIG)?CAPTION)$/;

export const loadReader = () => import('../pdn-module.ts');

/** Those of its `pdn` attribute, of the file at `src`, or of its own text. There is at least one. */
export async function gamesOf(element: Element, words: Words, signal: AbortSignal): Promise<Reading[]> {
  const address = element.getAttribute('src');
  const text = () => new TextEncoder().encode(element.getAttribute('pdn') ?? textOf(element));
  const [{ RawReader }, bytes] = await Promise.all([
    loadReader(),
    address === null ? text() : download(address, words, signal),
  ]);
  const tooLarge = () => new Mistake(words.say('element-too-large', { games: MOST_GAMES, megabytes: MOST_MEGABYTES }));
  if (bytes.length > MOST_MEGABYTES * 1e6) throw tooLarge();
  const reader = new RawReader(bytes);
  const games = [];
  for (let game = reader.read(); game && games.length <= MOST_GAMES; game = reader.read()) games.push(game);
  reader.free();
  if (games.length > MOST_GAMES) throw tooLarge();
  if (games.length === 0) throw new Mistake(words.say('code-noGame'));
  return games;
}

/** The index of the game that the `number` attribute names, or of the first. */
export function chosenGame(element: Element, games: Reading[], words: Words): number {
  const number = Number(element.getAttribute('number') ?? 1);
  if (!Number.isInteger(number) || number < 1 || number > games.length) {
    throw new Mistake(words.say('element-no-such-game', { games: games.length }));
  }
  return number - 1;
}

export const faultText = (words: Words, fault: FaultView): string =>
  `${words.say('fault-place', fault)}: ${words.fault(fault)}`;

/** The players, or else the first title, and then whatever more is known. */
export function titlesOf({ say }: Words, { white, black, titles, occasion }: Heading): string[] {
  const players = `${white ?? say('color', { color: 'white' })} – ${black ?? say('color', { color: 'black' })}`;
  return [...((white ?? black) ? [players] : []), ...titles, ...occasion];
}

async function download(address: string, words: Words, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Mistake(words.say('element-no-file', { address }));
  return new Uint8Array(await response.arrayBuffer());
}

/** With the line ends that a site's editor has turned into tags. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const inner = [...node.childNodes].map(textOf).join('');
  if (node.nodeName === 'BR') return node.nextSibling?.textContent?.startsWith('\n') ? '' : '\n';
  if (CELL.test(node.nodeName)) return `${inner} `;
  if (!BLOCK.test(node.nodeName)) return inner;
  return node.previousSibling instanceof Text && node.previousSibling.data.trim() ? `\n${inner}\n` : `${inner}\n`;
}
