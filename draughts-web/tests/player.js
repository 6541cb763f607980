// A browser and a host for each test file, and the page as a player uses it.

import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from './chromium.js';
import { startHost } from './host.js';

let browser;
let sharedHost;
const contexts = [];
const faults = [];

before(async () => ([browser, sharedHost] = await Promise.all([launchChromium(), startHost()])));

// Every test also shows that the page throws nothing and keeps to its own folder.
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual([...faults.splice(0), ...sharedHost.missed.splice(0)], []);
});

after(async () => {
  await browser.close();
  sharedHost.stop();
});

/**
 * Opens the page on a new device. `saves` are stored first, `prepare` runs before
 * each load, and the remaining options are those of a Playwright context.
 */
export async function visit({ fen, saves = {}, prepare, host = sharedHost, ...options } = {}) {
  const stored = Object.entries(saves).map(([name, value]) => ({ name: `draughts:${name}`, value }));
  const origins = [{ origin: new URL(host.url).origin, localStorage: stored }];
  const context = await browser.newContext({
    locale: 'en-GB',
    viewport: { width: 390, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: stored.length > 0 ? { cookies: [], origins } : undefined,
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    if (!request.url().startsWith(host.url)) faults.push(request.url());
  });
  if (prepare) await context.addInitScript(prepare);
  return new Player(await context.newPage(), host.url).open(fen);
}

class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(fen) {
    await this.page.goto(fen === undefined ? this.url : `${this.url}?fen=${encodeURIComponent(fen)}`);
    await this.page.waitForSelector('[data-piece]');
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector('[data-piece]');
  }

  async newTab() {
    return new Player(await this.page.context().newPage(), this.url).open();
  }

  square(number) {
    return this.page.locator(`button[data-square="${number}"]`);
  }

  async tap(...squares) {
    for (const number of squares) await this.square(number).click();
  }

  /** Presses a button, in the open dialog if there is one. */
  async press(name) {
    const dialog = this.page.getByRole('dialog');
    const within = (await dialog.count()) > 0 ? dialog : this.page;
    const pressed = await within.getByRole('button', { name, exact: true }).elementHandle();
    await pressed.click();
    if (within === dialog) await this.page.waitForFunction((node) => !node.isConnected, pressed);
  }

  async newGame(opponent) {
    await this.press('New game');
    await this.page.getByRole('radio', { name: opponent }).check();
    await this.press('Start');
  }

  async resign() {
    await this.press('Resign');
    await this.press('Resign');
    await this.sees('#status', /resigned/);
  }

  async setOption(name, on) {
    await this.press('Options');
    await this.page.getByRole('checkbox', { name }).setChecked(on);
    await this.press('Close');
  }

  /** Taps the first piece that can move and its first landings, until the move is played. */
  async playAnyMove() {
    await this.sees('#headline', /Your move/);
    await this.page.locator('.movable').first().click();
    for (let lit; (lit = await this.targets()).length > 0; ) await this.tap(lit[0]);
  }

  /** Waits until the element shows the text. */
  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  squares(selector) {
    return this.page.$$eval(selector, (found) => found.map((each) => Number(each.dataset.square)));
  }

  targets() {
    return this.squares('[data-target]');
  }

  pieces() {
    return this.page.$$eval('[data-piece]', (found) =>
      Object.fromEntries(found.map(({ dataset }) => [dataset.square, dataset.piece])),
    );
  }

  async moves() {
    return (await this.page.locator('#moves span').allTextContents()).map((text) => text.trim());
  }

  async counts() {
    return (await this.page.locator('#scoreboard .count').allTextContents()).map(Number);
  }

  /** The side whose home row is drawn lower on the screen. */
  async bottom() {
    const [black, white] = await Promise.all([1, 32].map((at) => this.square(at).boundingBox()));
    return white.y > black.y ? 'white' : 'black';
  }

  /** The player's colour against the bot. */
  async color() {
    const side = this.page.locator('.side', { hasText: 'You' }).locator('b');
    return (await side.textContent()).toLowerCase();
  }

  /** Wins, draws and losses by level, leaving out levels with no games. */
  async statistics() {
    await this.press('Statistics');
    const rows = await this.page.$$eval('tbody tr', (found) =>
      found.map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
    await this.press('Close');
    const tallies = rows.map(([level, ...counts]) => [level, counts.map(Number)]);
    return Object.fromEntries(tallies.filter(([, counts]) => counts.some(Boolean)));
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `draughts:${name}`);
  }
}
