import { element } from './dom.js';

/** How long a browser is given to fetch a file that is offered. */
const DOWNLOAD_MS = 60_000;

/** @type {(pdn: string, name: string) => void} The name is without its extension. */
export const offerPdn = (pdn, name) => offer(pdn, `${name}.pdn`, 'application/x-pdn');

/** @type {(text: string, name: string, type: string) => void} Offers a text as a file. */
export function offer(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
