import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';

async function startFrom(player, opening) {
  await player.press('New game');
  await player.page.getByRole('radio', { name: 'Two players' }).check();
  await player.page.getByRole('combobox', { name: 'Opening' }).selectOption(opening);
  await player.press('Start');
  await player.sees('#moves-title', /opening \d+/);
}

test("a game starts from one of the federation's openings, and resumes", async () => {
  const player = await visit();
  await startFrom(player, '4');
  await player.reload();
  assert.deepEqual(await player.moves(), ['21-17', '10-13', '17x10']);
  await player.sees('#moves-title', /opening 4$/);
});

test('an opening can be drawn at random', async () => {
  const player = await visit();
  await startFrom(player, 'random');
  assert.equal((await player.moves()).length, 3);
});

test('the game in hand is saved as PDN', async () => {
  const player = await visit({ fen: 'W:W22:B10,18' });
  await player.tap(22, 13, 6);
  const { name, text } = await player.download('Save PDN');
  assert.match(name, /^game-[\d-]+\.pdn$/);
  for (const part of ['[GameType "22"]', '[FEN "W:W22:B10,18"]', '[Result "1-0"]', '1. 22x6 *']) {
    assert.ok(text.includes(part), text);
  }
});
