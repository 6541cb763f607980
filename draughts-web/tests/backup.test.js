import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { visit } from './player.js';
import { START, TWO_MISTAKES, savedGame } from './saves.js';

const SAMPLE = readFileSync(new URL('../../draughts-app/tests/backups/v1.json', import.meta.url), 'utf8');
const CLUB = '[White "Rossi"][Black "Neri"] 1. 22-18 12-16 1-0\n[White "Verdi"][Black "Bruni"] 1. 21-17 12-15 0-1\n';

async function atTheGames(player) {
  if (await player.page.locator('#game').isVisible()) await player.press('My games');
  await player.page.waitForSelector('#games');
  return player;
}

async function restore(player, text, message = /backup is restored/) {
  await (await atTheGames(player)).choose('backup.json', text);
  await player.sees('.message', message);
}

async function keep(player, pdn, message = /added/) {
  await (await atTheGames(player)).choose('club.pdn', pdn);
  await player.press('Keep all in my games');
  await player.sees('.message', message);
}

async function showGames(player, summary) {
  await player.myGames();
  await player.sees('.summary', summary);
}

/** Opens one of the listed games, does something to it, and comes back once that is stored. */
async function edit(player, name, change) {
  await player.page.getByRole('button', { name }).click();
  await player.page.waitForSelector('#study');
  await change();
  await player.page.waitForFunction(() => !history.state.screens[1].place.unsaved);
  await player.goBack('#games');
}

const backUp = async (player) => (await player.download('Back up everything')).text;

test('a backup takes everything to another device, and restoring it again changes nothing', async () => {
  const phone = await visit({
    saves: { ...savedGame({ level: 'easy', moves: ['22-18', '12-16'] }), ...savedGame({ id: 2, moves: ['24-20'] }) },
  });
  await phone.resign();
  await phone.setOption('Square numbers', true);
  await phone.press('Analysis');
  await phone.page.waitForSelector('#study');
  await phone.tap(21, 17);
  await phone.goBack('#game');
  await keep(phone, CLUB);
  const backup = await backUp(phone);

  const laptop = await visit();
  await restore(laptop, backup, '4 games added or updated.');
  await restore(laptop, backup, '0 games added or updated; 4 there already.');
  await laptop.sees('.summary', 'My games: 3 games');
  await laptop.goBack('#game');
  assert.deepEqual(await laptop.statistics(), { Easy: [0, 0, 1] });
  assert.match(await laptop.stored('settings'), /"square_numbers":true/);
  await laptop.press('Two players');
  assert.deepEqual(await laptop.moves(), ['24-20']);
  await laptop.analyse(START);
  assert.equal(await laptop.tree(), '1.21-17');
  await laptop.goBack('#game');
  await laptop.press('My games');
  await laptop.sees('.summary', 'My games: 3 games');
});

test('a backup of version 1 is restored whole, beside what the device has', async () => {
  const player = await visit({
    saves: {
      ...savedGame({ level: 'hard', id: 3, moves: ['22-18', '12-16'] }),
      ...savedGame({ id: 2, moves: ['24-20'] }),
    },
  });
  await player.resign();
  await player.page.route('**/engine_bg.wasm', (route) => route.abort());
  await player.drop('backup.json', SAMPLE);
  await player.sees('.message', /restored: 3 games added.*1 unfinished game went to My games/);
  await player.sees('.summary', 'My games: 4 games, 1 draft, 1 with a fault');
  await edit(player, /Rossi/, () => player.sees('.turning-point', '1. 22-18'));
  await player.goBack('#game');
  assert.deepEqual(await player.moves(), ['22-19', '11-15', '19-14']);
  assert.deepEqual(await player.statistics(), { Hard: [1, 2, 4], 'Master 2': [0, 4, 5] });
  await player.press('Two players');
  assert.deepEqual(await player.moves(), ['24-20']);
});

test('a game that goes on differently on two devices is kept with both its endings', async () => {
  const phone = await visit({ saves: savedGame({ moves: ['22-18', '12-16'] }) });
  const laptop = await visit({ saves: savedGame({ moves: ['22-18', '10-14'] }) });
  await laptop.press('Two players');
  await phone.press('Two players');
  await phone.resign();
  await restore(laptop, await backUp(await atTheGames(phone)), '1 game added');
  await laptop.goBack('#game');
  await laptop.resign();
  await laptop.press('My games');
  await laptop.sees('.summary', 'My games: 2 games');
});

test('a damaged or newer backup changes nothing', async () => {
  const player = await visit();
  const { games, ...rest } = JSON.parse(SAMPLE);
  await restore(player, SAMPLE.slice(0, -40), 'damaged or cut short');
  await restore(player, JSON.stringify({ ...rest, games, version: 2 }), 'from a newer version');
  await restore(player, JSON.stringify({ ...rest, games: [...games, { text: 7 }] }), 'damaged or cut short');
  await player.sees('.summary', 'No games yet');
  assert.equal(await player.stored('statistics'), null);
});

test('a later backup updates a game, an earlier one leaves it, and two real versions both stay', async () => {
  const [phone, laptop] = [await visit(), await visit()];
  await keep(phone, CLUB);
  const earlier = await backUp(phone);
  await restore(laptop, earlier);
  await edit(phone, /Rossi/, () => phone.tap(22, 19));
  await restore(laptop, await backUp(phone), '1 game added or updated; 1 there already');
  await restore(laptop, earlier, '0 games added');
  await keep(laptop, CLUB, '0 games added');
  await showGames(laptop, 'My games: 2 games');

  await edit(phone, /Verdi/, () => phone.tap(23, 19));
  await edit(laptop, /Verdi/, () => laptop.tap(24, 20));
  await restore(laptop, await backUp(phone), '1 game added');
  await laptop.sees('.summary', 'My games: 3 games');
  const [theirs, ours] = await laptop.texts('.difference');
  assert.match(theirs, /23-19/);
  assert.match(ours, /24-20/);
});

test('after an export is imported, the original file doubles no game, however it was edited', async () => {
  const file = `${CLUB}[White "Gialli"] 1. 22-18 9-14 *\n`;
  const phone = await visit();
  await keep(phone, file);
  await edit(phone, /Rossi/, () => phone.tap(22, 19));
  await edit(phone, /Verdi/, async () => {
    await phone.press('To the end');
    await phone.press('Delete');
  });
  await edit(phone, /Gialli/, () => phone.tap(10, 14));
  await showGames(phone, /My games: 3 games$/);
  const { text } = await phone.download('Export all');
  // A game that was only added to is written as plainly as ever, so older exports are recognised too.
  assert.equal(text.match(/EditedFrom/g).length, 2);
  await keep(phone, text, '0 games added');

  const laptop = await visit();
  await keep(laptop, text, '3 games added');
  await keep(laptop, file, '0 games added to your games; 3 there already');
  await keep(laptop, CLUB.replace('12-16', '12-16 {by another hand}'), '1 game added');
});

test('two faulty games with no tags are still two after an export', async () => {
  const phone = await atTheGames(await visit());
  for (const pdn of ['22-18 9-14', '21-17 9-14']) {
    await phone.study(pdn);
    await phone.press('Keep in my games');
    await phone.sees('.below', 'In my games');
    await phone.goBack('#games');
  }
  await showGames(phone, 'My games: 2 games, 2 with a fault');
  const { text } = await phone.download('Export all');
  await keep(phone, text, '0 games added to your games; 2 there already');
  await keep(await visit(), text, '2 games added');
});

test('a review travels with the backup', async () => {
  const phone = await (await visit()).study(TWO_MISTAKES);
  await phone.page.waitForSelector('.graph');
  await phone.goBack('#games');
  const laptop = await visit();
  await laptop.page.route('**/engine_bg.wasm', (route) => route.abort());
  await restore(laptop, await backUp(phone));
  await laptop.study(TWO_MISTAKES);
  await laptop.page.waitForSelector('.graph');
});

test('a backup takes a seat on the server to another device', async () => {
  const seat = JSON.stringify({ version: 1, data: { token: 'secret', changed: 1 } });
  const phone = await visit();
  await phone.page.evaluate((text) => localStorage.setItem('draughts:seat-games-abc', text), seat);
  await keep(phone, CLUB);
  const laptop = await visit();
  await restore(laptop, await backUp(phone));
  assert.equal(await laptop.stored('seat-games-abc'), seat);
});
