// Draws the PNG icons from icon.svg, and takes the manual's screenshots of the built site.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../tests/chromium.js';
import { startHost } from '../tests/host.js';
import { savedGame } from '../tests/saves.js';

const MOVES =
  '22-18 11-15 26-22 6-11 30-26 10-14 22-19 15x22 26x19x10 5x14 24-20 12-16 27-22 3-6 ' +
  '22-19 6-10 19-15 7-12 15x6 2x11 31-27 14-19 23x14x7 16x23x30 7-3 12-16';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const browser = await launchChromium();

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const icon = readFileSync(path('../public/icons/icon.svg'), 'utf8');
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${icon}`);
  // The icons count towards the first load, and a palette makes them a third of the size.
  const png = execFileSync('pngquant', ['--nofs', '--strip', '--speed', '1', '32', '-'], {
    input: await page.screenshot(),
  });
  writeFileSync(path(`../public/icons/icon-${size}.png`), png);
}

const host = await startHost();
const page = await browser.newPage({ viewport: { width: 1000, height: 720 }, locale: 'en' });
const save = savedGame({ level: 'easy', moves: MOVES.split(' ') })['bot-game'];
await page.addInitScript((text) => localStorage.setItem('draughts:bot-game', text), save);
await page.goto(host.url);
await page.locator('#offline', { hasText: 'Works offline' }).waitFor();
await page.click('[data-square="3"]');
await page.screenshot({ path: path('../../docs/images/game.png') });

const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
for (const name of ['Resign', 'Resign', 'Review', 'Next mistake']) await press(name);
await page.locator('.outlook', { hasText: /Depth [2-9]\d/ }).waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: path('../../docs/images/review.png') });

await browser.close();
host.stop();
