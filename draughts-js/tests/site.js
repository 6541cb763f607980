// A club's site on loopback, with the built package in a folder of it.

import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from '../../draughts-web/tests/chromium.js';
import { filesIn, startHost } from '../../draughts-web/tests/host.js';

let browser;
let host;
const contexts = [];
const faults = [];

before(async () => {
  const files = new Map(
    [...filesIn(new URL('../dist', import.meta.url))].map(([path, bytes]) => [`dama/${path}`, bytes]),
  );
  [browser, host] = await Promise.all([launchChromium(), startHost('/club/', files)]);
});

// Every test also shows that nothing is thrown, and that no other site is asked.
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser.close();
  host.stop();
});

/** Opens a page with this body. `files` are served beside it, and `page.asked` lists what it fetches. */
export async function open(
  body,
  { script = '<script type="module" src="dama/elements.js"></script>', lang = 'en', files = {}, ...options } = {},
) {
  host.files.set(
    'index.html',
    `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Club</title>${script}<main><h1>Club</h1>${body}</main>`,
  );
  for (const [path, content] of Object.entries(files)) host.files.set(path, content);
  const context = await browser.newContext({
    locale: 'en-GB',
    reducedMotion: 'reduce',
    viewport: { width: 390, height: 800 },
    ...options,
  });
  contexts.push(context);
  const page = Object.assign(await context.newPage(), { asked: [] });
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    page.asked.push(request.url());
    if (!request.url().replace('blob:', '').startsWith(new URL(host.url).origin)) faults.push(request.url());
  });
  await page.goto(host.url);
  return page;
}

export async function tap(element, ...squares) {
  for (const square of squares) await element.locator(`[data-square="${square}"]`).click();
}

export const sees = (element, text) => element.getByText(text).first().waitFor();

export const pieces = (element) =>
  element
    .locator('[data-piece]')
    .evaluateAll((found) => Object.fromEntries(found.map(({ dataset }) => [dataset.square, dataset.piece])));
