import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

const BEGUN = savedGame({ level: 'hard', moves: ['22-18', '12-16'] });
const SIDEWAYS = { width: 740, height: 360 };

for (const opener of ['Resign', 'Start']) {
  test(`a double tap on ${opener} answers no question, wherever its second half lands`, async () => {
    const player = await visit({ saves: BEGUN, viewport: SIDEWAYS, hasTouch: true });
    const { page } = player;
    await page.clock.install();
    if (opener === 'Start') await player.press('New game');
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.getByRole('button', { name: opener }).tap();
    const question = page.getByRole('dialog', { name: /\?/ });
    const yes = await player.middle(question.locator('[value=yes]'));
    await page.clock.runFor(300);
    await page.touchscreen.tap(yes.x, yes.y);
    await page.touchscreen.tap(5, 5);
    await page.clock.runFor(700);
    await page.clock.resume();
    assert.ok(await question.isVisible());
    await player.press('Cancel');
    assert.deepEqual(await player.statistics(), {});
  });
}

test('a double tap on Start does not fall through to the page', async () => {
  const player = await visit({ viewport: SIDEWAYS });
  const { page } = player;
  await page.clock.install();
  await player.press('New game');
  await page.clock.pauseAt(Date.now() + 60_000);
  const start = page.getByRole('button', { name: 'Start' });
  await start.scrollIntoViewIfNeeded();
  const { x, y } = await player.middle(start);
  await player.press('Start');
  await page.evaluate(() => {
    window.taps = 0;
    document.querySelector('main').addEventListener('click', () => window.taps++, true);
  });
  for (const [ms, taps] of [
    [100, 0],
    [700, 1],
  ]) {
    await page.clock.runFor(ms);
    await page.mouse.click(x, y);
    assert.equal(await page.evaluate(() => window.taps), taps);
  }
});

test('a script that the host has added does not keep the game from starting', async () => {
  const prepare = () => addEventListener('DOMContentLoaded', () => reportError(new Error('an advertisement')));
  const player = await visit({ fen: START, prepare });
  await player.tap(22, 18);
  assert.deepEqual(await player.moves(), ['22-18']);
  player.excuse(/advertisement/);
});

test('a double tap on a middle landing does not cancel the capture, but a later tap does', async () => {
  const player = await visit({ fen: 'W:W22:B1,10,18' });
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.tap(22);
  await player.square(13).dblclick();
  assert.deepEqual(await player.targets(), [6]);
  await player.page.clock.runFor(700);
  await player.tap(13);
  assert.deepEqual(await player.targets(), []);
});

test('a game in which only the bot has moved is left with no result', async () => {
  const player = await visit({ saves: savedGame({ level: 'hard', bot: 'white', moves: ['22-18'] }) });
  const before = await player.stored('bot-game');
  await player.press('Resign');
  await player.sees('dialog', /no result/);
  await player.press('Leave');
  assert.deepEqual(await player.statistics(), {});
  assert.notEqual(await player.stored('bot-game'), before);
});

test('a square that a message names is shown on the board, until the next tap', async () => {
  const player = await visit({ fen: START });
  await player.tap(17);
  await player.sees('#detail', /square 17/);
  assert.deepEqual([await player.squares('.named'), await player.texts('.number')], [[17], ['17']]);
  await player.tap(22);
  assert.deepEqual(await player.texts('.number'), []);
});

test('a notice does not move the board', async () => {
  for (const viewport of [{ width: 320, height: 568 }, SIDEWAYS]) {
    const player = await visit({ fen: START, viewport });
    const frame = () => player.page.locator('#frame').boundingBox();
    const before = await frame();
    await player.page.evaluate(() => {
      localStorage.setItem('draughts:statistics', '{');
      dispatchEvent(new Event('storage'));
    });
    await player.sees('.notice', /damaged/);
    assert.deepEqual(await frame(), before);
  }
});

test('the scoreboard fits a phone, upright or on its side, with a clock or none', async () => {
  const player = await visit({ saves: savedGame({ level: 'hard' }), locale: 'it' });
  const assertFits = async () => {
    for (const [width, height] of [
      [568, 320],
      [667, 331],
      [740, 360],
      [844, 390],
      [320, 568],
      [360, 740],
    ]) {
      await player.page.setViewportSize({ width, height });
      const cut = await player.page.$$eval('.side :is(.name > *, .dial, .count)', (parts) =>
        parts
          .filter((part) => {
            const [own, side] = [part, part.closest('.side')].map((it) => it.getBoundingClientRect());
            return part.scrollWidth > part.clientWidth || own.right > side.right;
          })
          .map((part) => part.textContent),
      );
      assert.deepEqual(cut, [], `${width}x${height}`);
    }
  };
  await assertFits();
  await player.press('Nuova partita');
  await player.page.getByRole('radio', { name: 'Difficile' }).check();
  await player.page.getByRole('checkbox').check();
  await player.page.getByRole('combobox', { name: 'Orologio' }).selectOption('40/3600');
  await player.press('Inizia');
  await player.page.waitForSelector('.dial');
  await assertFits();
});

for (const file of ['app_bg.wasm', 'index-*.js', 'en-game-*.js']) {
  test(`while ${file} is awaited the page says so, and if it fails there is a cause and a retry`, async () => {
    const player = await visit();
    const { page } = player;
    let refuse;
    const refused = new Promise((resolve) => (refuse = resolve));
    // Every request is refused, since a browser may ask again for a module whose preload failed.
    await page.route(`**/${file}`, (route) => refused.then(() => route.fulfill({ status: 503 })));
    const asked = page.waitForRequest(`**/${file}`);
    await page.goto(`${player.url}?again`, { waitUntil: 'commit' });
    await asked;
    await player.sees('#loading', /Loading/);
    refuse();
    await player.sees('#loading', /could not start/);
    await player.sees('#loading code', file.split('*')[0]);
    await page.unrouteAll();
    await player.press('Try again');
    await page.waitForSelector('[data-piece]');
    player.excuse(/HTTP 503|Failed to fetch/);
  });
}
