import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { savedGame } from './saves.js';

/** Takes out the pause before the bot's move. */
function hurry() {
  const wait = setTimeout;
  window.setTimeout = (then) => wait(then);
}

test('at each level White starts, colours alternate and the board faces the player', async () => {
  const player = await visit();
  let previous;
  for (const level of ['Easy', 'Medium', 'Hard']) {
    await player.reload();
    await player.newGame(level);
    await player.sees('#scoreboard', `Bot · ${level}`);
    await player.sees('#headline', /Your move/);
    const color = await player.color();
    assert.notEqual(color, previous);
    assert.equal(await player.bottom(), color);
    assert.equal((await player.moves()).length, color === 'white' ? 0 : 1);
    previous = color;
    await player.playAnyMove();
    await player.press('Resign');
    await player.press('Resign');
  }
  await player.newGame('Easy');
  await player.newGame('Easy');
  assert.deepEqual(await player.counts(), [12, 12]);
  const [score, board] = ['#scoreboard', '.board'].map((part) => player.page.locator(part));
  assert.ok((await score.boundingBox()).y < (await board.boundingBox()).y);
  assert.deepEqual(await player.statistics(), { Easy: [0, 0, 1], Medium: [0, 0, 1], Hard: [0, 0, 1] });
});

test('the first colour is random', async () => {
  const player = await visit({ prepare: () => location.host && localStorage.clear() });
  const seen = new Set();
  for (let visits = 0; visits < 30 && seen.size < 2; visits++) {
    seen.add(await player.color());
    await player.reload();
  }
  assert.equal(seen.size, 2);
});

test('a whole game against the bot counts once, whatever is reloaded', async () => {
  const player = await visit({ saves: savedGame({ level: 'hard' }), prepare: hurry });
  do {
    await player.playAnyMove();
    await player.sees('#headline', /Your move|win|Draw/);
  } while ((await player.page.locator('#status.over').count()) === 0);
  await player.sees('#status', /The bot wins\s*White has no (pieces|move) left/);
  assert.ok((await player.moves()).length > 20);
  assert.equal(await player.bottom(), 'white');
  assert.deepEqual(await player.statistics(), { Hard: [0, 0, 1] });
  await player.reload();
  await player.newGame('Easy');
  await player.reload();
  assert.deepEqual(await player.statistics(), { Hard: [0, 0, 1] });
});

test('wins and draws are counted for their level', async () => {
  const winner = await visit({ saves: savedGame({ level: 'easy', fen: 'W:W22:B18' }) });
  await winner.tap(22, 13);
  await winner.sees('#status', /You win/);
  assert.deepEqual(await winner.statistics(), { Easy: [1, 0, 0] });

  const saves = savedGame({ level: 'medium', fen: 'W:WK32:BK1', quietPlies: 59 });
  const drawer = await visit({ saves });
  await drawer.tap(32, 28);
  assert.deepEqual(await drawer.statistics(), { Medium: [0, 1, 0] });
});

test('a game from a set-up position does not count', async () => {
  const player = await visit({ fen: 'W:W22:B18' });
  await player.tap(22, 13);
  await player.sees('#status', /White wins/);
  assert.deepEqual(await player.statistics(), {});
});

test('giving up a game in which one has moved is a loss, after a warning', async () => {
  const player = await visit({ saves: savedGame({ level: 'easy', moves: ['22-18', '12-16'] }) });
  await player.newGame('Hard');
  await player.sees('dialog', /counts as a loss/);
  await player.press('Cancel');
  assert.deepEqual(await player.moves(), ['22-18', '12-16']);
  assert.deepEqual(await player.statistics(), {});
  await player.newGame('Hard');
  await player.press('Give up');
  await player.sees('#scoreboard', 'Bot · Hard');
  assert.deepEqual(await player.statistics(), { Easy: [0, 0, 1] });
});

test('the move comes from the worker, and a page closed meanwhile resumes', async () => {
  const player = await visit({ saves: savedGame({ level: 'hard' }) });
  await player.page.evaluate(() => {
    Worker.prototype.postMessage = () => (window.asked = true);
  });
  await player.tap(22, 18);
  await player.page.waitForFunction(() => window.asked);
  await player.tap(21);
  await player.sees('#status', /The bot is thinking…\s*It is the bot’s turn/);
  const later = await player.page.context().newPage();
  await player.page.close();
  player.page = later;
  await player.open();
  await player.sees('#headline', /Your move/);
  const moves = await player.moves();
  assert.deepEqual([moves.length, moves[0]], [2, '22-18']);
  assert.equal(later.workers().length, 1);
});

test('the bot still plays where its worker fails', async () => {
  const prepare = () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (data) {
      if (data.path[0] === 'botReply') window.spoilt = data.argumentList[0].value = 'not a turn';
      postMessage.call(this, data);
    };
  };
  const player = await visit({ saves: savedGame({ level: 'hard' }), prepare });
  await player.tap(22, 18);
  await player.sees('#headline', /Your move/);
  assert.equal((await player.moves()).length, 2);
  assert.ok(await player.page.evaluate(() => window.spoilt));
});
