import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DrawRules, Game } from 'italian-draughts';
import { GameTree, PdnError, readGames, toPdn } from 'italian-draughts/pdn';

test('a game has its tags, notes and variations', () => {
  const tree = new GameTree('[White "Rossi"] 1. 22-18! {il centro} (1. 22-19 $14 11-15) 10-14 1-0');
  assert.deepEqual([tree.tags.White, tree.result, tree.moves], ['Rossi', '1-0', ['22-18', '10-14']]);
  const [main, other] = tree.root.children;
  assert.deepEqual([main.move, main.marks, main.comment, main.parent], ['22-18', '!', 'il centro', tree.root]);
  assert.deepEqual(other.signs, ['+=']);
  assert.deepEqual(other.children[0].game().moves.map(String), ['22-19', '11-15']);
  assert.equal(tree.game().fen(), main.children[0].fen);
});

test('printed text is read like PDN', () => {
  assert.deepEqual(new GameTree('22-18, 11-14; X, 6x15, patta.').moves, ['22-18', '11-14', '18x11', '6x15']);
});

test('a file is read in the encodings that people save', () => {
  const text = '[White "Niccolò"]\r\n1. 22-18 *\r\n';
  for (const source of [
    text,
    Buffer.from(text, 'latin1'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    new TextEncoder().encode(text).buffer,
  ]) {
    assert.deepEqual(
      [...readGames(source)].map(({ tags }) => tags.White),
      ['Niccolò'],
    );
  }
});

test('a fault has its place, and can be passed over', () => {
  const text = '1. 22-18 *\n\n1. 22-19 11-15\n2. 19-14 9-13 *\n\n1. 21-17 *';
  assert.throws(() => [...readGames(text)], {
    name: 'PdnError',
    code: 'illegalMove',
    game: 2,
    line: 4,
    column: 10,
    message: /compulsory/,
  });
  const errors = [];
  assert.equal([...readGames(text, { onError: (error) => errors.push(error) })].length, 2);
  assert.ok(errors.length === 1 && errors[0] instanceof PdnError);
});

test('a game keeps its draw rules and its ending through PDN', () => {
  const game = new Game('W:WK32:BK1:H70', DrawRules.TOURNAMENT);
  game.play('32-28');
  game.resign('black');
  const tree = new GameTree(toPdn(game, { White: 'D"Amico' }));
  assert.equal(tree.tags.White, 'D"Amico');
  assert.deepEqual(tree.game().toBytes(), game.toBytes());
});
