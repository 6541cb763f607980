// An installed copy of an earlier release, which $OLD_SITE holds, updates itself to this one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { builtSite, filesIn, startHost } from '../host.js';
import { visit } from '../player.js';
import { savedGame } from '../saves.js';

test('it updates itself, keeps all that it stored, and works offline again', async (t) => {
  const host = await startHost('/dama/', filesIn(pathToFileURL(process.env.OLD_SITE)));
  t.after(host.stop);
  const player = await visit({
    host,
    serviceWorkers: 'allow',
    saves: savedGame({ level: 'easy', moves: ['22-18', '12-16'] }),
  });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.resign();
  await player.press('Two players');
  await player.tap(24, 20);
  const hasGames = (await player.page.getByRole('button', { name: 'My games' }).count()) > 0;
  if (hasGames) {
    await player.study('[White "Rossi"] 1. 21-17 {mia} *');
    await player.press('Keep in my games');
    await player.sees('.below', 'In my games');
    await player.goBack('#games');
    await player.goBack('#game');
  }

  host.files = builtSite();
  await player.reload();
  await player.sees('[role=alert]', /A new version/);
  host.stop();
  await player.press('Reload');
  await player.page.waitForSelector('#page [data-piece]');
  await player.sees('#offline', /^Works offline/);
  assert.deepEqual([await player.moves(), await player.statistics()], [['24-20'], { Easy: [0, 0, 1] }]);
  await player.press('My games');
  await player.sees('.summary', `My games: ${hasGames ? 2 : 1} game`);
  const names = await player.page.evaluate(() => caches.keys());
  assert.deepEqual(
    names.filter((name) => !/ (files|data)$/.test(name)),
    [],
  );
});
