import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startHost } from './host.js';
import { visit } from './player.js';
import { START, savedGame } from './saves.js';

/** Visits a host of the test's own, and waits until the site is kept. */
async function install(t, base) {
  const host = await startHost(base);
  t.after(host.stop);
  const player = await visit({ host, serviceWorkers: 'allow', saves: savedGame({ level: 'hard' }) });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, player };
}

/** The site as a later build would be: another version, with another title. */
function nextVersion(files) {
  const revise = (text) =>
    text
      .replaceAll(/(index|en-game)-(?=[\w-]{8}\.js)/g, '$1-next')
      .replaceAll(/(revision"?:["`])(?=[0-9a-f]{32})/g, '$1next')
      .replace('title = Italian draughts', 'title = Next');
  const isText = (path) => /\.(js|html)$/.test(path);
  return new Map([...files].map(([path, bytes]) => [revise(path), isText(path) ? revise(`${bytes}`) : bytes]));
}

async function goOffline({ host, player }) {
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send('Network.clearBrowserCache');
  host.stop();
}

for (const base of ['/', '/games/dama/']) {
  test(`after one visit to ${base} the game works offline`, async (t) => {
    const { host, player } = await install(t, base);
    assert.deepEqual(host.missed, []);
    await goOffline({ host, player });
    await player.reload();
    await player.tap(22, 18);
    await player.sees('#headline', /Your move/);
    assert.equal((await player.moves()).length, 2);
    assert.equal(player.page.workers().length, 1);
    await player.page.goto(`${player.url}index.html?fen=W:W22:B1`);
    await player.sees('#headline', /White to move/);
  });
}

test('a copy that fails to store is tried again, and the page says how it stands', async (t) => {
  const host = await startHost();
  t.after(host.stop);
  const whole = host.files;
  host.files = new Map([...whole].filter(([path]) => !path.endsWith('icon-512.png')));
  const player = await visit({ host, serviceWorkers: 'allow' });
  await player.sees('#offline', /Does not work offline yet/);
  host.files = whole;
  await player.sees('#offline', /^Works offline/);
  await goOffline({ host, player });
  await player.reload();
  await player.sees('#offline', /^Works offline/);
});

test('a copy that the browser has dropped is stored again', async (t) => {
  const { host, player } = await install(t);
  await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await player.reload();
  await player.sees('#offline', /^Works offline/);
  await goOffline({ host, player });
  await player.reload();
});

test('Master, reviews, puzzles and analysis work offline without having been opened', async (t) => {
  const { host, player } = await install(t);
  await goOffline({ host, player });
  await player.reload();
  await player.newGame('Master');
  await player.playAnyMove();
  await player.sees('#headline', /Your move/);
  await player.resign();
  await player.press('Review');
  await player.page.waitForSelector('.graph');
  await player.goBack('#game');
  await player.press('Puzzles');
  await player.sees('.prompt', /Find the only move/);
  await player.analyse(START);
  await player.sees('.outlook', /Depth \d+/);
});

test('the book is no part of the offline copy until the explorer has needed it', async (t) => {
  const { host, player } = await install(t);
  const hasBook = async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().some(({ url }) => url.endsWith('/book.bin'));
  };
  assert.equal(await player.page.evaluate(hasBook), false);
  await player.analyse(START);
  await player.press('Explorer');
  await player.page.waitForSelector('.known-move .score');
  await goOffline({ host, player });
  await player.reload();
  await player.page.waitForSelector('.known-move .score');
});

test('the endgame tables join the offline copy once an ending has needed them', async (t) => {
  const { host, player } = await install(t);
  const hasTables = async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().some(({ url }) => url.endsWith('/endings.bin'));
  };
  assert.equal(await player.page.evaluate(hasTables), false);
  await player.analyse('W:W25,K29,K32:BK20,K21');
  await player.sees('.outlook', /Draw Exact result/);
  await goOffline({ host, player });
  await player.reload();
  await player.sees('.outlook', /Draw Exact result/);
});

test('small endings are exact even if the tables were never fetched', async (t) => {
  const { host, player } = await install(t);
  await goOffline({ host, player });
  await player.analyse('W:WK29,K32:BK1');
  await player.sees('.outlook', /Exact result/);
});

test('a page that was open during an update still finds its own coach', async (t) => {
  const { host, player } = await install(t);
  host.files = nextVersion(host.files);
  await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await player.sees('[role=alert]', /A new version/);
  await goOffline({ host, player });
  await player.press('Analysis');
  await player.sees('.outlook', /Depth \d+/);
});

test('the coach is no part of the first load', async () => {
  const { page } = await visit({ saves: savedGame({ level: 'hard' }) });
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.ok(fetched.some((name) => name.endsWith('.wasm')));
  assert.deepEqual(
    fetched.filter((name) => /coach|engine|screen|\/it-/.test(name)),
    [],
  );
});

test('with no service worker, the engine is fetched in the background all the same', async () => {
  const { page } = await visit({ prepare: () => delete Navigator.prototype.serviceWorker });
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.endsWith('engine_bg.wasm')),
  );
  assert.match(await page.textContent('#offline'), /Does not work offline in this browser/);
});

test('a new version replaces the cached one, and the game goes on', async (t) => {
  const { host, player } = await install(t);
  await player.tap(22, 18);
  await player.page.evaluate(() => caches.open('another site'));
  host.files = nextVersion(host.files);
  await player.reload();
  await player.sees('[role=alert]', /A new version/);
  await goOffline({ host, player });
  await player.press('Reload');
  await player.sees('h1', 'Next');
  await player.sees('#moves', '22-18');
  await player.sees('#offline', /^Works offline/);
  const { names, addresses } = await player.page.evaluate(async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return { names: await caches.keys(), addresses: stored.flat().map(({ url }) => url) };
  });
  assert.ok(names.includes('another site'));
  assert.deepEqual(
    addresses.filter((address) => address.includes('/index') && !address.includes('next')),
    [],
  );
});

test('an update that arrives incomplete leaves the old version working', async (t) => {
  const { host, player } = await install(t);
  host.files = nextVersion(host.files);
  assert.ok(host.files.delete([...host.files.keys()].find((path) => path.includes('index-next'))));
  await player.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== 'redundant') {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
  });
  await goOffline({ host, player });
  await player.reload();
  assert.equal(await player.page.title(), 'Italian draughts');
});

test('the manifest makes the page installable', async (t) => {
  const { host, player } = await install(t);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const { display, icons, start_url: start } = JSON.parse(data);
  assert.deepEqual([display, new URL(start, host.url).href], ['standalone', host.url]);
  for (const size of [192, 512]) {
    const png = host.files.get(icons.find(({ sizes }) => sizes === `${size}x${size}`).src);
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [size, size]);
  }
});
