import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';
import { START } from './saves.js';

const NOTED = '[Bianco "Rossi"] {Sociale} 1. 22-18! {il centro} (1. 22-19 $14 11-15 ({o} 1... 10-14)) 10-14 *';
const TREE = 'Sociale 1.22-18! il centro (1.22-19 += 11-15 (o 1…10-14)) 1…10-14';

const pick = (player, name) => player.page.locator('.tree .ply').getByRole('button', { name }).first().click();
const movesOf = ({ text }) => text.split('\n\n')[1].replaceAll('\n', ' ').trim();

test('lines are added, promoted and deleted, and every edit is undone', async () => {
  const player = await (await visit()).study(NOTED);
  assert.equal(await player.tree(), TREE);
  await pick(player, '22-18');
  await player.tap(12, 16, 24, 20);
  await player.press('Promote');
  await pick(player, '22-19');
  await player.press('Delete');
  const edited = 'Sociale 1.22-18! il centro 1…12-16 (1…10-14) 2.24-20';
  assert.equal(await player.tree(), edited);
  for (let edits = 4; edits > 0; edits--) await player.page.keyboard.press('ControlOrMeta+z');
  assert.equal(await player.tree(), TREE);
  assert.ok(await player.page.getByRole('button', { name: 'Undo' }).isDisabled());
  for (let edits = 4; edits > 0; edits--) await player.press('Redo');
  await player.press('Discard all');
  assert.equal(await player.tree(), TREE);
  await player.press('Undo');
  assert.equal(await player.tree(), edited);
});

test('the up and down keys go from line to line', async () => {
  const player = await (await visit()).study(NOTED);
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) await player.page.keyboard.press(key);
  assert.deepEqual(await player.texts('.tree [aria-current]'), ['11-15']);
});

test('comments, marks and tags are written, and saved as PDN or as a page', async () => {
  const player = await visit({ analysis: START });
  await player.tap(22, 18);
  await player.press('Notes');
  await player.press('!?');
  await player.page.getByRole('textbox', { name: 'Your comment' }).pressSequentially('a <b> {c} ');
  await player.press('Details');
  await player.page.getByRole('textbox', { name: 'White' }).fill('D"Amico <i>');
  await player.page.getByRole('combobox', { name: 'Result' }).selectOption('1-0');
  await player.page.getByRole('textbox', { name: 'Another tag' }).fill('città');
  await player.page.getByRole('textbox', { name: 'Its value' }).fill('Forlì');
  await player.page.getByRole('button', { name: 'Done' }).click();
  await player.sees('dialog .problem', 'A tag’s name is a letter');
  await player.page.getByRole('textbox', { name: 'Another tag' }).fill('Town');
  await player.press('Done');

  const pdn = await player.download('Save PDN');
  assert.match(movesOf(pdn), /^1\. 22-18!\? \{a <b> \(c\)\}/);
  for (const tag of ['[White "D\\"Amico <i>"]', '[Result "1-0"]', '[Town "Forlì"]'])
    assert.ok(pdn.text.includes(tag), tag);
  const page = await player.download('Save to print');
  assert.equal(page.name, 'D-Amico-i.html');
  assert.ok(page.text.includes('a &lt;b&gt; (c)') && !page.text.includes('Amico <i>'));
  await player.press('Undo');
  await player.press('Undo');
  assert.equal(await player.tree(), '1.22-18!?');
});

test('edits outlast a reload, Back, Forward and the tab, as a draft', async () => {
  const player = await (await visit()).study(NOTED);
  await player.tap(21, 17);
  await player.press('Turn the board');
  const [tree, pieces] = [await player.tree(), await player.pieces()];
  assert.match(tree, /\(1\.21-17\)/);
  await player.reload();
  assert.deepEqual([await player.tree(), await player.pieces(), await player.bottom()], [tree, pieces, 'black']);
  await player.goBack('#games');
  await player.page.goForward();
  assert.equal(await player.tree(), tree);

  const other = await player.newTab();
  await other.study(NOTED);
  assert.equal(await other.tree(), tree);
  await other.goBack('#games');
  await other.myGames();
  await other.sees('.games', /Rossi – Black.*Draft/);
});

test('the analysis board comes back as it was left, and an earlier position keeps its lines', async () => {
  const player = await visit({ analysis: START });
  const fen = player.page.getByRole('textbox', { name: 'FEN' });
  await player.tap(22, 18);
  await fen.fill('W:WK29:BK4');
  await fen.press('Enter');
  await player.sees('.tree', 'No moves');
  await player.tap(29, 25);
  await player.goBack('#game');
  await player.reload();
  await player.press('Analysis');
  assert.equal(await player.tree(), '1.29-25');
  await player.analyse(START);
  assert.equal(await player.tree(), '1.22-18');
});

test('two tabs that edit one game keep both versions', async () => {
  const player = await (await visit()).study(NOTED);
  await player.press('Keep in my games');
  await player.sees('.below', 'In my games');
  const other = await player.newTab();
  await other.press('My games');
  await other.page.locator('.game').click();
  await other.page.waitForSelector('#study');
  await other.tap(21, 17);
  await other.page.waitForFunction(() => !history.state.screens[1].place.unsaved);
  await player.tap(24, 20);
  await player.goBack('#games');
  await player.myGames();
  await player.sees('.summary', 'My games: 2 games');
  const { text } = await player.download('Export all');
  assert.ok(text.includes('21-17') && text.includes('24-20'));
});

test('an edit that the history still has on its way does not overwrite a later one', async () => {
  const player = await visit({ analysis: START });
  const isStored = () => !history.state.screens[0].place.unsaved;
  const stale = await player.page.evaluate(() => {
    for (const square of [22, 18]) document.querySelector(`[data-square="${square}"]`).click();
    return history.state;
  });
  assert.match(stale.screens[0].place.unsaved.text, /22-18/);
  await player.tap(10, 14);
  await player.page.waitForFunction(isStored);
  await player.page.evaluate((state) => history.replaceState(state, ''), stale);
  await player.reload();
  assert.equal(await player.tree(), '1.22-18 10-14');
});

test('a kept analysis leaves the board free for the next', async () => {
  const player = await visit({ analysis: START });
  await player.press('Keep in my games');
  await player.sees('.below', 'In my games');
  await player.tap(22, 18);
  await player.goBack('#game');
  await player.analyse(START);
  assert.match(await player.tree(), /No moves/);
});

test('with the store blocked that is said, and the edits still outlast Back and a reload', async () => {
  const prepare = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  };
  const player = await visit({ analysis: START, prepare });
  await player.tap(22, 18);
  await player.sees('.notice', /blocks its storage.*Save PDN/);
  await player.reload();
  assert.equal(await player.tree(), '1.22-18');
  await player.goBack('#game');
  await player.press('Analysis');
  assert.equal(await player.tree(), '1.22-18');
});

for (const [how, kill] of Object.entries({
  'is closed': () => window.connections.forEach((connection) => connection.close()),
  'aborts all its work': () => {
    for (const connection of window.connections) {
      connection.transaction = (...values) => {
        const transaction = IDBDatabase.prototype.transaction.apply(connection, values);
        queueMicrotask(() => transaction.abort());
        return transaction;
      };
    }
  },
})) {
  test(`edits are still stored after the database's connection ${how} with no event`, async () => {
    const prepare = () => {
      const { open } = IDBFactory.prototype;
      window.connections = [];
      IDBFactory.prototype.open = function (...values) {
        const request = open.apply(this, values);
        request.addEventListener('success', () => window.connections.push(request.result));
        return request;
      };
    };
    const player = await visit({ analysis: START, prepare });
    await player.page.evaluate(kill);
    await player.tap(22, 18);
    await player.page.waitForFunction(() => !history.state.screens[0].place.unsaved);
    assert.deepEqual(await player.texts('.notice'), []);
    const other = await player.newTab();
    await other.analyse(START);
    assert.equal(await other.tree(), '1.22-18');
  });
}

test('a step takes nothing as large as the tree from Rust', async () => {
  const player = await (await visit()).study(`[FEN "W:WK32:BK1"] ${'32-28 1-5 28-32 5-1 '.repeat(100)} *`);
  await player.page.waitForSelector('.graph');
  await player.page.evaluate(() => {
    const { decode } = TextDecoder.prototype;
    window.largest = 0;
    TextDecoder.prototype.decode = function (bytes) {
      window.largest = Math.max(window.largest, bytes?.length ?? 0);
      return decode.call(this, bytes);
    };
  });
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await player.page.keyboard.press(key);
  const largest = await player.page.evaluate(() => window.largest);
  assert.ok(largest > 0 && largest < 2000, `${largest}`);
});

test('an edit is stored when Back closes its dialog, and a write that failed is tried at the next step', async () => {
  const player = await (await visit()).study('[White "Rossi"][Black "Neri"] 1. 22-18 12-16 *');
  await player.press('Keep in my games');
  await player.press('Details');
  await player.page.getByRole('textbox', { name: 'White' }).fill('Verdi');
  await player.page.goBack();
  await player.page.waitForSelector('#games');
  await player.page.waitForTimeout(500);
  await player.page.goto(player.url);
  await player.myGames();
  await player.page.getByRole('button', { name: 'Verdi' }).click();

  await player.press('Notes');
  await player.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await player.page.getByRole('textbox', { name: 'Your comment' }).fill('salvata');
  await player.page.getByText('storage is full').first().waitFor();
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
    document.activeElement.blur();
  });
  await player.page.keyboard.press('ArrowRight');
  await player.page.waitForFunction(() => !history.state.screens[1].place.unsaved);
});
