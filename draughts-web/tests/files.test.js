import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from './player.js';
import { TWO_MISTAKES } from './saves.js';

const CLUB = `[Event "Città di Forlì"]
[White "Niccolò"]
[Black "D’Amico"]
[Result "1/2-1/2"]
1. 22-18 11-15 1/2-1/2

[White "Bianchi"]
[Black "Neri"]
1. 21-17 {perché?} 0-1
`;

async function atTheFiles() {
  const player = await visit();
  await player.press('My games');
  await player.page.waitForSelector('#games');
  return player;
}

test('files as people save them read like clean ones', async () => {
  const player = await atTheFiles();
  const windows = CLUB.replaceAll('\n', '\r\n');
  const files = {
    'clean.pdn': CLUB,
    'marked.pdn': `\ufeff${windows}`,
    'utf-16.pdn': Buffer.from(`\ufeff${windows}`, 'utf16le'),
    'utf-16-be.pdn': Buffer.from(`\ufeff${CLUB}`, 'utf16le').swap16(),
    'windows-1252.pdn': Buffer.from(windows.replace('’', '\x92'), 'latin1'),
    'old-mac.txt': CLUB.replaceAll('\n', '\r'),
    'word.txt': `Torneo sociale\n\n${CLUB.replace(/"(.*)"/g, '“$1”').replace('22-18', '22–18')}`,
  };
  for (const [name, content] of Object.entries(files)) {
    await player.choose(name, content);
    await player.sees('.summary', `${name}: 2 games`);
    const title = name === 'word.txt' ? 'Torneo sociale · ' : '';
    assert.deepEqual(
      await player.texts('.games button'),
      [`1 Niccolò – D’Amico ½-½ ${title}Città di Forlì · 1 move`, '2 Bianchi – Neri 0-1 1 move'],
      name,
    );
  }
  await player.page.getByRole('button', { name: 'Bianchi' }).click();
  await player.page.waitForSelector('#study [data-piece]');
  await player.press('To the end');
  await player.sees('.verdict', /1\. 21-17.*perché\?/);
});

test('a fault is shown with its line, and the games around it can still be reviewed', async () => {
  const player = await atTheFiles();
  await player.choose('club.pdn', `1. 22-18 *\n\n[White "x"]\n1. 22-19 11-15\n2. 19-14 9-13 *\n\n${CLUB}`);
  await player.sees('.summary', 'club.pdn: 4 games, 1 with a fault');
  await player.sees('.fault', 'Line 5, column 10 9-13 is not legal. A capture is compulsory.');
  assert.deepEqual(await player.texts('.fault code'), ['2. 19-14 9-13 *']);
  await player.page.getByRole('button', { name: 'Niccolò' }).click();
  await player.sees('.tree', '22-18');
  await player.goBack('.fault');
  assert.match(await player.page.evaluate(() => document.activeElement.textContent), /Niccolò/);
});

test('pasted names and comments stay text', async () => {
  const player = await atTheFiles();
  const markup = '<img src=x onerror=alert(1)>';
  await player.press('Paste games');
  await player.page.getByRole('textbox').fill(`[White "${markup}"]${TWO_MISTAKES}`);
  await player.press('Open');
  await player.sees('header.coach', markup);
  await player.sees('.verdict', 'Città di Forlì');
  await player.press('Move forward');
  await player.sees('.verdict', '<b>troppo</b> presto');
  assert.equal(await player.page.locator('main img, h1 img, .comment *, .tree i *').count(), 0);
  await player.goBack('#games');
  await player.sees('.games', markup);
});

test('printed games are pasted as they are, and a doubt shows both readings', async () => {
  const player = await atTheFiles();
  await player.press('Paste games');
  await player.page
    .getByRole('textbox')
    .fill(
      '22-18, 11-14 (a); X, 6x15, patta.\n(a) Anche 10-14.\n\n1) 22-18, 11-14, 2) X, X\n\n' +
        'Bianco: pedina 22 - Nero: pedina 1. Muove il Nero: 1-5, 22-18',
    );
  await player.press('Open');
  await player.sees('.games', 'two readings: 6x15, or 7x14');
  const [first, last] = await player.texts('.game:not(.fault)');
  assert.match(first, /½-½ .*2 moves Line 2: 10-14 is mentioned, and not played./);
  assert.match(last, /^3 /);
});

test('a problem is listed and found by its title and task, with the moves that it only mentions', async () => {
  const player = await atTheFiles();
  await player.press('Paste games');
  await player.page
    .getByRole('textbox')
    .fill(
      'Il tiro del nonno\nB: pedine 20, 24; N: pedine 11, 12\nIl Bianco muove e vince.\n20-15 (idea 24-20), 11x20; 24x8.',
    );
  await player.press('Open');
  await player.sees('.games .mention', 'Line 4: 24-20 is mentioned, and not played.');
  await player.sees('.games b', 'Il tiro del nonno');
  await player.page.getByRole('button', { name: 'Il Bianco muove e vince' }).click();
  await player.sees('header.coach', 'Il tiro del nonno Il Bianco muove e vince');
});

test('a long file is listed a part at a time, and can be searched', async () => {
  const player = await atTheFiles();
  const games = Array.from({ length: 2000 }, (_, at) => `[White "Socio ${at + 1}"] 1. 22-18 *\n`);
  await player.choose('archive.pdn', `${games.join('')}${CLUB}1. 22-17 *`);
  await player.sees('.summary', '2003 games, 1 with a fault');
  const listed = () => player.page.locator('.games li').count();
  const page = await listed();
  await player.press('Show more');
  await player.page.locator('.games li').nth(page).waitFor();
  assert.equal(await listed(), 2 * page);
  await player.page.getByRole('searchbox').fill('forli NICCOLO');
  await player.sees('.summary', '· 1 found');
  assert.deepEqual(await player.texts('.games .ordinal'), ['2001']);
  await player.page.getByRole('searchbox').fill('');
  await player.page.getByText('More filters').click();
  await player.page.getByRole('checkbox', { name: 'Only the faults' }).check();
  await player.sees('.games .place', 'Line 2010, column 4');
  assert.equal(await listed(), 1);
});

test('an empty file or a picture is no file of games, and a film is too large', async () => {
  const player = await atTheFiles();
  const picture = readFileSync(new URL('../public/icons/icon-512.png', import.meta.url));
  for (const [name, content] of [
    ['empty.pdn', ''],
    ['icon.png', picture],
  ]) {
    await player.choose('club.pdn', CLUB);
    await player.sees('.summary', '2 games');
    await player.choose(name, content);
    await player.sees('.message.problem', `${name}: This is not a file of games.`);
    assert.equal((await player.texts('.games li')).length, 2);
  }
  await player.drop('film.mp4', 51e6);
  await player.sees('.message.problem', 'film.mp4: the file is over 50 MB');
});

test('a pasted game outlasts a photo, chosen or dropped, and is offered again after another file', async () => {
  const player = await atTheFiles();
  const text = '[White "Rossi"] 1. 22-18 *';
  await player.press('Paste games');
  await player.page.getByRole('textbox').fill(text);
  await player.press('Open');
  await player.page.waitForSelector('#study');
  await player.drop('photo.jpg', 2000);
  await player.sees('.notice', 'photo.jpg: This is not a file of games.');
  await player.press('Dismiss');
  await player.sees('header.coach', 'Rossi');
  await player.goBack('#games');
  await player.choose('photo.png', readFileSync(new URL('../public/icons/icon-512.png', import.meta.url)));
  await player.sees('.message.problem', 'photo.png');
  await player.page.reload();
  await player.sees('.summary', 'Pasted text: 1 game');
  await player.choose('club.pdn', CLUB);
  await player.sees('.summary', 'club.pdn');
  await player.press('Paste games');
  assert.equal(await player.page.getByRole('dialog').getByRole('textbox').inputValue(), text);
});

test('a file is dropped on any screen, and is still open after a reload', async () => {
  const player = await visit();
  await player.drop('club.pdn', CLUB);
  await player.page.getByRole('button', { name: 'Bianchi' }).click();
  await player.page.waitForSelector('#study');
  await player.drop('other.pdn', `${CLUB}1. 22-18 *`);
  await player.sees('.summary', 'other.pdn: 3 games');
  await player.page.reload();
  await player.sees('.summary', 'other.pdn: 3 games');
  await player.goBack('#study');
  await player.sees('header.coach', 'Bianchi – Neri');
});

test('pasted text outlasts a tap outside, and its fault is selected and mended', async () => {
  const player = await atTheFiles();
  const area = player.page.getByRole('dialog').getByRole('textbox');
  const text = '{Forlì 😀} 1. 22-18 11-14 2. 23-20 6x15 *';
  await player.press('Paste games');
  await area.fill(text);
  await player.page.waitForSelector('dialog:not(.deaf)');
  await player.page.mouse.click(2, 2);
  await area.waitFor({ state: 'detached' });
  await player.press('Paste games');
  assert.equal(await area.inputValue(), text);
  await player.page.getByRole('button', { name: 'Open', exact: true }).click();
  await player.sees('dialog .problem', '23-20 is not legal. A capture is compulsory.');
  assert.equal(await area.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), '23-20');
  assert.match(
    await player.page.getByRole('dialog').getByRole('img').getAttribute('aria-label'),
    /^W:W18,21,23.*,12,14$/,
  );
  await player.page.getByRole('button', { name: '18x11' }).click();
  await player.press('Open');
  await player.sees('.tree', '2.18x11 6x15');
});

test('a game with a doubtful move is found by its names, and opens with the candidates', async () => {
  const player = await atTheFiles();
  await player.choose('club.pdn', `${CLUB}[Bianco "STIRA Leo"][Round "6"][FEN "W:W22:B10,11,18,19"] 2. 22x6 0-1`);
  await player.page.getByRole('searchbox').fill('Leo, Stira');
  await player.sees('.summary', '· 1 found');
  await player.page.getByRole('button', { name: /STIRA Leo – Black.*Round 6/ }).click();
  await player.sees('.verdict', '22x6 is ambiguous');
  assert.deepEqual(await player.texts('.candidates button'), ['22x13x6', '22x15x6']);
  await player.page.locator('.candidates button').last().click();
  assert.match(await player.tree(), /^2\.22x15x6.*0-1$/);
});

test('set-ups with no names are told apart', async () => {
  const player = await atTheFiles();
  await player.choose('ballots.pdn', '[FEN "W:W21,22:B1"] *\n[FEN "W:W21,23:B1"] *\n1. 22-18 10-14 2. 21-17 *');
  await player.sees('.summary', '3 games');
  const rows = await player.texts('.game .about');
  assert.deepEqual(rows.slice(0, 2), ['White to move', 'White to move']);
  const [first, second] = await player.page.$$eval('.thumbnail', (all) =>
    all.map((picture) => [...picture.querySelectorAll('.square')].map((square) => square.children.length).join()),
  );
  assert.notEqual(first, second);
  assert.match(rows[2], /^22-18 10-14 21-17 /);
});

test('a game with no moves shows its position', async () => {
  const player = await atTheFiles();
  await player.choose('problem.pdn', '[FEN "B:W21-25:B1-3,K9"] *');
  await player.sees('.verdict', /Starting position.*Black to move/);
  assert.equal((await player.pieces())[9], 'B');
});
