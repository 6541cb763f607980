// A browser and a host for each test file, and the page as a player uses it.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from './chromium.js';
import { startHost } from './host.js';

/** Enough for the engine to load its tables on a busy machine. */
const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);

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
export async function visit({ fen, analysis, saves = {}, prepare, host = sharedHost, ...options } = {}) {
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
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (request) => {
    if (!request.url().startsWith(host.url)) faults.push(request.url());
  });
  if (prepare) await context.addInitScript(prepare);
  const player = new Player(await context.newPage(), host.url);
  return analysis === undefined ? player.open(fen) : player.analyse(analysis);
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

  /** Follows a link to the analysis board. */
  async analyse(fen) {
    await this.page.goto(`${this.url}?analysis=${encodeURIComponent(fen)}`);
    await this.page.waitForSelector('#study, .notice');
    return this;
  }

  /** Lets the page throw what a test has made it throw. */
  excuse(pattern) {
    faults.splice(0, faults.length, ...faults.filter((fault) => !pattern.test(fault)));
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

  /** The middle of a square, or of anything else. */
  async middle(target) {
    const { x, y, width, height } = await (Number.isInteger(target) ? this.square(target) : target).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Drags with the mouse, in straight lines from square to square. */
  async drag(...squares) {
    const { mouse } = this.page;
    for (const [at, square] of squares.entries()) {
      const { x, y } = await this.middle(square);
      await mouse.move(x, y, { steps: at === 0 ? 1 : 4 });
      if (at === 0) await mouse.down();
    }
    await mouse.up();
  }

  /** Starts a tournament game, with the clock of this name or of these minutes and seconds. */
  async tournament(opponent, clock, table = 'A') {
    await this.press('New game');
    await this.page.getByRole('radio', { name: opponent }).check();
    await this.page.getByRole('checkbox', { name: 'Tournament game' }).check();
    await this.page.getByRole('combobox', { name: 'Table' }).selectOption(table);
    await this.page.getByRole('combobox', { name: 'Clock' }).selectOption({ label: clock.map ? 'Your own' : clock });
    for (const [at, name] of clock.map ? ['Minutes', 'Seconds a move'].entries() : []) {
      await this.page.getByRole('spinbutton', { name }).fill(`${clock[at]}`);
    }
    await this.press('Start');
  }

  /** Presses a button, in the open dialog if there is one. */
  async press(name) {
    const dialog = this.page.getByRole('dialog');
    const within = (await dialog.count()) > 0 ? dialog : this.page;
    const pressed = await within.getByRole('button', { name, exact: true }).elementHandle();
    await pressed.click();
    if (within === dialog) await this.page.waitForFunction((node) => !node.isConnected, pressed);
  }

  async newGame(...choices) {
    await this.press('New game');
    for (const name of choices) await this.page.getByRole('radio', { name }).check();
    await this.press('Start');
  }

  /** Presses Back on a screen of the coach, and waits for what lies beneath. */
  async goBack(selector) {
    await this.press('Back');
    await this.page.waitForSelector(selector);
  }

  /** Shows the list of the player's games: from the game in play, or from a file's list. */
  async myGames() {
    if (await this.page.locator('#game').isVisible()) await this.press('My games');
    await this.page.waitForSelector('#games');
    if (await this.page.getByRole('button', { name: 'Show my games' }).isVisible()) await this.press('Show my games');
  }

  /** Hands a file to the screen of the player's games. */
  async choose(name, content) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.setInputFiles('input[type=file]', file);
  }

  /** Opens a game's text on the study board, from the game in play or from the list of games. */
  async study(pdn) {
    if (await this.page.locator('#game').isVisible()) await this.press('My games');
    await this.choose('game.pdn', pdn);
    await this.page.waitForSelector('#study [data-piece]');
    return this;
  }

  /** The study's moves and notes as one text, without the lines that a review offers. */
  tree() {
    return this.page.locator('.tree').evaluate((tree) => {
      const copy = tree.cloneNode(true);
      for (const offered of copy.querySelectorAll('.offered')) offered.remove();
      for (const line of copy.querySelectorAll('.variation')) line.replaceWith('(', ...line.childNodes, ') ');
      return copy.textContent.replaceAll(' )', ')').trim();
    });
  }

  /** Drops a file on the page. */
  drop(name, content) {
    return this.page.evaluate(
      ([named, held]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([typeof held === 'number' ? new Uint8Array(held) : held], named));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, content],
    );
  }

  /** The name and the text of the file that a button offers. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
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
    await this.sees('#headline', /Your move|to move/);
    await this.page.locator('.movable').first().click();
    for (let lit; (lit = await this.targets()).length > 0;) await this.tap(lit[0]);
  }

  /** Waits until the element shows the text. */
  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  squares(selector) {
    return this.page.$$eval(selector, (found) => found.map((each) => Number(each.dataset.square)));
  }

  /** The routes of the arrows on the board. */
  arrows(kind) {
    return this.page.$$eval(`.arrows .${kind}`, (found) => found.map(({ dataset }) => dataset.route));
  }

  async texts(selector) {
    return (await this.page.locator(selector).allTextContents()).map((text) => text.trim());
  }

  /** Waits until no worker runs the engine. */
  async engineEnded() {
    const workers = this.page.workers().filter((worker) => worker.url().includes('engine'));
    await Promise.all(workers.map((worker) => once(worker, 'close', { signal: AbortSignal.timeout(TIMEOUT_MS) })));
  }

  targets() {
    return this.squares('[data-target]');
  }

  pieces() {
    return this.page.$$eval('[data-piece]', (found) =>
      Object.fromEntries(found.map(({ dataset }) => [dataset.square, dataset.piece])),
    );
  }

  moves() {
    return this.texts('#moves span');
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
