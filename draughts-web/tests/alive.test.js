// What makes a game in play feel alive, and the slips of a finger or a key that it forgives.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

function countNotes() {
  window.notes = 0;
  OscillatorNode.prototype.start = () => window.notes++;
  OscillatorNode.prototype.stop = () => undefined;
}

test('moves make a sound until that is switched off', async () => {
  const player = await visit({ fen: START, prepare: countNotes });
  await player.tap(22, 18);
  await player.page.waitForFunction(() => window.notes === 1);
  await player.setOption('Sounds', false);
  await player.reload();
  await player.tap(12, 16, 24, 20);
  await player.sees('#moves', '24-20');
  assert.equal(await player.page.evaluate(() => window.notes), 0);
});

test('the player steps back through the moves, and a tap on the board returns', async () => {
  const player = await visit({ fen: START });
  await player.tap(22, 18);
  const afterOne = await player.pieces();
  await player.tap(12, 16);
  const now = await player.pieces();
  await player.press('Move back');
  assert.deepEqual(await player.pieces(), afterOne);
  await player.sees('#detail', 'ply 1 of 2');
  await player.tap(24);
  assert.deepEqual([await player.pieces(), await player.targets()], [now, []]);
});

test('Tab goes from a chosen piece to its landings, and then leaves the board', async () => {
  const player = await visit({ fen: START });
  await player.square(22).press('Enter');
  const visited = [];
  for (let press = 0; press < 3; press++) {
    await player.page.keyboard.press('Tab');
    visited.push(await player.page.evaluate(() => document.activeElement.dataset.square));
  }
  assert.deepEqual(visited, ['18', '19', undefined]);
});

test('a double tap on a last landing is not taken for the next player', async () => {
  const player = await visit({ fen: START });
  await player.tap(22);
  await player.square(18).dblclick();
  await player.sees('#headline', 'Black to move');
  await player.sees('#detail', 'Choose a piece');
});

test('each clock is at its own edge, clear of the name, and the choices outlast a restart', async () => {
  const player = await visit({ viewport: { width: 844, height: 390 } });
  await player.tournament('Easy', '9 min + 6 s', 'B');
  await player.page.waitForSelector('.dial');
  const box = (selector) => player.page.locator(selector).boundingBox();
  const own = `.side.${await player.color()}`;
  const [board, dial, name] = [await box('.board'), await box(`${own} .dial`), await box(`${own} .name`)];
  assert.ok(dial.y >= board.y + board.height && dial.y + dial.height <= 390 && dial.x >= name.x + name.width);
  await player.reload();
  await player.press('New game');
  const chosen = (label) => player.page.getByRole('combobox', { name: label }).inputValue();
  assert.deepEqual([await chosen('Table'), await chosen('Clock')], ['B', '540+6']);
});

test('a flag that falls during the question does not drop the new game', async () => {
  const player = await visit();
  await player.page.clock.install();
  await player.tournament('Two players', '4 min + 3 s');
  await player.playAnyMove();
  await player.press('New game');
  await player.page.getByRole('checkbox', { name: 'Tournament game' }).uncheck();
  await player.press('Start');
  await player.sees('dialog', 'Replace the unfinished game?');
  await player.page.clock.fastForward('05:00');
  await player.sees('#status', 'time');
  await player.press('Replace it');
  await player.sees('#moves', 'No moves');
});

test('Master can be tried again while its download stalls', async () => {
  const player = await visit({ saves: savedGame({ level: 'master-1' }) });
  await player.page.route('**/engine_bg.wasm', () => undefined, { times: 1 });
  await player.playAnyMove();
  await player.sees('#detail', 'Fetching the engine');
  await player.press('Try again');
  await player.sees('#headline', 'Your move');
});

test('a free game has no opening in its title, and its file has a date', async () => {
  const player = await visit({ fen: START });
  await player.page.clock.setFixedTime(new Date(2031, 2, 4, 5, 6, 7));
  await player.newGame('Two players');
  await player.press('Replace it');
  await player.tap(21, 17, 12, 15, 23, 19);
  await player.sees('#moves', '23-19');
  assert.deepEqual(await player.texts('#moves-title'), ['Moves']);
  const { name, text } = await player.download('Save PDN');
  assert.ok(name === 'game-2031-03-04-050607.pdn' && text.includes('[Date "2031.03.04"]'), name);
});

test('the newest move stays in sight when the list of moves shrinks', async () => {
  const moves = Array(10).fill(['32-28', '1-5', '28-32', '5-1']).flat();
  const saves = savedGame({ fen: 'W:WK32:BK1', moves, level: 'easy' });
  const player = await visit({ saves, viewport: { width: 1000, height: 900 } });
  await player.sees('#moves', '5-1');
  for (const height of [900, 640]) {
    await player.page.setViewportSize({ width: 1000, height });
    const [list, last] = await Promise.all(
      ['#moves', '#moves li:last-child'].map((part) => player.page.locator(part).boundingBox()),
    );
    assert.ok(last.y + last.height <= list.y + list.height + 1, `${height}`);
  }
});
