import type { ComponentChild } from 'preact';
import type { Scene } from '../board/board.ts';
import { SQUARES, opposite } from '../board/geometry.ts';
import { Game } from '../game.ts';
import type { Square } from '../generated/rules.js';
import type { Move } from '../move.ts';
import { Diagram } from '../views/boards.tsx';
import type { Words } from '../words.ts';
import { DamaElement, Mistake, positionOf } from './element.tsx';
import { Playing, PlayingView } from './playing.tsx';

/** A diagram with any arrows and marks or, with `playable` or `bot`, a board to play on. */
export class DamaBoard extends DamaElement<{ move: { move: Move; fen: string } }> {
  /** @internal */
  static observedAttributes = ['fen', 'arrows', 'highlight', 'bottom', 'numbers', 'playable', 'bot', 'lang'];
  #playing: Playing | undefined;

  /** A copy of the game on the board, with the moves played there. */
  get game(): Game {
    return this.#playing?.game.copy() ?? new Game(this.getAttribute('fen') ?? undefined);
  }

  /** @internal */
  protected async make(words: Words, signal: AbortSignal): Promise<ComponentChild> {
    this.#playing = undefined;
    const fen = this.getAttribute('fen') ?? new Game().fen();
    const position = positionOf(fen, words);
    const level = this.choice('bot', ['easy', 'medium', 'hard'], words);
    const scene = {
      position,
      bottom: this.bottom(words) ?? (level ? position.turn : 'white'),
      numbers: this.hasAttribute('numbers'),
      named: this.#routes('highlight', words).flat(),
      arrows: this.#routes('arrows', words).map((route) => ({ route })),
    };
    if (scene.arrows.some(({ route }) => route.length < 2)) throw new Mistake(words.say('element-bad-arrow'));
    if (!level && !this.hasAttribute('playable')) {
      return (
        <div class="frame">
          <Diagram {...scene} label={description(words, scene)} />
        </div>
      );
    }
    const bot = level && { color: opposite(scene.bottom), bot: new (await import('../bots.ts')).Bot(level) };
    signal.throwIfAborted();
    this.#playing = new Playing({ words, fen, scene, bot, signal, onMove: (detail) => this.emit('move', detail) });
    return <PlayingView playing={this.#playing} />;
  }

  /** The squares of each word of an attribute, such as `22-18 11x20`. */
  #routes(name: string, words: Words): Square[][] {
    const routes = (this.getAttribute(name)?.match(/[^\s,;]+/g) ?? []).map((word) => word.split(/[-–x×]/i).map(Number));
    if (!routes.flat().every((square) => SQUARES.includes(square)))
      throw new Mistake(words.say('element-bad-square', { name }));
    return routes;
  }
}

/** A diagram in words, for a screen reader. */
function description(words: Words, { position, arrows = [], named = [] }: Scene): string {
  const { say } = words;
  const side = (man: 'w' | 'b') => {
    const own = SQUARES.filter((square) => position.pieces[square - 1]?.toLowerCase() === man);
    const names = own.map((square) => (position.pieces[square - 1] === man ? square : say('diagram-king', { square })));
    return names.join(', ') || say('diagram-none');
  };
  return [
    say('diagram', { white: side('w'), black: side('b'), color: position.turn }),
    arrows.length > 0 && say('diagram-arrows', { routes: arrows.map(({ route }) => words.route(route)).join('; ') }),
    named.length > 0 && say('diagram-marks', { squares: named.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}
