import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { open, pieces, sees, tap } from './site.js';

const NOTED = '[White "Rossi"][Black "Neri"] 1. 22-18 {il <b>centro</b>} (1. 22-19 11-15) 10-14 1-0';
const GAME = `<dama-game><script type="text/plain">${NOTED}</script></dama-game>`;
const PUZZLE = '<dama-puzzle fen="W:W20,24:B11,12" solution="20-15 {il tiro} 11x20 24x8"></dama-puzzle>';
const ALL = `<dama-board arrows="22-18" highlight="11"></dama-board><dama-board playable></dama-board>${GAME}${PUZZLE}`;

test('a diagram has its arrows and marks, says its position, and fetches no reader', async () => {
  const page = await open(
    '<dama-board fen="B:W22,K30:B1" arrows="22-18 1x10x17 30-2" highlight="5, 6" bottom="black" numbers></dama-board>',
  );
  const picture = page.getByRole('img');
  assert.equal(
    await picture.getAttribute('aria-label'),
    'Diagram. White: 22, king on 30. Black: 1. Black to move. Arrows: 22 to 18; 1 to 10 to 17; 30 to 2. Marked squares: 5, 6.',
  );
  assert.deepEqual(
    await Promise.all(['.piece', 'path', '.named', '.number'].map((part) => picture.locator(part).count())),
    [3, 3, 2, 32],
  );
  assert.deepEqual(
    page.asked.filter((address) => /pdn|bots|engine/.test(address)),
    [],
  );
  await page.locator('dama-board').evaluate((board) => board.setAttribute('fen', 'W:W22:B1'));
  await page.getByRole('img', { name: 'White: 22. Black: 1.' }).waitFor();
});

test('two boards keep their own games, name a broken rule, and store nothing', async () => {
  const page = await open('<dama-board playable></dama-board><dama-board playable fen="W:W22,32:B18"></dama-board>');
  const [first, second] = await page.locator('dama-board').all();
  await page.evaluate(() => addEventListener('move', ({ detail }) => (window.played = `${detail.move} ${detail.fen}`)));
  await tap(second, 32);
  await sees(second, 'A capture is compulsory.');
  await tap(first, 22, 18);
  await tap(second, 22, 13);
  await sees(second, 'White wins');
  assert.equal(await page.evaluate(() => window.played), '22x13 B:W13,32:B');
  assert.equal(await first.evaluate((board) => board.game.moves.join()), '22-18');
  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    await indexedDB.databases(),
    history.state,
  ]);
  assert.deepEqual(stored, [0, 0, '', [], null]);
});

test('a bot answers, and starts if it has the first move', async () => {
  const page = await open('<dama-board bot="hard" fen="B:W17:B9,10,K32" bottom="white"></dama-board>');
  await sees(page, 'White has no move left.');
});

test('a finger taps and drags', async () => {
  const page = await open('<dama-board playable></dama-board>', { hasTouch: true });
  for (const square of [22, 18]) await page.locator(`[data-square="${square}"]`).tap();
  await page.locator('[data-square="12"]').dragTo(page.locator('[data-square="16"]'), { steps: 4 });
  assert.equal(await page.locator('dama-board').evaluate((board) => board.game.moves.join()), '22-18,12-16');
});

test('a game is stepped through by buttons, keys and its list, and its notes stay text', async () => {
  const page = await open(GAME + GAME);
  const [game, other] = await page.locator('dama-game').all();
  await sees(game.locator('.tree'), 'il <b>centro</b>');
  await game.getByRole('button', { name: 'Move forward' }).click();
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await sees(game.getByRole('status'), 'Black played 11 to 15.');
  assert.deepEqual([(await pieces(game))[19], (await pieces(other))[19]], ['w', undefined]);
  await game.getByRole('button', { name: '10-14' }).click();
  assert.equal((await pieces(game))[14], 'b');
  await page.keyboard.press('Home');
  assert.deepEqual(await pieces(game), await pieces(other));
});

test('printed text is read, even where an editor has turned its line ends into tags', async () => {
  const page = await open(
    '<dama-game ply="last"><p>Il tiro del nonno<br>B: pedine 20, 24; N: pedine 11, 12</p><p>20-15, 11x20; 24x8.</p></dama-game>',
  );
  await sees(page.locator('.title'), 'Il tiro del nonno');
  assert.deepEqual(await pieces(page), { 8: 'w' });
});

test('a file of several games offers each, and shows a faulty one with its place', async () => {
  const files = { 'club.pdn': Buffer.from(`[White "Niccolò"] 1. 21-17 *\n\n1. 22-17 *\n\n${NOTED}`, 'latin1') };
  const page = await open('<dama-game src="club.pdn"></dama-game><dama-game src="club.pdn" number="3"></dama-game>', {
    files,
  });
  const [all, third] = await page.locator('dama-game').all();
  await sees(all.locator('.title'), 'Niccolò – Black');
  await sees(third.locator('.title'), 'Rossi – Neri');
  await all.getByRole('combobox').selectOption({ index: 1 });
  await sees(all.getByRole('alert'), 'Line 3, column 4: 22-17 is not legal.');
});

test('a problem gives nothing away, and is solved after a wrong try', async () => {
  const page = await open(PUZZLE);
  const puzzle = page.locator('dama-puzzle');
  await sees(puzzle, 'Find the best move.');
  const shown = () => puzzle.evaluate(({ shadowRoot }) => shadowRoot.getHTML());
  assert.doesNotMatch(await shown(), /20-15|24x|tiro|data-route|named/);
  await page.evaluate(() => addEventListener('solved', ({ detail }) => (window.solved = detail)));
  await tap(puzzle, 20, 16);
  await sees(puzzle, 'Not 20-16');
  assert.doesNotMatch(await shown(), /20-15|24x|tiro|data-route|named/);
  await puzzle.getByRole('button', { name: 'Try again' }).click();
  await tap(puzzle, 20, 15);
  await sees(puzzle, 'Black answered 11x20.');
  await tap(puzzle, 24, 15, 8);
  await sees(puzzle, 'Solved, but not unaided');
  assert.deepEqual(await page.evaluate(() => window.solved), { flawless: false });
});

test('what a webmaster gets wrong is said in place', async () => {
  for (const [element, message] of [
    ['<dama-board fen="W:W33:B1"></dama-board>', 'square 33 is outside 1-32 (column 4)'],
    ['<dama-board arrows="22-40"></dama-board>', '“arrows” has squares from 1 to 32'],
    ['<dama-board bot="expert"></dama-board>', 'one of: easy, medium, hard'],
    ['<dama-game></dama-game>', 'There is no game here.'],
    ['<dama-game src="missing.pdn"></dama-game>', 'missing.pdn could not be fetched'],
    ['<dama-puzzle fen="W:W22:B1"></dama-puzzle>', 'The problem has no solution'],
    ['<dama-puzzle fen="W:W22:B1" solution="22-17"></dama-puzzle>', '22-17 is not legal'],
  ]) {
    await sees((await open(element)).getByRole('alert'), message);
  }
});

test('the language is that of the element, of its page, or of the visitor', async () => {
  const page = await open('<dama-board playable></dama-board><dama-board playable lang="en"></dama-board>', {
    lang: 'it',
  });
  await Promise.all([sees(page, 'Muove il Bianco'), sees(page, 'White to move')]);
  await sees(await open(PUZZLE, { lang: 'de', locale: 'it-CH' }), 'Trova la mossa migliore.');
});

test("a site's styles do not reach the elements, nor theirs the site", async () => {
  const looks = async (styles) => {
    const page = await open(`<style>${styles}</style><p class="frame">Text</p>${GAME}`);
    await sees(page, 'Rossi');
    const style = (part) =>
      part.evaluate((node) =>
        ['font', 'color', 'letterSpacing', 'textTransform', 'padding'].map((name) => getComputedStyle(node)[name]),
      );
    return { site: await style(page.locator('p.frame')), move: await style(page.locator('.move').first()) };
  };
  const [plain, loud] = [
    await looks(''),
    await looks(
      'html { font-size: 40px } * { color: red; letter-spacing: 3px; text-transform: uppercase } button { padding: 30px }',
    ),
  ];
  assert.deepEqual(loud.move, plain.move);
  assert.equal(plain.site.at(-1), '0px');
});

for (const scheme of ['light', 'dark']) {
  test(`axe-core finds nothing on a ${scheme} site, and nothing is wider than a phone`, async () => {
    const page = await open(`<style>html { color-scheme: ${scheme}; background: Canvas }</style>${ALL}`, {
      viewport: { width: 320, height: 600 },
    });
    await Promise.all([sees(page, 'Rossi'), sees(page, 'Find the best move.')]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test("the manual's page works as it stands, with the one classic script", async () => {
  const manual = readFileSync(new URL('../../docs/programmers/elements.md', import.meta.url), 'utf8');
  const files = {
    'dama.js': readFileSync(new URL('../dist/dama.js', import.meta.url)),
    'index.html': manual.match(/```html\n(.*?)```/s)[1],
  };
  const page = await open('', { files });
  await page.locator('.board').nth(3).waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.equal(page.asked.filter((address) => address.endsWith('.js')).length, 1);
});

test('every module works from a plain script, the engine in its worker', async () => {
  const page = await open('', { script: '' });
  const found = await page.evaluate(async () => {
    const [{ Game }, { Bot }, { GameTree }, { Engine }] = await Promise.all(
      ['rules', 'bots', 'pdn', 'engine'].map((name) => import(`./dama/${name}.js`)),
    );
    const { lines } = await new Engine().analyse(new Game('W:W25,K29,K32:BK20,K21'));
    return [`${new Bot('easy').choose(new GameTree('1. 22-18 11-14').game())}`, lines[0].score];
  });
  assert.deepEqual(found, ['18x11', { kind: 'draw' }]);
});

test('they take their width in a float, a flex item or a cell, and never more than there is', async () => {
  const board = '<dama-board></dama-board>';
  const body = `<div style="float:left">${board}</div><div style="clear:both;display:flex"><div>${board}</div></div>
    <table><tr><td>${GAME}</table><figure style="float:right;margin:0">${board}<figcaption>1</figcaption></figure>`;
  const widths = async (width) => {
    const page = await open(`<style>body{margin:0}table{border-spacing:0}td{padding:0}</style>${body}`, {
      viewport: { width, height: 800 },
    });
    await sees(page, '22-18');
    return page.locator('dama-board, dama-game').evaluateAll((all) => all.map((each) => each.offsetWidth));
  };
  assert.deepEqual(await widths(1200), [400, 400, 720, 400]);
  assert.deepEqual(await widths(320), [320, 320, 320, 320]);
});

test("a site editor's lists, tables and headings read as lines", async () => {
  const page = await open(`<dama-game><ol><li>22-18 11-14</li><li>18x11 6x15</li></ol></dama-game>
    <dama-game><table><tr><td>22-18</td><td>11-14</td></tr><tr><td>18x11</td><td>6x15</td></tr></table></dama-game>
    <dama-puzzle><h3>Tiro 1</h3><ul><li>W:W20,24:B11,12</li><li>Soluzione: 20-15 11x20</li><li>24x8</li></ul></dama-puzzle>
    <dama-puzzle fen="W:W20,24:B11,12">20-15 11x20 24x8</dama-puzzle>`);
  for (const game of await page.locator('dama-game').all()) await game.getByRole('button', { name: '6x15' }).waitFor();
  for (const puzzle of await page.locator('dama-puzzle').all()) {
    await tap(puzzle, 20, 15);
    await puzzle.locator('[data-square="20"][data-piece="b"]').waitFor();
  }
  assert.equal((await page.locator('dama-puzzle .title').innerText()).trim(), 'Tiro 1');
});

test('an attribute that is set to its own value changes nothing', async () => {
  const page = await open('<dama-board playable bottom="white"></dama-board>');
  await tap(page, 22, 18);
  const moves = await page.locator('dama-board').evaluate(async (board) => {
    board.setAttribute('bottom', 'white');
    await new Promise(requestAnimationFrame);
    return board.game.moves.join();
  });
  assert.equal(moves, '22-18');
});

test("the classic script reads the same in any page's encoding", () => {
  assert.ok(readFileSync(new URL('../dist/dama.js', import.meta.url)).every((byte) => byte < 128));
});
