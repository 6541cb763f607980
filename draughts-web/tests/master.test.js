import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { savedGame } from './saves.js';

const ENGINE = '**/engine_bg.wasm';

test('Master plays at each of its strengths, and the last one is remembered', async () => {
  const player = await visit();
  for (const [strength, name] of [
    [/^1 /, 'Master 1'],
    [/^2 /, 'Master 2'],
    [/^3 /, 'Master 3'],
  ]) {
    await player.newGame('Master', strength);
    await player.sees('#scoreboard', name);
    await player.playAnyMove();
    await player.sees('#headline', /Your move/);
    assert.equal((await player.moves()).length, (await player.color()) === 'white' ? 2 : 3);
    await player.resign();
  }
  await player.reload();
  const lost = [0, 0, 1];
  assert.deepEqual(await player.statistics(), {
    'Master 1': lost,
    'Master 2': lost,
    'Master 3': lost,
  });
  await player.press('New game');
  assert.ok(await player.page.getByRole('radio', { name: /^3 / }).isChecked());
});

test('Master finds the only move that wins at once', async () => {
  // Of Black's moves, only 9-13 leaves the man on 17 with none.
  const saves = savedGame({ level: 'master-3', fen: 'B:W17:B9,10,K32' });
  const player = await visit({ saves });
  await player.sees('#status', /The bot wins\s*White has no move left/);
  assert.deepEqual(await player.moves(), ['…', '9-13']);
  assert.deepEqual(await player.statistics(), { 'Master 3': [0, 0, 1] });
});

test('a page closed while Master thinks resumes, with the same move', async () => {
  const saves = savedGame({ level: 'master-3' });
  const [player, undisturbed] = [await visit({ saves }), await visit({ saves })];
  await player.page.evaluate(() => {
    Worker.prototype.postMessage = () => (window.asked = true);
  });
  await player.tap(22, 18);
  await player.page.waitForFunction(() => window.asked);
  const later = await player.page.context().newPage();
  await player.page.close();
  player.page = later;
  await player.open();
  await undisturbed.tap(22, 18);
  for (const each of [player, undisturbed]) await each.sees('#headline', /Your move/);
  assert.equal((await player.moves()).length, 2);
  assert.deepEqual(await player.moves(), await undisturbed.moves());
});

test('resigning while Master thinks ends its worker', async () => {
  const player = await visit({ saves: savedGame({ level: 'master-3' }) });
  await player.page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await Promise.all([player.page.waitForEvent('worker'), player.tap(22, 18)]);
  await player.resign();
  await player.engineEnded();
  assert.deepEqual(await player.moves(), ['22-18']);
});

test('without its engine Master says so and waits, and the game is not lost', async () => {
  const player = await visit({ saves: savedGame({ level: 'master-1' }) });
  await player.page.route(ENGINE, (route) => route.abort());
  await player.tap(22, 18);
  await player.sees('#status', /Master is waiting\s*The engine could not be loaded/);
  await player.page.unroute(ENGINE);
  await player.press('Try again');
  await player.sees('#headline', /Your move/);
  assert.equal((await player.moves()).length, 2);
  assert.deepEqual(await player.statistics(), {});
});
