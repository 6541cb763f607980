import { test } from 'node:test';
import { startServer } from '../server.js';
import { BROWSERS, launch } from './driver.js';

test('Firefox and WebKit play each other, across a restart of the server', async (t) => {
  const host = await startServer();
  t.after(() => host.stop());
  const players = [];
  for (const browser of Object.values(BROWSERS)) {
    const player = await launch(browser);
    t.after(() => player.close());
    players.push(player);
  }
  const [white, black] = players;
  await white.open(host);
  await white.press('Play a friend');
  await white.run((radio) => radio.querySelector('input').click(), await white.find('.segments label', /White/));
  await white.press('Make the game');
  await black.driver.get(await white.run((field) => field.value, await white.find('.link-field input')));
  await black.press('Accept');
  await white.find('#headline', /Your move/);
  await white.tap(22, 18);
  await black.find('#headline', /Your move/);
  await host.kill();
  await host.start();
  await black.tap(12, 16);
  await white.find('#moves', /12-16/);
  await white.press('Offer a draw');
  await black.press('Accept the draw');
  await white.find('#status', /drawn by agreement/);
});
