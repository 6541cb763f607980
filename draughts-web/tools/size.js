// Adds up the built site, each file gzipped by itself, and fails if a part is over its limit.
// The first load is what a browser fetches to start the game in Italian, the longer language, with
// the service worker and the icons for installing.

import { gzipSync } from 'node:zlib';
import { launchChromium } from '../tests/chromium.js';
import { startHost } from '../tests/host.js';

const host = await startHost();
const browser = await launchChromium();
const page = await browser.newPage({ locale: 'it', serviceWorkers: 'block' });
const fetched = new Set(['index.html']);
page.context().on('request', (request) => fetched.add(request.url().slice(host.url.length)));
await Promise.all([page.waitForEvent('worker'), page.goto(host.url)]);
await browser.close();
host.stop();

/** @type {[name: string, mostKilobytes: number, has: (path: string) => boolean][]} A file counts in the first that has it. */
const PARTS = [
  ['The first load', 200, (path) => fetched.has(path) || !path.startsWith('assets/')],
  ['The engine', 1500, (path) => path.includes('engine')],
  ['The book', 5000, (path) => path.endsWith('book.bin')],
  ['The endgame tables', 5000, (path) => path.endsWith('endings.bin')],
  ['The later screens', 1000, () => true],
];

const totals = PARTS.map(() => 0);
for (const [path, bytes] of host.files)
  totals[PARTS.findIndex(([, , has]) => has(path))] += gzipSync(bytes).length / 1000;
PARTS.forEach(([name, most], at) => {
  console.log(`${name.padEnd(20)}${totals[at].toFixed(1).padStart(8)} kB`);
  if (totals[at] <= most) return;
  console.error(`error: that is over its limit of ${most} kB`);
  process.exitCode = 1;
});
