import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from './player.js';
import { START } from './saves.js';

/** The first two reach one position by different orders. Opening 28 begins the third. */
const CLUB = `[White "BORGHETTI Michele"][Black "Mascolo, Luca"][Event "Assoluto"][Round "1"]
1. 22-18 12-16 2. 24-20 8-12 3. 28-24 1-0
[White "Mascolo, Luca"][Black "Niccolò Greco"][Event "Assoluto"][Round "2"]
1. 24-20 12-16 2. 22-18 8-12 3. 28-24 1/2-1/2
[White "Greco N."][Black "Borghetti M."][Event "Sociale"]
1. 21-17 12-15 2. 23-19 0-1
`;
const TRANSPOSED = 'W:W18,20,21,23,25-32:B1-7,9-12,16';

async function keep(player, pdn = CLUB) {
  if (await player.page.locator('#game').isVisible()) await player.press('My games');
  await player.choose('club.pdn', pdn);
  await player.press('Keep all in my games');
  await player.sees('.message', /added|storage/);
  return player;
}

async function kept(player, summary) {
  await player.myGames();
  await player.sees('.summary', summary);
}

test('a file is kept once, however it is laid out and whatever is edited meanwhile', async () => {
  const player = await keep(await visit(), CLUB + CLUB);
  await player.sees('.message', '3 games added to your games; 3 there already.');
  await kept(player, 'My games: 3 games');
  await player.page.getByRole('button', { name: 'Sociale' }).click();
  await player.page.waitForSelector('#study');
  await player.tap(22, 19);
  await player.goBack('#games');
  await player.page.reload();
  await keep(player, `${CLUB.replaceAll('\n', '\r\n\r\n')}1. 22-18 9-14 *`);
  await player.sees('.message', '1 game added to your games; 3 there already.');
  await kept(player, 'My games: 4 games, 1 with a fault');
  const { text } = await player.download('Export all');
  assert.ok(text.includes('(1. 22-19)') && text.includes('1. 22-18 9-14 *'));
  await keep(player, text);
  await player.sees('.message', '0 games added');
});

test("notes made in a file's list go to the kept games, before keeping or after", async () => {
  const player = await visit();
  const annotate = async (name, ...squares) => {
    await player.page.getByRole('button', { name }).click();
    await player.page.waitForSelector('#study');
    await player.tap(...squares);
    await player.goBack('#games');
  };
  await player.press('My games');
  await player.choose('club.pdn', CLUB);
  await annotate('Sociale', 22, 19);
  await keep(player);
  await annotate('Round 1', 23, 19);
  await kept(player, 'My games: 3 games');
  const { text } = await player.download('Export all');
  assert.ok(text.includes('(1. 22-19)') && text.includes('(1. 23-19)'), text);
});

test('a game that is deleted under its open board can be kept again', async () => {
  const player = await keep(await visit());
  await player.page.getByRole('button', { name: 'Sociale' }).click();
  await player.press('Explorer');
  await player.press('3 of my games');
  await player.press('Delete all');
  await player.press('Delete');
  await player.sees('.summary', 'No games yet');
  await player.goBack('#study');
  await player.press('Keep in my games');
  await player.sees('.explorer', '1 of my games');
});

test('a finished game is kept with its date, and games are deleted after a question', async () => {
  const player = await visit({ fen: 'W:W22:B18' });
  await player.tap(22, 13);
  await player.press('Review');
  await player.sees('.below', 'In my games');
  await player.goBack('#game');
  await player.page.clock.setFixedTime(new Date('2099-01-01'));
  await player.reload();
  await player.press('Review');
  await player.sees('.below', 'In my games');
  await player.sees('header.coach', /1-0 · 20[2-8]\d\.\d\d\.\d\d/);
  await player.goBack('#game');
  await kept(await keep(player), 'My games: 4 games');
  await player.page.getByRole('button', { name: 'Delete', exact: true }).first().click();
  await player.press('Delete');
  await player.sees('.summary', 'My games: 3 games');
  assert.doesNotMatch((await player.texts('.games'))[0], /Sociale/);
  await player.press('Delete all');
  await player.press('Cancel');
  await player.press('Delete all');
  await player.sees('dialog', '3 games will be deleted');
  await player.press('Delete');
  await player.sees('.summary', 'No games yet');
});

test('games are found by names in any order, event, round, opening, result and position', async () => {
  const player = await visit();
  await player.press('My games');
  await player.choose('club.pdn', CLUB);
  await player.page.getByText('More filters').click();
  for (const [name, value, numbers] of [
    ['Search', 'Borghetti, Michele', '1'],
    ['Search', 'greco - mascolo', '2'],
    ['Player', 'niccolo', '2'],
    ['Player', 'borghetti', '13'],
    ['Event', 'assoluto', '12'],
    ['Round', '2', '2'],
    ['Opening', '28', '3'],
    ['Result', '1-0', '1'],
    ['Position (FEN)', TRANSPOSED, '12'],
  ]) {
    const isList = name === 'Opening' || name === 'Result';
    const control = player.page.getByRole(isList ? 'combobox' : name.startsWith('Search') ? 'searchbox' : 'textbox', {
      name: new RegExp(`^${name.split(' ')[0]}`),
    });
    await control[isList ? 'selectOption' : 'fill'](value);
    await player.sees('.summary', `${numbers.length} found`);
    assert.equal((await player.texts('.ordinal')).join(''), numbers, value);
    await control[isList ? 'selectOption' : 'fill']('');
    await player.sees('.summary', /3 games$/);
  }
});

test("the explorer has the book's moves and the player's, and a tap plays one", async () => {
  const player = await keep(await visit());
  const fetched = [];
  player.page.on('request', (request) => fetched.push(request.url()));
  await player.analyse(START);
  await player.sees('.outlook', /Depth/);
  assert.ok(!fetched.some((address) => address.endsWith('book.bin')));
  await player.press('Explorer');
  await player.page.locator('.known-move .score').nth(6).waitFor();
  for (const name of [/^21-17.* 1 White won 0, 0 drawn, Black won 1/, /^12-15/, /^23-19/]) {
    await player.page.locator('.explorer:not([aria-busy])').getByRole('button', { name }).click();
  }
  await player.sees('.explorer .opening', 'Opening 28');

  await player.analyse(TRANSPOSED);
  await player.press('Explorer');
  await player.sees('.known-move', /28-24.* 2 White won 1, 1 drawn, Black won 0/);
  const pieces = await player.pieces();
  await player.press('2 of my games');
  await player.sees('.summary', '2 found');
  await player.page.locator('.game').first().click();
  await player.sees('header.coach', 'Mascolo, Luca – Niccolò Greco');
  assert.deepEqual(await player.pieces(), pieces);
});

test('without the book the explorer says so, and tries again', async () => {
  const player = await visit({ analysis: START });
  await player.page.route('**/book.bin', (route) => route.abort());
  await player.press('Explorer');
  await player.sees('.explorer', 'The book could not be fetched.');
  await player.page.unrouteAll();
  await player.press('Try again');
  await player.page.waitForSelector('.known-move .score');
});

test('a full store is reported, and what it had stays', async () => {
  const player = await visit();
  const session = await player.page.context().newCDPSession(player.page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(player.url).origin, quotaSize: 500_000 });
  await keep(player);
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(3000))).toString('hex');
  await keep(player, Array.from({ length: 400 }, () => `1. 22-18 {${noise()}} *\n`).join(''));
  await player.sees('.message.problem', 'storage is full');
  await kept(player, 'My games: 3 games');
});

/** Builds the database as a version of the page did. */
function plant(player, { version, games, state, played, reviews }) {
  const build = ([number, records, values, ids, judged]) =>
    new Promise((resolve) => {
      const request = indexedDB.open('draughts', number);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('games', { keyPath: 'id', autoIncrement: true });
        for (const name of ['revision', 'original']) store.createIndex(name, name);
        for (const record of records) store.add(record);
        const other = request.result.createObjectStore('state');
        for (const [name, value] of Object.entries(values)) other.add(value, name);
        if (number < 2) return;
        const finished = request.result.createObjectStore('played');
        for (const [id, keptAs] of Object.entries(ids ?? {})) finished.add(keptAs, id);
        const reviewed = request.result.createObjectStore('reviews', { keyPath: 'key' });
        for (const review of judged ?? []) reviewed.add(review);
      };
      request.onsuccess = () => resolve(request.result.close());
    });
  return player.page.evaluate(build, [version, games, state, played, reviews]);
}

const SAMPLE = JSON.parse(readFileSync(new URL('collection-v1.json', import.meta.url)));

test('a store of version 1 opens whole', async () => {
  const player = await visit();
  await plant(player, SAMPLE);
  await player.press('Analysis');
  assert.equal(await player.tree(), '1.29-25');
  await player.goBack('#game');
  await kept(player, /My games: 3 games, .* drafts?, 1 with a fault/);
  await player.page.getByText('More filters').click();
  await player.page.getByRole('combobox', { name: 'Show' }).selectOption('Only kept games');
  await player.sees('.summary', '3 found');
  const { text } = await player.download('Export those found');
  assert.equal(
    text,
    SAMPLE.games
      .filter(({ draft }) => !draft)
      .map((game) => `${game.text}\n`)
      .join(''),
  );
});

test('a store of version 2 opens whole, with its review and without a finished game that was deleted', async () => {
  const player = await visit();
  await plant(player, JSON.parse(readFileSync(new URL('collection-v2.json', import.meta.url))));
  const deleted = { version: 1, data: { id: '9', text: '1. 22-18 *', undated: '1. 22-18 *' } };
  await player.page.evaluate((note) => localStorage.setItem('draughts:finished-9', note), JSON.stringify(deleted));
  await player.page.route('**/engine_bg.wasm', (route) => route.abort());
  await kept(player, /My games: 1 game$/);
  await player.page.getByRole('button', { name: /Rossi/ }).click();
  await player.sees('.turning-point', '1. 22-18');
  assert.equal(await player.stored('finished-9'), null);
});

test('a store of a later version is left alone', async () => {
  const player = await visit();
  await plant(player, { ...SAMPLE, version: 99 });
  await player.press('My games');
  await player.sees('.message.problem', 'stored by a newer version');
});
