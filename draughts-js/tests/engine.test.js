import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Game } from 'italian-draughts';
import { Engine } from 'italian-draughts/engine';

// No test closes its engine: an idle one must let the process end.

test('a search reports each depth, and ends at its limit', async () => {
  const depths = [];
  const analysis = await new Engine().analyse(new Game(), {
    depth: 6,
    lines: 2,
    onDepth: ({ depth }) => depths.push(depth),
  });
  assert.deepEqual(depths, [1, 2, 3, 4, 5, 6]);
  assert.equal(analysis.lines.length, 2);
  assert.ok(new Game().legalMoves().includes(analysis.bestMove));
});

test('endings are exact, under the draw rule of their game', async () => {
  const engine = new Engine();
  const scoreOf = async (fen) => (await engine.analyse(fen)).lines[0].score;
  const fens = ['W:WK29,K32:BK1', 'W:WK29,K32:BK1:H52', 'W:W25,K29,K32:BK20,K21'];
  assert.deepEqual(await Promise.all(fens.map(scoreOf)), [
    { kind: 'win', winner: 'white', plies: 11 },
    { kind: 'draw' },
    { kind: 'draw' },
  ]);
  assert.equal(await engine.choose('W:W:B1'), null);
});

test('a search is stopped, or refused, and the engine goes on', async () => {
  const engine = new Engine();
  const stopper = new AbortController();
  await assert.rejects(
    engine.analyse(new Game(), { time: 1000, signal: stopper.signal, onDepth: () => stopper.abort() }),
    { name: 'AbortError' },
  );
  for (const limits of [{ time: -1 }, { time: NaN }, { movetime: 5 }, { depth: 1.5 }])
    await assert.rejects(engine.analyse(new Game(), limits), /^RangeError: (time|movetime|depth) is/);
  assert.equal(String(await engine.chooseAs('master-3', 'B:W17:B9,10,K32')), '9-13');
});

// The network has code of its own for WebAssembly, which no test in Rust reaches.
test('it finds the very lines and scores of the command', async () => {
  const command = process.env.DRAUGHTS ?? 'target/debug/draughts';
  for (const fen of ['W:W21-32:B1-12', 'W:WK5,18,22,27-30:B3,6,10,11,K32']) {
    const last = execFileSync(command, ['analyse', fen, '--depth=9', '--lines=3', '--json'])
      .toString()
      .trim()
      .split('\n')
      .at(-1);
    const engine = new Engine();
    // This fetches the tables, which the command always has, and searches nothing.
    await engine.chooseAs('easy', 'W:WK29:BK4');
    const { lines } = await engine.analyse(fen, { depth: 9, lines: 3 });
    assert.deepEqual(
      lines.map(({ score, moves }) => [score.hundredths, moves]),
      JSON.parse(last).lines.map(({ score, moves }) => [score, moves]),
    );
  }
});

test('searches that wait their turn are stopped at once too', async () => {
  const engine = new Engine();
  const stopper = new AbortController();
  const [running, waiting, last] = [undefined, stopper.signal, undefined].map((signal) =>
    engine.analyse(new Game(), { time: 1000, signal }),
  );
  stopper.abort();
  await assert.rejects(waiting, { name: 'AbortError' });
  engine.close();
  await Promise.all([running, last].map((search) => assert.rejects(search, { name: 'AbortError' })));
  assert.equal(String(await engine.choose('B:W17:B9,10,K32', { depth: 3 })), '9-13');
});
