// Installs the package away from the checkout, and uses it in each way. $PACKAGE names a source
// other than the built tarball, such as a git URL.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { filesIn } from '../../draughts-web/tests/host.js';
import { open, sees } from './site.js';

const ROOT = resolve(import.meta.dirname, '../..');
const folder = mkdtempSync(join(tmpdir(), 'draughts-'));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: 'utf8' });
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const write = (name, text) => writeFileSync(join(folder, name), text);

const manual = ['docs/programmers/javascript.md', 'draughts-js/README.md']
  .map((path) => readFileSync(join(ROOT, path), 'utf8'))
  .join('');
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

before(() => {
  write('package.json', '{ "type": "module" }');
  const source = process.env.PACKAGE ?? `./${run('npm', 'pack', '--ignore-scripts', '--silent', ROOT).trim()}`;
  run('npm', 'install', '--no-audit', '--silent', source);
});

after(() => rmSync(folder, { recursive: true }));

test("the manual's examples run in Node.js", () => {
  const output = examples.map((code) => run(process.execPath, '--input-type=module', '--eval', code)).join('');
  for (const part of ["[ '22x13' ]", 'a capture is compulsory', '1/2-1/2', 'Rossi', 'plies: 11'])
    assert.ok(output.includes(part), part);
});

test('the rules can be required, and the elements imported, on a server', () => {
  const code = "require('italian-draughts/elements'); console.log(new (require('italian-draughts').Game)().turn)";
  assert.equal(run(process.execPath, '--no-warnings', '--input-type=commonjs', '--eval', code), 'white\n');
});

test('they pass a strict type check, in which a wrong call fails', () => {
  const wrong = `import { Bot } from 'italian-draughts/bots';
    import 'italian-draughts/elements';
    document.createElement('dama-board').game.legalMoves()[0].route.join();
    document.createElement('dama-board').addEventListener('move', (event) => event.detail.fen.trim());
    // @ts-expect-error
    new Bot('expert');`;
  const names = [...examples, wrong].map((code, at) => (write(`example-${at}.ts`, code), `example-${at}.ts`));
  assert.equal(run(tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', ...names), '');
});

test('a bundler needs no settings for the elements or the engine', async () => {
  write(
    'index.html',
    '<dama-game>1. 22-18 *</dama-game><output></output><script type="module" src="main.js"></script>',
  );
  write(
    'main.js',
    `import 'italian-draughts/elements';
    import { Engine } from 'italian-draughts/engine';
    new Engine().choose('B:W17:B9,10,K32').then((move) => (document.querySelector('output').value = 'plays ' + move));`,
  );
  run(tool('vite'), 'build', '--base=./', '--logLevel=error');
  const page = await open('', { files: Object.fromEntries(filesIn(pathToFileURL(join(folder, 'dist')))) });
  await Promise.all([sees(page, '22-18'), sees(page, 'plays 9-13')]);
});

test('the engine is bundled for Node.js', () => {
  write(
    'server.js',
    examples.find((code) => code.includes('new Engine')),
  );
  run(tool('rolldown'), 'server.js', '--platform=node', '--dir=server');
  assert.match(run(process.execPath, 'server/server.js'), /plies: 11/);
});
