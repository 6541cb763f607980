import { element } from './dom.js';

/** How long a browser is given to fetch a file that is offered. */
const DOWNLOAD_MS = 60_000;

/**
 * Offers games as a file.
 *
 * @param {string} pdn
 * @param {string} name without its extension
 */
export function offerPdn(pdn, name) {
  const href = URL.createObjectURL(new Blob([pdn], { type: 'application/x-pdn' }));
  element('a', { href, download: `${name}.pdn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
