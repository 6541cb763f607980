import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from './player.js';

const FILE = new URL('../../draughts-puzzle/src/puzzles.jsonl', import.meta.url);
const PUZZLES = readFileSync(FILE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const route = (move) => move.split(/[-x]/).map(Number);

async function inHand(player) {
  const id = await player.page.getAttribute('#puzzles', 'data-puzzle');
  return PUZZLES.find((puzzle) => puzzle.id === id);
}

async function open(options) {
  const player = await visit(options);
  await player.press('Puzzles');
  return player;
}

async function solve(player, enter = player.tap) {
  const { solution } = await inHand(player);
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
    await player.page.waitForSelector('.prompt.solving');
    await enter.call(player, ...route(move));
  }
  await player.page.waitForSelector('.prompt.solved');
}

test('puzzles are solved by taps or drags, the level rises, and the progress is saved', async () => {
  const player = await open();
  for (const enter of [player.tap, player.drag, player.tap, player.drag]) {
    assert.equal((await inHand(player)).grade, 1);
    await solve(player, enter);
    await player.sees('.prompt', 'Solved!');
    await player.press('Next puzzle');
  }
  const fifth = await inHand(player);
  assert.equal(fifth.grade, 2);
  await player.reload();
  await player.sees('.tally', `4 / ${PUZZLES.length}`);
  assert.equal(await inHand(player), fifth);
});

test('solved puzzles travel with a backup, and those of the other device stay', async () => {
  const [phone, laptop] = [await open(), await open()];
  await laptop.press('Skip');
  for (const player of [phone, laptop]) {
    await solve(player);
    await player.goBack('#game');
    await player.press('My games');
  }
  await laptop.choose('backup.json', (await phone.download('Back up everything')).text);
  await laptop.sees('.message', 'backup is restored');
  await laptop.goBack('#game');
  await laptop.press('Puzzles');
  await laptop.sees('.tally', `2 / ${PUZZLES.length}`);
});

test('a wrong try is refuted on the board, and taken back', async () => {
  const player = await open();
  const [from] = route((await inHand(player)).solution[0]);
  const pieces = await player.pieces();
  await player.page.locator(`.movable:not([data-square="${from}"])`).first().click();
  await player.square((await player.targets())[0]).dblclick();
  await player.sees('.prompt.wrong', /It is met by \d/);
  const [, reply] = (await player.texts('.prompt .detail'))[0].match(/met by (\d+)/);
  await player.page.waitForSelector(`.last[data-square="${reply}"]`);
  await player.press('Try again');
  assert.deepEqual(await player.pieces(), pieces);
  await solve(player);
  await player.sees('.prompt', 'Solved, but not unaided');
  await player.sees('.tally', /^0 \//);
});

test('hints show the piece and then the move, and a grade can be chosen', async () => {
  const player = await open();
  await player.page.getByRole('radio', { name: 'Grade 5' }).check();
  const { grade, solution } = await inHand(player);
  assert.equal(grade, 5);
  await player.page.getByRole('button', { name: 'Hint' }).dblclick();
  assert.deepEqual(await player.squares('.named'), route(solution[0]).slice(0, 1));
  await player.press('Hint');
  assert.deepEqual(await player.arrows('better'), [route(solution[0]).join(' ')]);
});

test('a puzzle that could not be saved is saved once the game can be', async () => {
  const player = await open({ fen: 'W:W22:B1' });
  await player.page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await solve(player);
  await player.sees('.notice', /cannot be saved/);
  await player.page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await player.goBack('#game');
  await player.tap(22, 18);
  assert.deepEqual(await player.texts('.notice'), []);
  assert.equal(JSON.parse(await player.stored('puzzle-progress')).data.solved.length, 1);
});

test('without the engine, a wrong try is still told apart and taken back', async () => {
  const player = await visit();
  await player.page.route('**/engine_bg.wasm', (held) => held.abort());
  await player.reload();
  await player.press('Puzzles');
  const [from] = route((await inHand(player)).solution[0]);
  await player.page.locator(`.movable:not([data-square="${from}"])`).first().click();
  await player.tap((await player.targets())[0]);
  await player.sees('.prompt.wrong', /could not be loaded/);
  await player.press('Try again');
  await solve(player);
});

test('a link opens one puzzle, whose solution is shown and then studied, and a theme can be chosen', async () => {
  const player = await visit();
  await player.page.goto(`${player.url}?puzzle=469e3e8910d5`);
  await player.page.waitForSelector('[data-puzzle="469e3e8910d5"]');
  await player.press('Solution');
  await player.sees('.prompt.solved', 'This is the solution');
  await player.press('Analyse');
  await player.sees('.tree', /22-19.*18x11x4/);
  await player.goBack('#puzzles');
  await player.page.getByRole('combobox', { name: 'Theme' }).selectOption('trap');
  assert.equal((await inHand(player)).theme, 'trap');
  await player.sees('.tally', /^0 \//);
});
