import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

const BEGUN = { level: 'easy', moves: ['22-18', '12-16'] };

test('each mode keeps its own game, saved after every move', async () => {
  const player = await visit({ saves: savedGame(BEGUN) });
  await player.press('Two players');
  await player.tap(24, 20);
  await player.reload();
  assert.deepEqual(await player.moves(), ['24-20']);
  await player.press('Against the bot');
  await player.reload();
  assert.deepEqual(await player.moves(), BEGUN.moves);
});

test('a damaged or newer save is set aside, and the statistics survive', async () => {
  const player = await visit({ saves: savedGame(BEGUN) });
  await player.resign();
  const faults = [
    ['{"version":1,"da', /is damaged/],
    [savedGame({ level: 'easy', moves: ['22-17'] })['bot-game'], /is damaged/],
    ['{"version":99,"data":"later"}', /from a newer version/],
  ];
  for (const [text, message] of faults) {
    await player.page.evaluate((save) => localStorage.setItem('draughts:bot-game', save), text);
    await player.reload();
    await player.sees('[role=alert]', message);
    await player.sees('#headline', /Your move/);
  }
  await player.playAnyMove();
  for (const [index, [text]] of faults.entries()) {
    assert.equal(await player.stored(`bot-game-set-aside-${index + 1}`), text);
  }
  assert.deepEqual(await player.statistics(), { Easy: [0, 0, 1] });
});

test('blocked storage gives one notice, and play goes on', async () => {
  const prepare = () => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  };
  const player = await visit({ fen: START, prepare });
  await player.sees('[role=alert]', /full or blocked/);
  await player.press('Dismiss');
  await player.tap(22, 18, 12, 16);
  assert.deepEqual(await player.moves(), ['22-18', '12-16']);
  assert.equal(await player.page.locator('.notice').count(), 0);
});

test('full storage gives a notice, and the game is saved once there is room', async () => {
  const player = await visit({ fen: START });
  await player.page.evaluate(() => {
    let filler = '';
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await player.tap(22, 18);
  await player.sees('[role=alert]', /full or blocked/);
  await player.page.evaluate(() => localStorage.removeItem('filler'));
  await player.tap(12, 16);
  assert.deepEqual(await player.texts('.notice'), []);
  await player.reload();
  assert.deepEqual(await player.moves(), ['22-18', '12-16']);
});

test('two tabs follow one game, and keep each other’s results', async () => {
  const first = await visit({ saves: savedGame(BEGUN) });
  const second = await first.newTab();
  await first.resign();
  await second.sees('#status', /resigned/);
  await second.newGame('Hard');
  await second.playAnyMove();
  await second.sees('#headline', /Your move/);
  await second.resign();
  await first.sees('#scoreboard', /Hard/);
  await first.sees('#status', /resigned/);
  assert.deepEqual(await first.moves(), await second.moves());
  for (const tab of [first, second]) {
    assert.deepEqual(await tab.statistics(), { Easy: [0, 0, 1], Hard: [0, 0, 1] });
  }
});

test('a question is withdrawn when another tab changes its game', async () => {
  const first = await visit({ fen: START });
  const second = await first.newTab();
  await first.press('Resign');
  await second.tap(22, 18);
  await first.page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.equal(await first.page.locator('#headline').textContent(), 'Black to move');
});

test('?fen= asks before it replaces a game, and then leaves the address', async () => {
  const player = await visit({ fen: START });
  assert.equal(player.page.url(), player.url);
  await player.tap(22, 18);

  await player.open('B:WK30:B9');
  await player.press('Cancel');
  await player.page.waitForURL(player.url);
  assert.deepEqual(await player.moves(), ['22-18']);

  await player.open('B:WK30:B9');
  await player.press('Replace it');
  await player.tap(9, 13);
  await player.reload();
  assert.deepEqual(await player.pieces(), { 13: 'b', 30: 'W' });
  assert.deepEqual(await player.moves(), ['…', '9-13']);
});

test('a bad ?fen= is shown as text with its cause, and the saved game stays', async () => {
  const player = await visit({ saves: savedGame(BEGUN) });
  for (const [fen, cause] of [
    ['W:W21,33:B1', 'square 33 is outside 1-32 (column 7)'],
    ['W:W1:B5', 'the man on 1 stands on its own crowning row'],
    ['<b>W:W21:B1</b>', 'found “<”'],
    ['', 'the text ends'],
  ]) {
    await player.open(fen);
    await player.sees('[role=alert]', cause);
    assert.equal(await player.page.locator('.notice code').textContent(), fen);
    assert.deepEqual(await player.moves(), BEGUN.moves);
  }
});
