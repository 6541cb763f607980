import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, TWO_MISTAKES } from './saves.js';

const BALLOT_28 = '1. 21-17 12-15 2. 23-19';
const CLUB = `[White "Rossi"][Black "Verdi"][Round "3"][Date "2005.04.12"] ${BALLOT_28} 8-12 1-0
[White "Verdi"][Black "Rossi"][Date "2020.01.01"] ${BALLOT_28} 9-13 3. 19x12 8x15 1-0
[White "Neri"][Black "Rossi"] ${BALLOT_28} 1/2-1/2
`;

async function withGames(pdn = CLUB, options = {}) {
  const player = await visit(options);
  await player.myGames();
  await player.choose('club.pdn', pdn);
  await player.press('Keep all in my games');
  await player.sees('.message', 'added');
  await player.goBack('#game');
  return player;
}

async function ballot28(player) {
  await player.press('Prepare');
  await player.page.getByRole('button', { name: /^28 / }).click();
  await player.page.waitForSelector('.known-move .score');
}

const isInView = (player, selector) =>
  player.page.$$eval(selector, (all) =>
    all.map((it) => it.getBoundingClientRect()).every(({ top, bottom }) => top >= 0 && bottom <= innerHeight),
  );

test('the ballots are listed by table, with a verdict and the results under my name', async () => {
  const player = await withGames();
  await player.press('Prepare');
  await player.sees('.entry', /^6 .*Black should win/);
  assert.equal((await player.texts('.entry')).length, 174);
  await player.page.getByRole('textbox', { name: 'My name' }).fill('rossi');
  await player.sees('.entry', /^28 .*As White: 1 won, 0 drawn, 0 lost.*As Black: 0 won, 1 drawn, 1 lost/);
  await player.page.getByRole('radio', { name: 'A', exact: true }).check();
  assert.equal((await player.texts('.entry')).length, 40);
});

test('on a phone the board and every move are in view, and the games can be narrowed', async () => {
  const player = await withGames(CLUB, { viewport: { width: 375, height: 667 } });
  await ballot28(player);
  assert.equal((await player.texts('button.known-move')).length, 7);
  assert.ok(await isInView(player, '#study .board, .known-move'));
  await player.sees('.known-move.losing', '9-13');
  await player.sees('.known-move.ended', 'White won 0, 1 drawn');
  await player.sees('.explorer', '3 of my games');
  await player.press('Filter');
  await player.page.getByRole('textbox', { name: 'Player' }).fill('rossi');
  await player.page.getByRole('combobox', { name: 'Their colour' }).selectOption('black');
  await player.page.getByRole('textbox', { name: 'From the year' }).fill('2010');
  await player.press('Apply');
  await player.sees('.explorer', '1 of my games');
  await player.page.getByRole('button', { name: '1 of my games' }).dblclick();
  await player.sees('.summary', '1 found');
  assert.equal(await player.page.locator('dialog, #study').count(), 0);
});

test('what a row shows is found, and the search goes on into the explorer', async () => {
  const player = await withGames();
  await player.myGames();
  for (const [words, summary] of [
    ['turno 3', '1 found'],
    ['Opening 28 1-0', '2 found'],
    ['neri', '1 found'],
  ]) {
    await player.page.getByRole('searchbox').fill(words);
    await player.sees('.summary', summary);
  }
  await player.press('Explore these');
  await player.sees('.explorer', /neri.*1 of my games/);
});

test('a later visit answers from the index, which follows what has changed since', async () => {
  const many = Array.from({ length: 80 }, (_, at) => `[White "Socio ${at}"] 1. 22-18 *\n`).join('');
  const player = await withGames(many);
  await player.study('[White "Ultimo"] 1. 21-17 *');
  await player.press('Keep in my games');
  await player.sees('.below', 'In my games');
  const later = await player.newTab();
  await later.myGames();
  await later.sees('.summary', '81 games');
  await later.page.getByRole('searchbox').fill('socio');
  await later.press('Delete those found');
  await later.press('Delete');
  await later.sees('.summary', '1 game · none found');
  const last = await player.newTab();
  await last.myGames();
  await last.sees('.summary', /: 1 game$/);
});

test("an opponent's games are reviewed in the background, and the reviews are kept", async () => {
  const player = await withGames(`${CLUB}[White "Rossi"][Black "Gialli"]${TWO_MISTAKES}`);
  await player.press('Prepare');
  await player.press('Opponents');
  await player.press('Rossi 4 games');
  await player.sees('.ballots', /^28 .*As Black: 0 won, 1 drawn, 1 lost/);
  await player.sees('.reviewed', '0 of 4');
  await player.press('Review these games');
  await player.goBack('#prepare');
  await player.press('Rossi 4 games');
  await player.sees('.reviewed', '4 of 4');
  await player.page.route('**/engine_bg.wasm', (route) => route.abort());
  await player.page.reload();
  await player.page.getByRole('button', { name: /Lost by 2… 9-13/ }).click();
  await player.sees('.verdict', '9-13');
});

async function addAsBlack(player, what) {
  await player.press('Repertoire');
  await player.page.getByRole('radio', { name: 'As Black' }).check();
  await player.page.getByRole('radio', { name: what }).check();
  await player.press('Save');
}

async function blackRepertoire(player) {
  await player.press('Repertoire');
  await player.page.getByRole('radio', { name: 'As Black' }).check();
}

test('a line from the board is judged, and can be taken out again', async () => {
  const player = await visit();
  await ballot28(player);
  await player.page.locator('.known-move.losing').click();
  await addAsBlack(player, 'Add the line to here');
  await player.sees('.verdict', '4 moves are added');
  await player.press('Move back');
  await player.sees('.known-move', /9-13★/);
  await player.goBack('#prepare');
  await blackRepertoire(player);
  await player.sees('.flaws', /2\. 23-19 9-13.*Better was/);
  await player.sees('.gaps', /9-13 3\. 19x12/);
  await player.page.locator('.flaws .entry').click();
  await player.page.waitForSelector('#study');
  await addAsBlack(player, 'Take out 9-13');
  await player.goBack('#prepare');
  await player.sees('.workload', '0 new');
});

test('lines from a file are drilled, remembered, and backed up', async () => {
  const player = await visit();
  await player.press('Prepare');
  await blackRepertoire(player);
  await player.choose('mine.pdn', `${BALLOT_28} 8-12 3. 28-23 11-14 *`);
  await player.sees('#prepare', '6 moves are added');
  await player.press('Drill');
  await player.sees('.prompt', 'What is your move?');
  await player.tap(10, 13);
  await player.sees('.prompt', 'Your repertoire has 8-12');
  await player.tap(8, 12);
  await player.sees('#drill .aside', '28-23');
  await player.tap(11, 14);
  await player.press('Next line');
  await player.sees('.prompt', /Nothing is due.*The next position is due/);

  await player.goBack('#prepare');
  await player.goBack('#game');
  await player.myGames();
  const { text } = await player.download('Back up everything');
  const other = await visit();
  await other.page.clock.setFixedTime(Date.now() + 3_600_000);
  await other.drop('backup.json', text);
  await other.sees('.message', 'restored');
  await other.goBack('#game');
  await other.press('Prepare');
  await blackRepertoire(other);
  await other.sees('.workload', '2 due · 0 new');
});

test('a link carries the whole game, the move and the side of the board', async () => {
  const player = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await player.study('[White "Niccolò"] 1. 22-18 {<b>centro</b>} 10-14 (1... 12-16 2. 18-14) *');
  await player.press('Turn the board');
  await player.page.locator('.tree .move', { hasText: '12-16' }).first().click();
  await player.press('Copy link');
  await player.sees('.verdict', 'copied');
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const other = await visit();
  await other.page.goto(link);
  await other.sees('header.coach', 'Niccolò');
  await other.sees('.tree', '<b>centro</b>');
  assert.deepEqual([await other.pieces(), await other.bottom()], [await player.pieces(), 'black']);
  await other.page.goto(link.slice(0, -9));
  await other.sees('.notice', 'The link is damaged or cut short.');
});

test('the study board explains a bad FEN in view, and goes back to the start in one tap', async () => {
  const player = await visit({ analysis: 'W:WK31,K32:BK2', viewport: { width: 1280, height: 720 } });
  await player.sees('.line', 'in 33');
  assert.equal(await player.page.locator('.line').first().locator('.move').count(), 33);
  await player.page.getByRole('textbox', { name: 'FEN' }).fill('W:W33:B1');
  await player.page.keyboard.press('Enter');
  await player.sees('#fen-problem', '33');
  assert.ok(await isInView(player, '#fen-problem'));
  await player.press('Starting position');
  await player.page.waitForSelector('[data-square="21"][data-piece]');
  assert.equal(Object.keys(await player.pieces()).length, 24);
});

test('set-up begins from the position shown, and offers the one that was left', async () => {
  const player = await visit({ analysis: START });
  await player.press('Set up');
  await player.press('Clear');
  await player.tap(22);
  await player.goBack('#study');
  await player.press('Set up');
  await player.page.waitForSelector('#set-up');
  assert.equal(Object.keys(await player.pieces()).length, 24);
  await player.press('Go back to the unfinished set-up');
  assert.deepEqual(await player.pieces(), { 22: 'w' });
});

test('a long note is shown whole, and a mistyped move has its candidates', async () => {
  const player = await visit();
  await player.myGames();
  await player.press('Paste games');
  await player.page.getByRole('textbox').fill(`{${'Una nota lunga. '.repeat(60)}} 1. 22-19 11-15 2. l9-14 10x19 *`);
  await player.page.getByRole('button', { name: 'Open', exact: true }).click();
  await player.sees('dialog .named', '14');
  await player.page.getByRole('button', { name: '19-14' }).click();
  await player.press('Open');
  await player.sees('.verdict', 'Una nota lunga');
  assert.ok(await player.page.$eval('.verdict', (card) => card.scrollHeight <= card.clientHeight));
});
