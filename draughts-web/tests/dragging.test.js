import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START } from './saves.js';

const TRIPLE = 'W:W30,32:B1,10,18,26';

test('a piece is dragged, and taps still work beside that', async () => {
  const player = await visit({ fen: START });
  await player.drag(22, 18);
  await player.tap(12, 16);
  await player.drag(23, 20, 23);
  assert.deepEqual(await player.targets(), [19, 20]);
  await player.tap(19);
  assert.deepEqual(await player.moves(), ['22-18', '12-16', '23-19']);
});

test('a capture is dragged landing by landing, or straight to its end', async () => {
  for (const drags of [
    [[30, 5]],
    [
      [30, 21],
      [21, 14],
      [14, 5],
    ],
    [
      [30, 21],
      [21, 5],
    ],
  ]) {
    const player = await visit({ fen: TRIPLE });
    for (const path of drags) await player.drag(...path);
    assert.deepEqual(await player.moves(), ['30x21x14x5']);
  }
});

test('where two routes end on one square, the way that the piece went decides', async () => {
  const player = await visit({ fen: 'W:W22:B10,11,18,19' });
  await player.drag(22, 6);
  await player.sees('#detail', /landing by landing/);
  await player.drag(22, 15, 6);
  assert.deepEqual(await player.moves(), ['22x15x6']);
});

test('a piece that is dropped off the board or on a wrong square goes back', async () => {
  const player = await visit({ fen: START });
  await player.drag(22, player.page.locator('#status'));
  await player.drag(22, 13);
  await player.sees('#status.refused', /./);
  assert.deepEqual(await player.moves(), []);
  assert.deepEqual(await player.middle(player.square(22).locator('.piece')), await player.middle(22));
});

test('a finger drags a piece without scrolling the page, and scrolls it from elsewhere', async () => {
  const player = await visit({ fen: START, hasTouch: true, isMobile: true, viewport: { width: 320, height: 500 } });
  const devtools = await player.page.context().newCDPSession(player.page);
  const swipe = async (start, end) => {
    const [from, to] = [await player.middle(start), await player.middle(end)];
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }];
      await devtools.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await swipe(22, 18);
  await player.sees('#moves', '22-18');
  assert.equal(await player.page.evaluate(() => scrollY), 0);
  await swipe(13, 29);
  await player.page.waitForFunction(() => scrollY > 0);
});

test('pieces are dragged on the analysis board too', async () => {
  const player = await visit({ analysis: TRIPLE });
  await player.drag(30, 5);
  await player.sees('#study .moves', '30x21x14x5');
});
