import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { builtSite } from './host.js';

const BUILD = fileURLToPath(new URL('../build', import.meta.url));

test('one command builds the site and serves it on loopback', async (t) => {
  const env = { ...process.env, DRAUGHTS_HOME: mkdtempSync(join(tmpdir(), 'draughts-')) };
  const server = spawn(BUILD, ['--serve', '0'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill() && rmSync(env.DRAUGHTS_HOME, { recursive: true }));
  const said = once(createInterface(server.stdout), 'line');
  const [line] = await Promise.race([said, once(server, 'exit')]);
  const [url] = String(line).match(/http:\/\/127\.0\.0\.1:\d+\//) ?? assert.fail('no address');
  assert.deepEqual(await (await fetch(`${url}server.json`)).json(), { games: true });
  for (const [path, bytes] of [...builtSite()].filter(([name]) => name !== 'server.json')) {
    assert.deepEqual(Buffer.from(await (await fetch(url + path)).arrayBuffer()), bytes, path);
  }
  assert.match((await fetch(`${url}?fen=W:W22:B1`)).headers.get('content-type'), /^text\/html/);
  assert.equal((await fetch(`${url}missing`)).status, 404);
});

test('without the WebAssembly target, the build says how to get it', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'draughts-'));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'rustc'), `#!/bin/sh\necho '${folder}/absent'\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync(BUILD, { env, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
});

test('a bad argument is a usage error', () => {
  for (const args of [['--watch'], ['--serve', 'eighty'], ['--serve', '65536']]) {
    assert.equal(spawnSync(BUILD, args).status, 2, args.join(' '));
  }
});
