import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { visit } from './player.js';
import { startServer } from './server.js';

const MARKUP = '<img src=x onerror=alert(1)>';

let host;
before(async () => (host = await startServer()));
after(() => host.stop());

const linkOf = (player, name) => player.page.getByRole('textbox', { name }).inputValue();

async function follow(link, options) {
  const player = await visit({ host, ...options });
  await player.page.goto('about:blank');
  await player.page.goto(link);
  return player;
}

/** The maker has White. */
async function invite(clock = 'None', options = {}) {
  const maker = await visit({ host, ...options });
  await maker.press('Play a friend');
  await maker.page.getByRole('radio', { name: 'White' }).check();
  await maker.page.getByRole('textbox', { name: 'Your name' }).fill(MARKUP);
  await maker.page.getByRole('combobox', { name: 'Clock' }).selectOption({ label: clock });
  await maker.press('Make the game');
  return [maker, await linkOf(maker, 'Send this link')];
}

async function seated(clock, options) {
  const [white, link] = await invite(clock, options);
  const black = await follow(link, options);
  await black.page.getByRole('textbox', { name: 'Your name' }).fill('Verdi');
  assert.equal(black.page.url(), link);
  await black.press('Accept');
  return [white, black, link];
}

async function move(player, ...squares) {
  await player.sees('#headline', 'Your move');
  await player.tap(...squares);
}

test('a static host offers no game at a distance', async () => {
  const player = await visit();
  await player.page.waitForLoadState('networkidle');
  assert.doesNotMatch((await player.texts('#coach'))[0], /friend/);
});

test('two friends play, a third watches, and the game ends in My games with a rematch to follow', async () => {
  const [white, black, link] = await seated('9 min + 6 s', { serviceWorkers: 'allow' });
  const late = await follow(link);
  await late.sees('#detail', 'Someone has accepted already');
  await move(white, 22, 18);
  await move(black, 12, 16);
  await late.sees('#remote .moves', '12-16');
  await white.sees('#remote .white .dial.running', /[89]:/);
  await black.sees('#remote .white', MARKUP);
  assert.equal(await black.bottom(), 'black');
  for (const player of [white, late]) assert.doesNotMatch((await player.texts('#remote'))[0], /Review|Analy|PDN/);

  await black.page.reload();
  await black.press('Offer a draw');
  await white.press('Play on');
  await black.press('Resign');
  await black.press('Resign');
  await white.sees('#status.won', 'You win!');
  await black.sees('#status.lost', 'You lose');
  await white.press('Review');
  await white.sees('.below', 'In my games');
  await white.goBack('#remote');
  await white.press('Rematch');
  await black.press('Accept the rematch');
  await move(black, 21, 17);
  await white.sees('#remote .moves', '21-17');
  assert.equal(await white.bottom(), 'black');

  const secret = new URLSearchParams(new URL(link).hash).get('invitation');
  assert.ok(!host.seen.join().includes(secret) && !black.page.url().includes(secret));
});

test('lost answers, a dropped line and a killed server cost no seat and no move', async () => {
  const [white, link] = await invite();
  const black = await follow(link);
  host.lose = /join$/;
  await black.press('Accept');
  host.lose ??= /moves$/;
  await move(white, 22, 18);
  await black.sees('#headline', 'Your move');
  await host.kill();
  await black.tap(12, 16);
  await white.sees('.problem', 'connection is lost');
  await host.start();
  await white.sees('#remote .moves', '12-16');

  await black.page.context().setOffline(true);
  await move(white, 24, 20);
  await black.page.context().setOffline(false);
  await black.sees('#headline', 'Your move');
  assert.deepEqual(await black.moves(), ['22-18', '12-16', '24-20']);
});

test('a game that has ended meanwhile is kept at the next visit, and its maker can delete it', async () => {
  const [white, black] = await seated();
  await move(white, 22, 18);
  await black.sees('#headline', 'Your move');
  await white.goBack('#friend');
  await white.goBack('#game');
  await black.press('Resign');
  await black.press('Resign');
  await black.sees('#status', 'You lose');
  await white.press('Play a friend');
  await white.page.getByRole('button', { name: /Verdi 1-0/ }).click();
  await white.page.getByText('Links, and more').click();
  await white.press('Delete from the server');
  await white.press('Delete');
  await black.sees('main', 'This is not on the server');
  await white.goBack('#game');
  await white.myGames();
  await white.sees('.games', 'Verdi');
});

test('a rematch that is accepted after its offerer has left is on their list', async () => {
  const [white, black] = await seated();
  await move(white, 22, 18);
  await white.press('Resign');
  await white.press('Resign');
  await black.press('Rematch');
  await white.sees('#remote', 'Accept the rematch');
  await black.page.goto('about:blank');
  await white.press('Accept the rematch');
  await black.page.goto(host.url);
  await black.press('Play a friend');
  await black.page.getByRole('button', { name: /^Verdi.*White to move/ }).click();
  await black.sees('#headline', 'Your move');
});

test('two players of an evening who share a browser each keep their seat', async () => {
  const body = JSON.stringify({ players: ['Anna', 'Bruno'] });
  const { id, players } = await (await fetch(`${host.url}api/evenings`, { method: 'POST', body })).json();
  const anna = await follow(`${host.url}#evening=${id}&token=${players[0]}`);
  await anna.sees('#evening', 'against Bruno');
  const other = await anna.page.context().newPage();
  await other.goto(`${host.url}#evening=${id}&token=${players[1]}`);
  await other.getByRole('button', { name: 'Play round 1, against Anna' }).waitFor();
  await anna.page.reload();
  await anna.press('Play round 1, against Bruno');
  await anna.sees('#headline', 'Your move');
});

test('a seat of version 1 opens its game', async () => {
  const post = async (path, body) =>
    (await fetch(`${host.url}api/${path}`, { method: 'POST', body: JSON.stringify(body) })).json();
  const { id, token, invitation } = await post('games', { color: 'white' });
  await post(`games/${id}/join`, { invitation });
  const saves = { [`seat-games-${id}`]: JSON.stringify({ version: 1, data: { token, invitation, changed: 1 } }) };
  await (await follow(`${host.url}#play=${id}`, { saves })).sees('#headline', 'Your move');
});

test("an evening's players come by their links, and all see the boards and the standings", async () => {
  const organiser = await visit({ host });
  await organiser.press('Play a friend');
  await organiser.press('Organise an evening');
  await organiser.page.getByRole('textbox', { name: 'The players' }).fill('Anna\r\nBruno\tB.\n\nCarla\n');
  await organiser.press('Make the evening');
  const lost = await linkOf(organiser, 'Anna');
  await organiser.page.getByRole('button', { name: 'New link' }).first().click();
  await organiser.press('New link');
  await organiser.page.waitForFunction((old) => document.querySelector('.link-field input').value !== old, lost);
  await (await follow(lost)).sees('.problem', 'has been replaced');

  const anna = await follow(await linkOf(organiser, 'Anna'));
  await anna.press('Play round 2, against Bruno B.');
  await move(anna, 22, 18);
  await organiser.sees('.entry', /Anna – Bruno B\..*Black to move/);
  const bruno = await follow(await linkOf(organiser, 'Bruno B.'));
  await bruno.page.getByRole('button', { name: /^Anna – Bruno/ }).click();
  await bruno.press('Resign');
  await bruno.press('Resign');
  await anna.press('The evening');
  await anna.sees('tbody tr', /1\. Anna2100/);
  await organiser.page.getByRole('button', { name: 'Set the result' }).first().click();
  await organiser.press('Confirm');
  await anna.sees('tbody tr', /Carla1010/);
  const { text } = await anna.download('Save all the games as PDN');
  assert.equal(text.match(/\[Round /g).length, 2);
});
