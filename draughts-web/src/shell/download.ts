/** How long a browser is given to fetch a file that is offered. */
const DOWNLOAD_MS = 60_000;

/** Offers a text as a file. */
export function offer(text: string, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param name without its extension */
export const offerPdn = (pdn: string, name: string): void => offer(pdn, `${name}.pdn`, 'application/x-pdn');
