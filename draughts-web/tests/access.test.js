import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { visit } from './player.js';
import { START, TWO_MISTAKES, savedGame } from './saves.js';

async function assertAccessible({ page }, state) {
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], state);
}

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1280],
]) {
  test(`axe-core finds nothing in the ${colorScheme} scheme at ${width} px`, async () => {
    const viewport = { width, height: 720 };
    const player = await visit({ fen: 'bad', colorScheme, viewport, prepare: axe.source });
    await assertAccessible(player, 'a notice');
    await player.setOption('Square numbers', true);
    await player.open('B:W22,24,K30:B1,10,15,18');
    await player.tap(15, 20, 24);
    await assertAccessible(player, 'a selection');
    await player.tap(30);
    await assertAccessible(player, 'a refusal');
    for (const dialog of ['Rules', 'Statistics', 'Options', 'New game', 'Resign']) {
      await player.press(dialog);
      await assertAccessible(player, dialog);
      await player.press('Close');
    }
    await player.press('New game');
    await player.page.getByRole('checkbox').check();
    await player.page.getByRole('combobox', { name: 'Clock' }).selectOption('own');
    await assertAccessible(player, 'a tournament game to choose');
    await player.press('Start');
    await player.press('Replace it');
    await player.playAnyMove();
    await assertAccessible(player, 'a clock');
    await player.resign();
    await assertAccessible(player, 'the end');
    await player.press('Puzzles');
    await player.press('Hint');
    await assertAccessible(player, 'a puzzle');
  });

  test(`axe-core finds nothing in the coach in the ${colorScheme} scheme at ${width} px`, async () => {
    const player = await visit({ colorScheme, viewport: { width, height: 720 }, prepare: axe.source });
    await player.press('My games');
    await player.choose('club.pdn', `${TWO_MISTAKES}\n1. 22-17 *\n${'1. 22-18 *\n'.repeat(8)}`);
    await player.sees('.fault', /Line/);
    await assertAccessible(player, 'a file');
    await player.page.locator('.games button').first().click();
    await player.press('Next mistake');
    await assertAccessible(player, 'a mistake');
    await player.press('Notes');
    await assertAccessible(player, 'notes');
    await player.press('Details');
    await assertAccessible(player, 'the tags');
    await player.press('Done');
    await player.goBack('#games');
    await player.press('Keep all in my games');
    await player.sees('.message', /added/);
    await player.page.locator('.games button').last().click();
    await player.press('Explorer');
    await player.page.waitForSelector('.known-move:has(.score):has(.shares)');
    await assertAccessible(player, 'the explorer');
    await player.press('Engine');
    await player.sees('.outlook', /Depth/);
    await player.press('Stop');
    await assertAccessible(player, 'an analysis');
    await player.press('Play on');
    await player.page.getByRole('radio', { name: 'Master' }).check();
    await assertAccessible(player, "Master's strengths");
    await player.press('Cancel');
    await player.press('Set up');
    await player.page.waitForSelector('#set-up');
    await player.tap(2);
    await assertAccessible(player, 'a set-up');
  });
}

test('the game is played by keyboard, and spoken', async () => {
  const player = await visit({ fen: 'W:W22:B4,10,18' });
  const { keyboard } = player.page;
  const type = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
    return player.page.evaluate(() => document.activeElement.getAttribute('aria-label'));
  };
  assert.equal(await type('Tab', 'Tab', 'Tab', 'Tab'), '22, white man, can move');
  assert.equal(await type('Enter'), '22, white man, selected');
  assert.equal(await type('Escape'), '22, white man, can move');
  assert.equal(await type('Space', 'ArrowUp', 'ArrowUp', 'ArrowLeft'), '13, empty, can land here');
  assert.equal(await type('Enter', 'Tab', 'Enter'), '6, white man, last move');
  await player.sees('[role=status]', 'White played 22 to 13 to 6, capturing on 18, 10.');
  // The board has turned, and the arrows with it.
  assert.equal(await type('ArrowDown', 'Home'), '4, black man, can move');
});

test('the language follows the browser', async () => {
  const player = await visit({ fen: 'W:W22,32:B18', locale: 'it-CH' });
  assert.equal(await player.page.getAttribute('html', 'lang'), 'it');
  assert.equal(await player.page.title(), 'Dama italiana');
  await player.tap(32);
  await player.sees('#status', /Muove il Bianco\s*La presa è obbligatoria/);

  const other = await visit({ fen: START, locale: 'de-DE' });
  assert.equal(await other.page.getAttribute('html', 'lang'), 'en');
});

test('the texts have words for the codes that the page can meet, and for no others', () => {
  const source = ['core', 'app', 'pdn'].map((name) =>
    readFileSync(new URL(`../../draughts-${name}/src/coded.rs`, import.meta.url)),
  );
  const codes = [...source.join('').matchAll(/(?:=>|str)[\s{]+"(\w+)"/g)].map(([, code]) => code);
  const catalogue = ['board', 'faults', 'game'].map((name) =>
    readFileSync(new URL(`../../draughts-words/en/${name}.ftl`, import.meta.url)),
  );
  const worded = [...catalogue.join('').matchAll(/^code-(\w+)/gm)].map(([, code]) => code);
  const warnings = ['unfinished', 'countsAsLoss'];
  const neverMet =
    'otherPosition invalidPosition notStarted botDeclinesDraw notStandard unreadableFile closingBrace badMarks emptyVariation';
  assert.deepEqual(new Set(codes), new Set([...worded, ...warnings, ...neverMet.split(' ')]));
});

test('the rules page illustrates the two surprising rules', async () => {
  const player = await visit({ fen: START });
  await player.press('Rules');
  for (const [name, pieces] of [
    ['A man cannot capture a king', 2],
    ['the best capture', 5],
  ]) {
    const picture = player.page.getByRole('img', { name });
    assert.equal(await picture.locator('.piece').count(), pieces);
    assert.equal(await picture.locator('.arrows path').count(), 1);
  }
});

test('the whole board is in sight at every size, and nothing scrolls sideways', async () => {
  const player = await visit({ saves: savedGame({ level: 'hard' }), locale: 'it' });
  for (const [width, height] of [
    [320, 568],
    [390, 800],
    [568, 320],
    [768, 1024],
    [1440, 900],
  ]) {
    await player.page.setViewportSize({ width, height });
    const board = await player.page.locator('.board').boundingBox();
    const size = `${width}x${height}`;
    assert.ok(Math.abs(board.width - board.height) < 1, size);
    assert.ok(board.width > 0.7 * Math.min(width, height), size);
    assert.ok(board.y + board.height <= height, size);
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), width, size);
  }
});

test('the coach speaks Italian, and fits every size', async () => {
  const player = await visit({ locale: 'it' });
  const assertFits = async (part) => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1440, 900],
    ]) {
      await player.page.setViewportSize({ width, height });
      const box = await player.page.locator(part).boundingBox();
      const size = `${await player.page.locator('header.coach h1').textContent()} ${width}x${height}`;
      const scrolled = await player.page.evaluate(() => scrollY);
      assert.ok(scrolled + box.y + box.height <= height, size);
      assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), width, size);
    }
  };
  await player.press('Partite');
  await player.choose('circolo.pdn', `[White "${'Nome'.repeat(40)}"]${TWO_MISTAKES}\n[FEN "W:W22:B18"] 1. 22-19 *`);
  await player.sees('.fault', /Riga 4, colonna 22 22-19 non è una mossa valida. La presa è obbligatoria/);
  await assertFits('.list-header');
  await player.page.locator('.games button').first().click();
  await player.press('Errore successivo');
  await player.sees('.verdict', /Motore: errore.*Era meglio/);
  await assertFits('.board');
  await player.press('Motore');
  await player.sees('.outlook', /Profondità/);
  await player.press('Ferma');
  await assertFits('.board');
  await player.press('Imposta');
  await player.page.waitForSelector('#set-up');
  await assertFits('.board');
  await player.page.goto(`${player.url}?`);
  await player.press('Preparazione');
  await player.sees('.entry', 'Posizione equilibrata');
  await assertFits('.tabs');
});
