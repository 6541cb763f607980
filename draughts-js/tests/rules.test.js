import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { DrawRules, Game } from 'italian-draughts';
import { Bot } from 'italian-draughts/bots';
import { diagramSvg, diagramText } from 'italian-draughts/diagram';

const legal = (fen) => new Game(fen).legalMoves().map(String).sort();

test('the legal moves follow the rules of capture', () => {
  assert.deepEqual(legal('W:W22:BK18'), ['22-19']);
  assert.deepEqual(legal('W:W22,24:B18,10,20'), ['22x13x6']);
  assert.deepEqual(legal('W:WK22:B10,11,18,19'), ['22x13x6x15x22', '22x15x6x13x22']);
});

test('playing and taking back gives the published count', () => {
  const count = (game, depth) =>
    depth === 0
      ? 1
      : game.legalMoves().reduce((sum, move) => {
          game.play(move);
          const lines = count(game, depth - 1);
          game.undo();
          return sum + lines;
        }, 0);
  assert.equal(count(new Game(), 6), 36473);
  assert.equal(new Game().perft(9), 3860875);
});

test('a move knows its route, and equal moves are one object', () => {
  const game = new Game('W:W18:B6,14');
  const move = game.parseMove('18x2');
  assert.deepEqual(
    { ...move },
    {
      text: '18x11x2',
      from: 18,
      to: 2,
      route: [18, 11, 2],
      captured: [14, 6],
      isCapture: true,
      crowns: true,
      role: 'man',
    },
  );
  assert.equal(game.legalMoves()[0], move);
  assert.equal(game.play(move), move);
  assert.equal(JSON.stringify(game.moves), '["18x11x2"]');
  assert.deepEqual([game.pieceAt(2), game.pieceAt(6)], [{ color: 'white', role: 'king' }, null]);
  assert.deepEqual(game.outcome(), { winner: 'white', reason: 'no_pieces' });
});

test('an error names the rule broken, and leaves the game as it was', () => {
  for (const [fen, move, code] of [
    ['W:W22,32:B18', '32-28', 'captureCompulsory'],
    ['W:W22:BK18', '22x13', 'manCapturesKing'],
    ['W:W22,24:B10,18,20', '24x15', 'mostPieces'],
    ['W:W22:B10,11,18,19', '22x6', 'ambiguousMove'],
    ['W:W22:B1', 'e2e4', 'unreadableMove'],
  ]) {
    const game = new Game(fen);
    assert.throws(() => game.play(move), { name: 'DraughtsError', code });
    assert.equal(game.fen(), fen);
  }
  assert.throws(() => new Game('W:W21:B1').play(new Game().parseMove('22-18')), { code: 'noPiece', values: ['22'] });
  assert.throws(() => new Game('W:W21,33:B1'), { code: 'noSuchSquare', message: /33/ });
});

test('a value of the wrong type or range is refused', () => {
  const game = new Game();
  for (const call of [
    () => new Game(7),
    () => game.play(7),
    () => game.play({}),
    () => game.pieceAt('1'),
    () => new Game(undefined, { quiet: 3 }),
  ]) {
    assert.throws(call, TypeError);
  }
  for (const call of [
    () => game.pieceAt(0),
    () => game.pieceAt(257),
    () => game.pieceAt(1.5),
    () => game.perft(-1),
    () => game.resign('red'),
    () => new Game(undefined, { quietLimit: NaN }),
    () => Game.fromBytes(Uint8Array.of(1, 2)),
    () => new Bot('expert'),
    () => new Bot('easy', -1),
  ]) {
    assert.throws(call, RangeError);
  }
});

test('the draw rules and the quiet plies travel with a game', () => {
  const fen = 'W:WK32:BK1:H59';
  const [standard, tournament] = [new Game(fen), new Game(fen, DrawRules.TOURNAMENT)];
  for (const game of [standard, tournament]) game.play('32-28');
  assert.deepEqual(standard.outcome(), { winner: null, reason: 'no_progress' });
  for (const game of [tournament, tournament.copy(), Game.fromBytes(tournament.toBytes())]) {
    assert.deepEqual([game.fen(), game.rules.quietLimit, game.isOver()], ['B:WK28:BK1:H60', 80, false]);
  }
});

test('a game outlasts any number of later ones', () => {
  const first = new Game();
  first.play('22-18');
  first.resign('black');
  const later = Array.from({ length: 20_000 }, () => new Game());
  for (const game of later) game.play('21-17');
  assert.deepEqual([first.moves.join(), first.outcome().reason], ['22-18', 'resignation']);
  assert.ok(later.every((game) => game.undo().text === '21-17'));
});

test('one long loop over new games does not fill the memory', () => {
  const script = `
    import { Game } from 'italian-draughts';
    const grown = (games) => {
      for (let left = games; left > 0; left--) new Game().play('22-18');
      gc();
      return process.memoryUsage().external;
    };
    const before = grown(20_000);
    console.log(grown(200_000) - before);`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--expose-gc', '--input-type=module', '--eval', script], {
    encoding: 'utf8',
  });
  assert.ok(parseInt(stdout) < 2e6, stdout + stderr);
});

test('the rules alone are at most 80 kB compressed', () => {
  const size = (address) => {
    const text = readFileSync(address, 'utf8');
    const imported = [...text.matchAll(/from\s*"(\.[^"]+)"/g)].map(([, path]) => size(new URL(path, address)));
    return imported.reduce((sum, bytes) => sum + bytes, gzipSync(text).length);
  };
  const bytes = size(new URL(import.meta.resolve('italian-draughts')));
  assert.ok(bytes > 20_000 && bytes <= 80_000, `${bytes}`);
});

test('a bot finds the only move that wins at once, and a seed repeats its games', () => {
  assert.equal(String(new Bot('hard').choose('B:W17:B9,10,K32')), '9-13');
  const played = (seed) => {
    const [game, bot] = [new Game(), new Bot('easy', seed)];
    for (let move; (move = bot.choose(game));) game.play(move);
    return game.moves.join();
  };
  assert.equal(played(7), played(7n));
  assert.notEqual(played(7), played(8));
});

test('a diagram has each piece, and an arrow only for a legal move', () => {
  assert.equal(diagramSvg('W:W22:BK1,K2', { move: '22-18' }).match(/r="22"|<polygon/g).length, 4);
  assert.throws(() => diagramSvg(new Game(), { move: '22-17' }), { code: 'unreachable' });
  assert.notEqual(diagramText('W:W22:B1'), diagramText('W:W22:B1', { bottom: 'black' }));
});
