import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START } from './saves.js';

test('a tap lights the squares that the piece can reach', async () => {
  const player = await visit({ fen: START });
  assert.equal(await player.page.locator('button[data-square]').count(), 32);
  await player.tap(22);
  assert.deepEqual(await player.targets(), [18, 19]);
  await player.tap(24);
  assert.deepEqual(await player.targets(), [20]);
  await player.tap(20);
  assert.deepEqual(await player.targets(), []);
  assert.deepEqual(await player.moves(), ['24-20']);
  assert.deepEqual(await player.squares('.square.last'), [20, 24]);
});

test('a piece that may not move is not selected, and the page says why', async () => {
  for (const [fen, square, why] of [
    [START, 29, /This piece is blocked/],
    [START, 9, /belongs to the other side/],
    ['W:W22,32:B18', 32, /A capture is compulsory/],
    ['W:W22,24:B10,18,20', 24, /take the most pieces/],
    ['W:W22,K24:B18,20', 22, /capture with a king/],
    ['W:W22,24:BK18,20', 22, /A man cannot capture a king/],
  ]) {
    const player = await visit({ fen });
    await player.tap(square);
    await player.sees('#status', why);
    assert.deepEqual(await player.targets(), []);
  }
});

test('a multiple capture is played when its last landing is tapped', async () => {
  const player = await visit({ fen: 'W:W22:B1,10,11,18,19' });
  await player.tap(22);
  assert.deepEqual(await player.targets(), [13, 15]);
  await player.tap(6);
  await player.sees('#status', /landing by landing/);
  await player.tap(15);
  assert.deepEqual(await player.targets(), [6]);
  assert.deepEqual(await player.moves(), []);
  assert.deepEqual(await player.counts(), [1, 5]);
  await player.tap(6);
  assert.deepEqual(await player.pieces(), { 1: 'b', 6: 'w', 10: 'b', 18: 'b' });
  assert.deepEqual(await player.moves(), ['22x15x6']);
  assert.deepEqual(await player.counts(), [1, 3]);
});

test('tapping the selected piece cancels, even in the middle of a capture', async () => {
  const player = await visit({ fen: 'W:W22:B1,10,18' });
  for (const taps of [
    [22, 22],
    [22, 13, 22],
  ]) {
    await player.tap(...taps);
    assert.deepEqual(await player.targets(), []);
    assert.deepEqual(await player.pieces(), { 1: 'b', 10: 'b', 18: 'b', 22: 'w' });
  }
});

test('a ring capture ends on the square where it began', async () => {
  const player = await visit({ fen: 'W:WK22:B4,10,11,18,19' });
  await player.tap(22, 15, 6, 13);
  assert.deepEqual(await player.targets(), [22]);
  await player.tap(22);
  assert.deepEqual(await player.pieces(), { 4: 'b', 22: 'W' });
  assert.deepEqual(await player.moves(), ['22x15x6x13x22']);
});

test('with two players the board turns after every move, unless that is switched off', async () => {
  const player = await visit({ fen: START });
  assert.equal(await player.bottom(), 'white');
  await player.tap(22, 18);
  assert.equal(await player.bottom(), 'black');
  await player.tap(12, 16);
  assert.equal(await player.bottom(), 'white');
  await player.setOption('Turn the board', false);
  await player.reload();
  await player.tap(21, 17);
  assert.equal((await player.moves()).length, 3);
  assert.equal(await player.bottom(), 'white');
});

test('square numbers are optional, and the choice is remembered', async () => {
  const player = await visit({ fen: START });
  assert.equal(await player.square(17).innerText(), '');
  await player.setOption('Square numbers', true);
  await player.reload();
  assert.equal(await player.square(17).innerText(), '17');
});

test('a capture, a crowning and the turn are animated, unless motion is reduced', async () => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const player = await visit({ fen: 'W:W10:B6,12', reducedMotion });
    await player.tap(10);
    const animated = await player.square(3).evaluate((square) => {
      square.click();
      return document.getAnimations().map(({ effect }) => effect.target.className);
    });
    const expected = reducedMotion === 'reduce' ? [] : ['board playable', 'piece black', 'piece white king'];
    assert.deepEqual([...new Set(animated)].sort(), expected);
    await player.page.waitForFunction(() => document.querySelectorAll('.board .piece').length === 2);
    assert.deepEqual(await player.pieces(), { 3: 'W', 12: 'b' });
  }
});
