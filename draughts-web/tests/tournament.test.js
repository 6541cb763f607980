import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './player.js';

/** A two-player tournament game after its first move, with the time in the test's hands. */
async function begin(clock, options) {
  const player = await visit(options);
  await player.page.clock.install();
  await player.reload();
  await player.tournament('Two players', clock);
  await player.page.clock.pauseAt(Date.now() + 3_600_000);
  await player.sees('#status', /clocks start with your first move|must capture/);
  await player.playAnyMove();
  return player;
}

const dials = async (player) => [...(await player.texts('.white .dial')), ...(await player.texts('.black .dial'))];

const setHidden = ({ page }, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('a tournament game has a ballot of its table, the 80-ply rule and a clock', async () => {
  const player = await visit();
  await player.sees('#stake', /^Counts/);
  assert.deepEqual(await dials(player), []);
  await player.tournament('Hard', '9 min + 6 s', 'D');
  await player.sees('#stake', /^Does not count/);
  await player.sees('#moves-title', /opening \d+/);
  const { text } = await player.download('Save PDN');
  assert.match(text, /\[QuietLimit "80"]/);
  assert.match(text, /\[RepetitionLimit "3"]/);
  assert.match(text, /\[TimeControl "540\+6"]/);
});

test('the clock runs for the side to move, and stops while the game is out of sight', async () => {
  const player = await begin('4 min + 3 s');
  const { clock } = player.page;
  await clock.runFor(10_000);
  assert.deepEqual(await dials(player), ['3:50', '4:03']);
  await setHidden(player, true);
  await clock.runFor(600_000);
  await setHidden(player, false);
  await player.press('My games');
  await player.page.waitForSelector('header.coach');
  await clock.runFor(600_000);
  await player.goBack('#game');
  await clock.runFor(5000);
  await player.reload();
  assert.deepEqual(await dials(player), ['3:45', '4:03']);
});

test('the turn of the board is off the clock', async () => {
  // Only the test ends the turn.
  const prepare = () => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      const animation = animate.call(this, frames, timing);
      if (frames.rotate) animation.pause();
      return animation;
    };
  };
  const player = await begin('4 min + 3 s', { reducedMotion: 'no-preference', prepare });
  await player.page.clock.runFor(5000);
  assert.deepEqual(await dials(player), ['4:00', '4:03']);
  await player.page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  await player.page.clock.runFor(5000);
  assert.deepEqual(await dials(player), ['3:55', '4:03']);
});

test('the moves to the next hour are counted down', async () => {
  assert.deepEqual(await dials(await begin('40 moves an hour')), ['60:0040 to go', '60:0039 to go']);
});

test('a flag loses, and withdraws an open question', async () => {
  const player = await begin([0.5, 0]);
  await player.press('Draw');
  await player.page.clock.runFor(30_100);
  await player.sees('#status', /Black wins\s*White ran out of time/);
  await player.page.getByRole('dialog').waitFor({ state: 'detached' });
  await player.reload();
  assert.deepEqual(await dials(player), ['0:00', '0:30']);
});

test('the bot is not charged for the pause before its move', async () => {
  const player = await visit();
  await player.tournament('Easy', [1, 0]);
  for (let move = 0; move < 6; move++) await player.playAnyMove();
  await player.sees('#headline', /Your move/);
  // Six pauses would take nearly three seconds.
  assert.match((await player.texts('.side:not(.to-move) .dial'))[0], /^(1:00|0:59)$/);
});
