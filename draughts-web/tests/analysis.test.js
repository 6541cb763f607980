import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

const fenField = (player) => player.page.getByRole('textbox', { name: 'FEN' });
const depth = async (player) => Number((await player.texts('.outlook'))[0].match(/Depth (\d+)/)[1]);

async function enterFen(player, fen) {
  await fenField(player).fill(fen);
  await fenField(player).press('Enter');
}

test('the best lines deepen by the clock, until the engine is stopped', async () => {
  const player = await visit({ analysis: START });
  // The speed is the engine's count of positions over its own measure of time.
  await player.sees('.search', /[\d.]+[kM] positions a second/i);
  await player.press('Stop');
  await player.engineEnded();
  await player.sees('.search', /The engine is paused/);
  const firstMoves = await player.texts('.plies :first-child');
  assert.equal(new Set(firstMoves).size, 3);
  assert.deepEqual(await player.arrows('better'), [firstMoves[0].replace('-', ' ')]);
  const reached = await depth(player);
  await player.press('Search on');
  await player.page.waitForFunction(
    (before) => document.querySelector('.outlook').textContent.match(/Depth (\d+)/)[1] > before,
    reached,
  );
  await player.press('Stop');
  const second = (await player.texts('.plies :first-child'))[1];
  await player.page.locator('.plies :first-child').nth(1).click();
  assert.deepEqual(await player.texts('.tree .ply button'), [second]);
  await player.sees('.search', /The engine is paused/);
  await player.sees('.outlook', /The engine is paused/);
});

test('the whole of a best line can be read, and stepped through', async () => {
  const player = await visit({ analysis: START });
  await player.page.waitForSelector('.plies :nth-child(12)', { state: 'attached' });
  await player.press('Stop');
  const line = player.page.locator('.line').first();
  const moves = await line.locator('.move').allTextContents();
  await line.getByRole('button', { name: 'The whole line' }).click();
  const [row, last] = [await line.boundingBox(), await line.locator('.move').last().boundingBox()];
  assert.ok(last.y + last.height <= row.y + row.height + 1);
  await line.locator('.move').nth(1).click();
  await player.sees('.remark', `The line goes on: ${moves.slice(2).join(' ').replaceAll('-', '\u2011')}`);
  await player.press('Move forward');
  assert.deepEqual(await player.texts('.tree .ply button'), moves.slice(0, 3));
  await player.press('To the end');
  assert.deepEqual(await player.texts('.tree .ply button'), moves);
});

test('moves are tried and taken back, apart from the game in progress', async () => {
  const player = await visit({ saves: savedGame({ level: 'easy', moves: ['21-17', '12-16'] }) });
  const [saved, pieces] = [await player.stored('bot-game'), await player.pieces()];
  await player.press('Analysis');
  await player.page.waitForSelector('#study');
  await player.tap(22, 19, 11, 15, 19, 14, 9);
  await player.sees('.remark', 'A capture is compulsory.');
  await player.press('Move back');
  await player.press('Move back');
  assert.equal((await player.pieces())[11], 'b');
  await player.press('To the end');
  assert.equal((await player.pieces())[14], 'w');
  await player.page.locator('.tree').getByRole('button', { name: '22-19' }).click();
  await player.tap(10, 13);
  assert.equal(await player.tree(), '1.22-19 11-15 (1…10-13) 2.19-14');
  await player.page.keyboard.press('ArrowLeft');
  assert.equal((await player.pieces())[10], 'b');
  await player.goBack('#game');
  await player.engineEnded();
  assert.deepEqual([await player.stored('bot-game'), await player.pieces()], [saved, pieces]);
  assert.equal(await player.page.locator('#study').count(), 0);
});

test('with four pieces or fewer the result is exact', async () => {
  const player = await visit({ analysis: 'B:W17:B9,10,K32' });
  await player.sees('.outlook', /0-1 Black wins Exact result · 1 ply$/);
  await player.page.locator('.plies :first-child', { hasText: '9-13' }).click();
  await player.sees('.outlook', 'Black wins White has no move left.');
  assert.ok(await player.page.getByRole('button', { name: 'Play on' }).isDisabled());

  // A king each, both in a double corner.
  await enterFen(player, 'W:WK29:BK4');
  await player.sees('.outlook', /½-½ Draw Exact result$/);
  await player.sees('.search', 'From the endgame tables.');
  await enterFen(player, 'W:WK29,K32:BK1');
  await player.sees('.outlook', /1-0 White wins Exact result · 11 plies$/);
});

test('wasted plies are shown, and go with the link and with Play on', async () => {
  const player = await visit({ analysis: 'W:WK29,K32:BK1:H48', permissions: ['clipboard-read', 'clipboard-write'] });
  await player.sees('.outlook', /White wins Exact result · 11 plies/);
  await player.tap(29, 25, 1, 5, 25, 29, 5, 1);
  await player.sees('.outlook', /Draw Exact result · 8 quiet plies left/);
  await player.sees('.remark', '52 plies without progress; 60 make a draw.');
  await player.press('Copy link');
  await player.sees('.remark', 'The link is copied.');
  const other = await visit();
  await other.page.goto(await player.page.evaluate(() => navigator.clipboard.readText()));
  await other.sees('.outlook', /Draw Exact result/);
  await player.press('Play on');
  await player.press('Start');
  await player.sees('#status', '52 plies without progress');
});

test('an ending of five pieces is exact, from tables that are fetched only for endings', async () => {
  const player = await visit({ analysis: START });
  const fetched = [];
  player.page.context().on('request', (request) => fetched.push(request.url()));
  await player.sees('.outlook', /level Depth/);
  assert.ok(!fetched.some((address) => address.endsWith('endings.bin')));
  await enterFen(player, 'W:W25,K29,K32:BK20,K21');
  await player.sees('.outlook', /Draw Exact result/);
});

test('a pasted FEN is taken at once, and a bad one is explained', async () => {
  const player = await visit({
    analysis: START,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await player.page.evaluate(() => navigator.clipboard.writeText(' B:W21-24,K30:B1-3,K9\n'));
  await fenField(player).focus();
  await player.page.keyboard.press('ControlOrMeta+V');
  await player.sees('.remark', 'Black to move');
  const pieces = await player.pieces();
  assert.deepEqual([Object.keys(pieces).length, pieces[30]], [9, 'W']);
  await enterFen(player, 'W:W21,33:B1');
  await player.sees('#fen-problem', 'square 33 is outside 1-32 (column 7)');
  assert.deepEqual(await player.pieces(), pieces);
});

test('a position is set up piece by piece, and only a sound one is analysed', async () => {
  const player = await visit({ analysis: START });
  const choose = (name) => player.page.getByRole('radio', { name }).check();
  await player.press('Set up');
  await player.press('Clear');
  await player.tap(2, 21, 22, 23, 24, 24);
  await player.sees('.remark', 'the man on 2 stands on its own crowning row');
  assert.ok(await player.page.getByRole('button', { name: 'Analyse' }).isDisabled());
  await choose('white king');
  await player.tap(2);
  await choose('black man');
  await player.tap(9, 10, 11, 12);
  await choose('Remove pieces');
  await player.tap(10);
  await choose('Black to move');
  await player.press('Analyse');
  await player.page.waitForSelector('#study');
  assert.equal(await fenField(player).inputValue(), 'B:WK2,21,22,23:B9,11,12');

  await player.press('Set up');
  await player.press('Reset');
  await player.goBack('#study');
  assert.equal(await fenField(player).inputValue(), 'B:WK2,21,22,23:B9,11,12');
});

test('an unfinished set-up outlasts Back and a reload, and an unchanged one keeps the moves tried', async () => {
  const player = await visit({ analysis: START, viewport: { width: 320, height: 568 } });
  await player.tap(22, 18);
  await player.press('Set up');
  await player.page.waitForSelector('#set-up');
  await player.tap(13, 14);
  const pieces = await player.pieces();
  await player.goBack('#study');
  await player.press('Set up');
  await player.page.waitForSelector('#set-up');
  await player.press('Go back to the unfinished set-up');
  await player.reload();
  assert.deepEqual(await player.pieces(), pieces);
  await player.tap(13, 14);
  await player.press('Analyse');
  await player.page.waitForSelector('#study');
  assert.equal(await player.tree(), '1.22-18');
  const [top, card] = [
    await player.page.locator('.outlook').boundingBox(),
    await player.page.locator('.tabs').boundingBox(),
  ];
  assert.ok(top.y >= 0 && card.y + card.height <= 568);
});

test('a bad FEN or an empty board is not analysed', async () => {
  const player = await visit({ analysis: START });
  await player.press('Set up');
  await player.page.waitForSelector('#set-up');
  await fenField(player).fill('W:W22,33:B1');
  await player.press('Analyse');
  await player.sees('#set-up #fen-problem', 'square 33 is outside 1-32');
  await player.press('Clear');
  await player.sees('.remark.problem', 'The board is empty.');
  assert.ok(await player.page.getByRole('button', { name: 'Analyse' }).isDisabled());
});

test('on a slow line a link shows a sign of loading, and never the game in play', async () => {
  const player = await visit({ fen: START });
  const asked = new Promise((resolve) => player.page.route('**/coach_bg.wasm', resolve));
  await player.page.goto(`${player.url}?analysis=W:WK29:BK4`);
  const route = await asked;
  assert.ok((await player.page.locator('#loading').isVisible()) && (await player.page.locator('#game').isHidden()));
  await route.continue();
  await player.page.waitForSelector('#study [data-piece]');
});

test('the player chooses a colour to play on with', async () => {
  const player = await visit({ analysis: 'B:W21-24:B1-4' });
  await player.press('Play on');
  await player.page.getByRole('radio', { name: 'White' }).check();
  await player.press('Start');
  await player.sees('#headline', /Your move/);
  assert.equal(await player.color(), 'white');
  assert.match((await player.moves()).join(' '), /^… [1-4]-[5-8]$/);
});

test('a copied link opens the position on another device, and a reload keeps it', async () => {
  const player = await visit({
    analysis: START,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await player.tap(22, 18);
  const pieces = await player.pieces();
  await player.press('Copy link');
  await player.sees('.remark', 'The link is copied.');
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  await player.page.reload();
  await player.sees('.remark', 'Black to move');
  assert.deepEqual(await player.pieces(), pieces);
  await player.goBack('#game');
  assert.equal(player.page.url(), player.url);

  const other = await visit({ prepare: () => delete Navigator.prototype.clipboard });
  await other.page.goto(link);
  await other.sees('.remark', 'Black to move');
  assert.deepEqual(await other.pieces(), pieces);
  await other.press('Copy link');
  assert.equal(await other.page.getByRole('dialog').getByRole('textbox').inputValue(), link);
});

test('a bad position in a link is shown as text, over the game', async () => {
  const player = await visit({ analysis: '<b>W</b>' });
  assert.deepEqual(await player.texts('.notice code'), ['<b>W</b>']);
  assert.ok(await player.page.locator('#game').isVisible());
  assert.equal(player.page.url(), player.url);
});

test('the position is played on against the bot, after a warning, and does not count', async () => {
  const saves = savedGame({ level: 'easy', moves: ['22-18', '12-16'] });
  const player = await visit({ analysis: 'B:W21-24:B1-4', saves });
  const pieces = await player.pieces();
  const playOn = async (answer) => {
    await player.press('Play on');
    await player.page.getByRole('radio', { name: 'Master' }).check();
    await player.press('Start');
    await player.sees('dialog', /counts as a loss/);
    await player.press(answer);
  };
  await playOn('Cancel');
  assert.equal(await player.stored('bot-game'), saves['bot-game']);
  await playOn('Give up');
  await player.sees('#scoreboard', 'Master 1');
  assert.deepEqual([await player.color(), await player.pieces()], ['black', pieces]);
  await player.tap(1, 5);
  await player.sees('#headline', /Your move/);
  await player.resign();
  assert.deepEqual(await player.statistics(), { Easy: [0, 0, 1] });
});

test('if the coach cannot be fetched the page says so, and the game goes on', async () => {
  const player = await visit({ fen: START });
  await player.page.route('**/{coach_bg.wasm,*-screen-*.js}', (route) => route.abort());
  await player.press('Analysis');
  await player.sees('.notice', /review and analysis could not be loaded/);
  await player.tap(22, 18);
  assert.deepEqual(await player.moves(), ['22-18']);
});

test('the FEN field takes a position in words', async () => {
  const player = await visit({ analysis: START });
  await enterFen(player, 'Bianco: pedina 22; dama 14 - Nero: pedine 1, 2. Mossa al Nero');
  await player.page.waitForFunction(() => document.querySelector('.fen input').value === 'B:WK14,22:B1,2');
});
