// The main flows, in the browsers other than Chromium.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { startHost } from '../host.js';
import { savedGame } from '../saves.js';
import { BROWSERS, launch } from './driver.js';

const RELEASED = new URL('../../../draughts-app/tests/saves/v1/', import.meta.url);

/** White gives two men away. */
const LOST = savedGame({ level: 'hard', fen: 'W:W17,22,24,25,28,29,32:B1,4,5,8,9,11,16', moves: ['17-13', '9x18x27'] });

for (const [name, browser] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let host;
    let player;
    before(async () => {
      host = await startHost();
      player = await launch(browser);
    });
    after(async () => {
      host.stop();
      await player?.close();
    });

    test('a game is played by taps and drags, survives a reload, and ends', async () => {
      await player.open(host, { query: '?fen=W:W30,32:B6,14,22' });
      await player.tap(30, 26);
      await player.drag(22, 29);
      await player.reload();
      assert.deepEqual(await player.texts('#moves span'), ['30-26', '22x29']);
      await player.press('Draw', 'We agree');
      await player.find('#status', /drawn by agreement/);
    });

    test('the saves of the first release open', async () => {
      const saves = readdirSync(RELEASED).map((file) => [
        file.replace('.json', ''),
        readFileSync(new URL(file, RELEASED), 'utf8'),
      ]);
      await player.open(host, { saves: Object.fromEntries(saves) });
      await player.find('#status', /White resigned/);
      await player.press('Against the bot', 'Statistics');
      assert.deepEqual(await player.texts('#moves span'), ['22-19', '11-15', '19-14']);
      await player.find('tr', /Hard123/);
      assert.deepEqual(await player.texts('.notice'), []);
    });

    test('Master answers in a tournament game, whose clock runs', async () => {
      await player.open(host);
      await player.press('New game');
      await player.click('.choice', /Master/);
      await player.click('.choice', /Tournament/);
      await player.press('Start');
      await player.find('.side', /Master 1/);
      await player.playAnyMove();
      await player.find('#headline', /Your move/);
      await player.find('.dial.running', /3:5\d/);
      await player.reload();
      await player.find('.dial.running', /3:[2-5]\d/);
    });

    test('a review finds the turning point, from which the game is tried again', async () => {
      await player.open(host, { saves: LOST });
      await player.press('Resign', 'Resign', 'Review');
      await player.find('.turning-point', /1\. 17-13/);
      await player.press('Try again', 'Start');
      await player.find('#headline', /Your move/);
      await player.find('[data-square="17"][data-piece]');
    });

    test('a study outlasts a reload, is kept, and counts in the explorer', async () => {
      await player.open(host);
      await player.press('Analysis');
      await player.find('#study');
      await player.tap(22, 18, 10, 14);
      await player.run(() => setTimeout(() => location.reload()));
      await player.driver.wait(() => player.run(() => performance.getEntriesByType('navigation')[0].type === 'reload'));
      await player.find('.tree [aria-current]', /10-14/);
      await player.press('Keep in my games');
      await player.find('.below button', /In my games/);
      await player.press('Move back', 'Explorer');
      await player.find('.known-move:has(.score):has(.shares)', /10-14/);
      await player.press('1 of my games');
      await player.find('.game', /22-18 10-14/);
    });

    test('a puzzle gives its hints, and is solved with them', async () => {
      await player.open(host);
      await player.press('Puzzles', 'Hint');
      while ((await (await player.find('.prompt:is(.solving, .solved)')).getText()).search('Solved') < 0) {
        await player.press('Hint', 'Hint');
        const arrow = await player.find('.arrows path');
        await player.tap(...(await arrow.getAttribute('data-route')).split(' '));
      }
      await player.find('.prompt', /Solved, but not unaided/);
    });

    test('the game and the engine work offline', async () => {
      await player.open(host, { saves: savedGame({ level: 'master-1' }) });
      await player.find('#offline', /^Works offline/);
      host.stop();
      await player.reload();
      await player.tap(22, 18);
      await player.find('#moves li', /22-18\s+\d/);
    });
  });
}
