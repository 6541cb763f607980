import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { TWO_MISTAKES, savedGame } from './saves.js';

const review = async (pdn) => (await visit()).study(pdn);
const current = async (player) => (await player.texts('.tree [aria-current]'))[0];

test('a finished game is reviewed, and a draw thrown away is a blunder', async () => {
  const player = await visit({ saves: savedGame({ level: 'easy', fen: 'W:WK22:BK13' }) });
  assert.ok(await player.page.getByRole('button', { name: 'Review' }).isHidden());
  await player.tap(22, 18);
  await player.press('Review');
  await player.press('Next mistake');
  await player.sees('.verdict', /1\. 22-18 Engine: blunder 0-1/);
  await player.sees('header.coach', /Player – Bot · Easy 0-1/);
  await player.sees('.tallies', /White: 0 mistakes, 1 blunder.*Black: 0 mistakes, 0 blunders/);
  const { name, text } = await player.download('Save PDN');
  assert.equal(name, 'Player-Bot-easy.pdn');
  assert.match(text, /1\. 22-18\?\? \{draughts: 0-1\} \{draughts: White's turning point\} \(/);
  await player.goBack('#status.over');
  assert.deepEqual(await player.statistics(), { Easy: [0, 0, 1] });
});

test('the result of a faulty game is not explained by the moves before its fault', async () => {
  const player = await review('1. 22-19 11-15 2. 1-5 0-1');
  await player.page.waitForSelector('.graph');
  assert.deepEqual(await player.texts('.summary'), []);
});

test('a lost game leads to its turning point, or says that it had none', async () => {
  const player = await review('[FEN "W:WK22:BK13"] 1. 22-18 13x22 0-1');
  await player.press('White’s turning point: 1. 22-18');
  await player.sees('.verdict', /22-18 Engine: blunder.*The turning point\. Better was/);
  const early = await review('1. 22-19 11-15 0-1');
  await early.sees('.summary', /^White lost in a level position\.$/);
});

test('each mistake is shown before it is made, with the better move on the board', async () => {
  const player = await review(TWO_MISTAKES);
  await player.page.waitForSelector('.graph');
  const marked = await player.texts('.tree .move:has(.mark)');
  const moves = marked.map((text) => text.replace(/ [?!]+/, ''));
  assert.deepEqual(
    moves.filter((move) => move !== '25-21'),
    ['17-13', '16-20'],
  );
  assert.equal(await player.page.locator('.graph .dot').count(), marked.length);
  for (const [at, move] of moves.entries()) {
    await player.press('Next mistake');
    assert.equal(await current(player), marked[at]);
    const [better] = await player.texts('.verdict .move');
    assert.notEqual(better, move);
    assert.deepEqual(await player.arrows('better'), [better.replace('-', ' ')]);
    assert.deepEqual(await player.arrows('played'), [move.replace('-', ' ')]);
    assert.ok(move.split('-')[0] in (await player.pieces()));
  }
  assert.ok(await player.page.getByRole('button', { name: 'Next mistake' }).isDisabled());
  await player.press('Previous mistake');
  assert.equal(await current(player), marked.at(-2));
});

test('buttons, keys, the list and the graph all go through the moves', async () => {
  const player = await review(TWO_MISTAKES);
  await player.page.waitForSelector('.graph');
  const start = await player.pieces();
  await player.press('Move forward');
  assert.deepEqual([(await player.pieces())[13], await player.arrows('better')], ['w', []]);
  await player.page.keyboard.press('ArrowRight');
  assert.equal(await current(player), '9x18x27');
  await player.page.keyboard.press('End');
  assert.equal((await player.pieces())[6], 'w');
  await player.press('To the start');
  assert.deepEqual(await player.pieces(), start);
  await player.press('9x18x27');
  assert.equal((await player.pieces())[27], 'b');
  await player.page.locator('.graph .dot').last().click();
  assert.match(await current(player), /^16-20 \?/);

  // White is two men down after the first mistake, and level again after the last.
  const heights = await player.page.$$eval('.graph .dot', (dots) => dots.map((dot) => dot.offsetTop));
  assert.ok(heights[0] > heights.at(-1), `${heights}`);
  await player.press('Turn the board');
  assert.equal(await player.bottom(), 'black');
});

test("the saved game keeps the author's notes, and opens again", async () => {
  const player = await review(`[White "Rossi, M."][Black "Dell'Orto/../x"]${TWO_MISTAKES}`);
  await player.page.waitForSelector('.graph');
  const { name, text } = await player.download('Save PDN');
  assert.equal(name, 'Rossi-M-Dell-Orto-x.pdn');
  const flat = text.replaceAll('\n', ' ');
  for (const part of ['"Rossi, M."', '{Città di Forlì}', '17-13?', '(1. 25-21)', '16-20?', '{draughts: ']) {
    assert.ok(flat.includes(part), `${part} in ${text}`);
  }
  await player.goBack('#games');
  await player.choose(name, text);
  await player.page.waitForSelector('.graph');
  assert.equal((await player.texts('.main > .ply button')).length, 5);
});

test('a review is stopped and started again, and the moves can be seen meanwhile', async () => {
  const shuffle = '32-28 1-5 28-32 5-1 '.repeat(500);
  const player = await review(`[FEN "W:W21,22,23,K32:BK1,10,11,12"] ${shuffle} *`);
  await player.page.waitForSelector('progress[value]');
  await player.press('Move forward');
  assert.equal((await player.pieces())[28], 'W');
  await player.press('Stop');
  await player.sees('.progress', /The review is stopped/);
  await player.press('Start again');
  await player.page.waitForSelector('progress[value]');
  await player.goBack('#games');
  await player.engineEnded();
});

test("the author's mark stands beside the engine's, and a reviewed file has one score", async () => {
  const player = await review(TWO_MISTAKES.replace('17-13', '17-13!'));
  await player.press('Next mistake');
  await player.sees('.verdict', /17-13! Engine: blunder/);
  const { text } = await player.download('Save PDN');

  const other = await visit({ locale: 'it' });
  await other.press('Partite');
  await other.page.waitForSelector('#games');
  await other.study(text);
  await other.page.waitForSelector('.graph');
  await other.press('Errore successivo');
  await other.sees('.verdict', /17-13! Motore: errore grave −\d,\d\d/);
  assert.deepEqual(await other.texts('.verdict .comment'), ['<b>troppo</b> presto']);
  assert.equal(await other.page.locator('.verdict .score').count(), 1);
  assert.doesNotMatch(await other.tree(), /draughts|\d\.\d\d(?!-|x)/);
  assert.equal(
    await other.page.locator('.variation.engine').count(),
    await player.page.locator('.variation.engine').count(),
  );
});

test('on a small phone the next mistake has both its board and its verdict in view', async () => {
  const player = await (await visit({ viewport: { width: 320, height: 568 } })).study(TWO_MISTAKES);
  await player.press('Next mistake');
  await player.page.locator('.graph .dot').last().scrollIntoViewIfNeeded();
  await player.press('Next mistake');
  const [board, verdict] = [
    await player.page.locator('.board').boundingBox(),
    await player.page.locator('.verdict').boundingBox(),
  ];
  assert.ok(board.y >= 0 && verdict.y + verdict.height <= 568, `${board.y} ${verdict.y}`);
});

test('a lost game is tried again from its turning point, and does not count twice', async () => {
  const fen = 'W:W17,22,24,25,28,29,32:B1,4,5,8,9,11,16';
  const player = await visit({ saves: savedGame({ level: 'hard', fen, moves: ['17-13', '9x18x27'] }) });
  await player.resign();
  await player.press('Review');
  await player.sees('.turning-point', '1. 17-13');
  const pieces = await player.pieces();
  await player.press('Try again');
  await player.press('Start');
  await player.sees('#status', /Your move.*Does not count/s);
  assert.deepEqual([await player.color(), await player.pieces()], ['white', pieces]);
  assert.deepEqual(await player.statistics(), { Hard: [0, 0, 1] });
});

test('a review says when the engine cannot be had, and tries again', async () => {
  const player = await visit({ saves: savedGame({ level: 'easy', moves: ['22-18', '12-16'] }) });
  await player.page.route('**/engine_bg.wasm', (route) => route.abort());
  await player.resign();
  await player.press('Review');
  await player.sees('.progress', /The engine could not be loaded/);
  await player.page.unrouteAll();
  await player.press('Try again');
  await player.page.waitForSelector('.graph');
  assert.equal((await player.texts('.main > .ply button')).length, 2);
});

/** Keeps the engine from loading until the function returned is called. */
async function holdEngine(player) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await player.page.route('**/engine_bg.wasm', (route) => released.then(() => route.continue()));
  return release;
}

for (const name of ['Save PDN', 'Save to print']) {
  const note = name === 'Save PDN' ? /17-13\?.*draughts: /s : /17-13\?.*<i>\([+−]\d/s;

  test(`${name} during a review waits for it`, async () => {
    const player = await visit();
    const release = await holdEngine(player);
    await player.study(TWO_MISTAKES);
    const file = player.download(name);
    await player.sees('.below', 'Reviewing…');
    release();
    assert.match((await file).text, note);
  });

  test(`${name} has the review of a faulty game, and the text that could not be read`, async () => {
    const player = await review(TWO_MISTAKES.replace('24x6', '24-19 1-5'));
    const { text } = await player.download(name);
    assert.match(text, note);
    assert.match(text, /24-19\s1-5/);
  });
}

test('a review that is stopped while a file waits for it is said to be missing', async () => {
  const player = await visit();
  await holdEngine(player);
  await player.study(TWO_MISTAKES);
  const file = player.download('Save PDN');
  await player.sees('.below', 'Reviewing…');
  await player.press('Stop');
  assert.doesNotMatch((await file).text, /draughts: /);
  await player.sees('.notice', 'the file lacks it');
});

test('a finished review is stored, and is renewed for a file once the main line has changed', async () => {
  const player = await review(TWO_MISTAKES);
  await player.page.waitForSelector('.graph');
  const before = await player.download('Save PDN');
  const release = await holdEngine(player);
  await player.reload();
  assert.equal((await player.download('Save PDN')).text, before.text);
  release();
  await player.press('To the end');
  await player.press('Delete');
  await player.download('Save PDN');
  await player.page.waitForSelector('.graph');
});
