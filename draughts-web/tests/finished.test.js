import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { savedGame } from './saves.js';

const BEGUN = { level: 'easy', moves: ['22-18', '12-16'] };

async function keptGames(player, count) {
  await player.press('My games');
  await player.sees('.summary', new RegExp(`^My games: ${count} game`));
  return (await player.download('Export all')).text;
}

test('a lost game is still kept after Review and Try again', async () => {
  const fen = 'W:W17,22,24,25,28,29,32:B1,4,5,8,9,11,16';
  const player = await visit({ saves: savedGame({ level: 'hard', fen, moves: ['17-13', '9x18x27'] }) });
  await player.resign();
  await player.press('Review');
  await player.sees('.below', 'In my games');
  await player.page.waitForSelector('.turning-point');
  await player.press('Try again');
  await player.press('Start');
  await player.sees('#status', /Does not count/);
  assert.match(await keptGames(player, 1), /\[Date "\d{4}\.\d\d\.\d\d"\].*1\. 17-13 9x/s);
});

test('a game that is given up for a new one is kept as the loss that it counts as', async () => {
  const player = await visit({ saves: savedGame(BEGUN) });
  await player.newGame();
  await player.page.getByRole('dialog').locator('button[value=yes]').click();
  await player.page.waitForSelector('dialog', { state: 'detached' });
  assert.match(await keptGames(player, 1), /\[Result "0-1"\].*22-18 12-16/s);
});

test('two equal games are two, in any number of tabs, and a deleted one stays deleted', async () => {
  const player = await visit({ fen: 'W:W22:B18' });
  await player.newTab();
  await player.tap(22, 13);
  await player.open('W:W22:B18');
  await player.sees('#headline', /to move/);
  await player.tap(22, 13);
  await player.reload();
  await keptGames(player, 2);
  await player.press('Delete all');
  await player.press('Delete');
  await player.sees('.summary', 'No games yet');
  await player.page.reload();
  await player.sees('.summary', 'No games yet');
});

test('a game that ends while the database is blocked is kept at the next visit', async () => {
  const player = await visit({ saves: savedGame(BEGUN) });
  await player.page.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await player.resign();
  await player.sees('.notice', 'could not be added to My games yet');
  await player.newGame();
  await player.reload();
  assert.match(await keptGames(player, 1), /22-18 12-16/);
});

test('a note of version 1 is taken into My games', async () => {
  const note =
    '{"version":1,"data":{"id":"7","text":"[Date \\"2026.01.02\\"]\\n1. 22-18 *\\n","undated":"1. 22-18 *\\n"}}';
  const player = await visit({ saves: { 'finished-7': note } });
  assert.match(await keptGames(player, 1), /2026\.01\.02/);
  assert.equal(await player.stored('finished-7'), null);
});

for (const [isGranted, answer] of [
  [true, /keeps your games/],
  [false, /may clear your games/],
]) {
  test(`the first move asks for persistent storage, and shows the answer ${isGranted}`, async () => {
    const player = await visit({
      prepare: `if (navigator.storage) navigator.storage.persist = async () => ${isGranted}`,
    });
    await player.playAnyMove();
    await player.sees('#storage', answer);
    await player.press('My games');
    await player.sees('.backup', answer);
  });
}
