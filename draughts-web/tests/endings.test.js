import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

test('taking the last piece wins', async () => {
  const player = await visit({ fen: 'W:W22:B18' });
  await player.tap(22, 13);
  await player.sees('#status', /White wins\s*Black has no pieces left/);
});

test('leaving the other side no move wins', async () => {
  const player = await visit({ fen: 'W:W29,K32:B25' });
  await player.tap(32, 28);
  await player.sees('#status', /White wins\s*Black has no move left/);
});

test('the 60th ply without progress draws, across a reload', async () => {
  const player = await visit({ saves: savedGame({ fen: 'W:WK32:BK1', quietPlies: 58 }) });
  await player.press('Two players');
  await player.tap(32, 28);
  await player.reload();
  await player.sees('#status', /59 plies without progress/);
  await player.tap(1, 5);
  await player.sees('#status', /Draw\s*60 plies without progress/);
});

test('a player resigns after a question, and no move can be taken back', async () => {
  const player = await visit({ fen: START });
  await player.tap(22, 18);
  const actions = await player.page.locator('#actions button:visible').allTextContents();
  assert.deepEqual(actions, ['New game', 'Draw', 'Resign', 'Save PDN']);
  await player.press('Resign');
  await player.press('Cancel');
  await player.sees('#status', /Black to move/);
  await player.resign();
  await player.sees('#status', /White wins\s*Black resigned/);
  await player.tap(12);
  assert.deepEqual(await player.targets(), []);
  assert.deepEqual(await player.statistics(), {});
});

test('two players can agree a draw, and the bot is offered none', async () => {
  const player = await visit({ fen: START });
  await player.press('Draw');
  await player.press('We agree');
  await player.sees('#status', /Draw\s*The game is drawn by agreement/);
  await player.press('Against the bot');
  assert.equal(await player.page.getByRole('button', { name: 'Draw' }).count(), 0);
});
