import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { visit } from './player.js';

const PROBLEMS = `Due <b>per</b> una
Bianco: pedine 28, 31
Nero: pedine 18, 20
28-23, 20x27; 31x13.

Senza soluzione
W:W27,30:B18,20

Doppia
W:WK1,K3,16:B6,K10,14
1-5 1-0
`;

async function open(name, options) {
  const player = await visit(options);
  await player.press('Learn');
  await player.page.getByRole('button', { name }).click();
  return player;
}

test('a newcomer is offered the course, whose progress is saved, and a player is not', async () => {
  const player = await visit();
  await player.press('Take the course');
  await player.page.getByRole('button', { name: '1. Moving' }).click();
  await player.tap(22, 18);
  await player.press('Next');
  await player.tap(24, 20);
  await player.sees('.prompt', 'Black answered 1-5');
  await player.tap(20, 16);
  await player.sees('.prompt.wrong', 'it is not the task');
  await player.press('Try again');
  await player.press('Hint');
  await player.sees('.prompt', 'Play from 20 to 15');
  await player.drag(20, 15);
  await player.reload();
  await player.goBack('#learn');
  await player.sees('#learn li .primary', /Moving 2\/3/);
  await player.goBack('#game');
  await player.press('Two players');
  await player.tap(22, 18);
  assert.equal(await player.page.locator('#welcome').count(), 0);
});

test('a broken rule and a bad move are explained on the board', async () => {
  const player = await open('Take the most pieces');
  await player.tap(24);
  await player.sees('.prompt.wrong', 'you must take the most pieces');
  assert.deepEqual(await player.squares('.movable'), [22]);
  await player.goBack('#learn');
  await player.page.getByRole('button', { name: 'Formation' }).click();
  await player.tap(29, 25);
  await player.sees('.prompt.wrong', 'nobody behind it');
  await player.page.waitForSelector('[data-square="26"][data-piece="b"]');
});

test('an ending is played against the tables, which tell a move that lets the win go', async () => {
  const player = await open('Three kings against two');
  await player.tap(11, 6);
  await player.sees('.prompt.wrong', 'can no longer be beaten');
  await player.press('Try again');
  while (await player.page.locator('.prompt.solving').count()) {
    await player.press('Hint');
    await player.sees('.prompt', 'Play from');
    await player.tap(...(await player.arrows('better'))[0].split(' ').map(Number));
    await player.page.waitForSelector('.prompt:is(.solving, .solved, .wrong)');
  }
  await player.sees('.prompt.solved', /Black has no (pieces|move) left/);
});

test('a practice game warns, hints, takes back, is saved, and does not count', async () => {
  const player = await open('Practice game');
  await player.press('Hint');
  await player.sees('.prompt', 'Play from');
  await player.tap(24, 20);
  await player.sees('.prompt', 'Your move');
  const saved = JSON.parse(await player.stored('practice-game'));
  saved.data.game = { ...saved.data.game, start: 'W:W22,32:B1,14', moves: [] };
  await player.page.evaluate((text) => localStorage.setItem('draughts:practice-game', text), JSON.stringify(saved));
  await player.reload();
  const pieces = await player.pieces();
  await player.tap(22, 18);
  await player.sees('.prompt', /22-18 loses a piece.*14x21/);
  assert.deepEqual(await player.pieces(), pieces);
  await player.press('Play it anyway');
  await player.page.waitForSelector('#practice [data-square="21"][data-piece="b"]');
  await player.press('Take back');
  assert.deepEqual(await player.pieces(), pieces);
  assert.equal(await player.stored('statistics'), null);
});

test('a refuted solution goes neither into a link nor onto a worksheet', async () => {
  const coach = await open('A coach’s exercises');
  await coach.press('Paste problems');
  await coach.page.getByRole('textbox').fill('W:W20,24:B11,12\n20-15, 11x20; 24x8.');
  await coach.press('Add');
  await coach.sees('#exercises li', 'The solution fails');
  await coach.press('Copy link');
  await coach.sees('#exercises .remarks', 'their solutions fail: 1.');
  await coach.press('Worksheet');
  await coach.sees('dialog .problem', 'their solutions fail: 1.');
  assert.equal(await coach.page.getByRole('button', { name: 'Save', exact: true }).count(), 0);
});

test('a coach makes a set, which is checked, printed, and solved from its link', async () => {
  const coach = await open('A coach’s exercises');
  await coach.press('Paste problems');
  await coach.page.getByRole('textbox').fill(PROBLEMS);
  await coach.press('Add');
  await coach.sees('.remarks', '3 exercises are added');
  await coach.sees('#exercises li:nth-child(1)', 'Proved');
  await coach.sees('#exercises li:nth-child(3)', 'Second solution: 3-7');
  await coach.sees('#exercises li:nth-child(2)', '27-22 18x27 30x23x16');
  await coach.press('Remove exercise 3');
  await coach.press('Remove');
  await coach.page.getByRole('textbox', { name: 'The name of the set' }).fill('Tiri <i>');
  await coach.press('Worksheet');
  assert.match((await coach.download('Save')).text, /Tiri &lt;i&gt;.*1\. Due &lt;b&gt;.*Answers.*27-22/s);
  await coach.page.reload();
  await coach.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await coach.press('Copy link');
  const link = await coach.page.evaluate(() => window.copied);

  const pupil = await visit();
  await pupil.page.goto(link.slice(0, -9));
  await pupil.sees('.problem', 'cut short');
  await pupil.page.goto(link);
  await pupil.sees('h1:visible', 'Tiri <i>');
  await pupil.tap(28, 23);
  await pupil.page.waitForSelector('.prompt.solving');
  await pupil.drag(31, 13);
  await pupil.press('Next');
  await pupil.tap(30, 26);
  await pupil.sees('.prompt.wrong', 'It is met by');
  await pupil.reload();
  await pupil.press('Solution');
  await pupil.page.waitForSelector('.prompt.solved');
  await pupil.press('My result');
  await pupil.sees('dialog', /1 of 2 solved unaided.*Unaided: 1.*Solution shown: 2/);
});

test('a line that is played on the study board becomes an exercise', async () => {
  const player = await visit({ analysis: 'W:W28,31:B18,20' });
  await player.tap(28, 23, 20, 27);
  await player.drag(31, 13);
  await player.press('Make an exercise');
  await player.sees('#exercises li', 'White to move and win. 28-23 20x27 31x22x13');
});

test('each screen fits a small phone, and passes axe in Italian', async () => {
  const player = await visit({ locale: 'it-IT', viewport: { width: 320, height: 600 } });
  const check = async (selector) => {
    await player.page.waitForSelector(selector);
    await player.page.evaluate(axe.source);
    const faults = await player.page.evaluate(async () => [
      ...(await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
    ]);
    assert.deepEqual(faults, [], selector);
  };
  await player.press('Impara');
  await check('#learn');
  for (const [name, selector] of [
    ['Il tiro', '#lesson'],
    ['allenamento', '#practice'],
  ]) {
    await player.page.getByRole('button', { name }).click();
    await check(selector);
    await player.page.goBack();
  }
  await player.press('Esercizi dell’istruttore');
  await player.press('Incolla problemi');
  await player.page.getByRole('textbox').fill(PROBLEMS);
  await player.press('Aggiungi');
  await check('#exercises .check.problem');
  await player.press('Prova da allievo');
  await check('#homework');
});
