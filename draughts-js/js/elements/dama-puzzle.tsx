import { type Signal, signal } from '@preact/signals';
import type { ComponentChild, JSX } from 'preact';
import { attemptPrompt, attemptScene, pauseAfterMove } from '../board/attempt.ts';
import { Board } from '../board/board.ts';
import type { DraughtsError } from '../game.ts';
import type { AttemptView, Message, RawAttempt, Reading } from '../generated/pdn.js';
import { Frame } from '../views/boards.tsx';
import { Button } from '../views/buttons.tsx';
import type { Words } from '../words.ts';
import { DamaElement, Mistake, positionOf } from './element.tsx';
import { chosenGame, faultText, gamesOf, loadReader, textOf } from './source.ts';

/** Sets a problem. Nothing of its solution or its notes is shown, but for the hints that are asked for. */
export class DamaPuzzle extends DamaElement<{ solved: { flawless: boolean } }> {
  /** @internal */
  static observedAttributes = ['fen', 'solution', 'pdn', 'src', 'number', 'lang'];

  /** @internal */
  protected async make(words: Words, outdated: AbortSignal): Promise<ComponentChild> {
    const problem = await this.#problem(words, outdated);
    if ('fault' in problem)
      throw new Mistake(this.hasAttribute('fen') ? words.fault(problem.fault) : faultText(words, problem.fault));
    const { RawAttempt: Attempt, headingOf } = await loadReader();
    const begin = () => {
      try {
        return new Attempt(problem.game.pdn);
      } catch (error) {
        const { code, values, message } = error as DraughtsError;
        throw new Mistake(words.explain({ code, values, english: message }));
      }
    };
    const solving = new Solving(words, begin, (flawless) => this.emit('solved', { flawless }));
    return <SolvingView solving={solving} titles={headingOf(problem.game.pdn).titles} />;
  }

  async #problem(words: Words, outdated: AbortSignal): Promise<Reading> {
    const fen = this.getAttribute('fen');
    if (fen === null) {
      const games = await gamesOf(this, words, outdated);
      return games[chosenGame(this, games, words)];
    }
    const text = `[FEN "${positionOf(fen, words).fen}"]\n${this.getAttribute('solution') ?? textOf(this)}`;
    return (await loadReader()).readGame(text);
  }
}

class Solving {
  readonly words: Words;
  readonly board: Board;
  readonly state: Signal<{ view: AttemptView; refusal?: Message }>;
  readonly #begin: () => RawAttempt;
  readonly #onSolved: (flawless: boolean) => void;
  #attempt: RawAttempt;

  constructor(words: Words, begin: () => RawAttempt, onSolved: (flawless: boolean) => void) {
    this.words = words;
    this.#begin = begin;
    this.#onSolved = onSolved;
    this.#attempt = begin();
    this.board = new Board(words, {
      onEnter: (squares) => this.#enter(squares),
      onCancel: () => this.act((attempt) => attempt.cancel()),
    });
    this.state = signal({ view: this.#attempt.view() });
    this.#show();
  }

  act(action: (attempt: RawAttempt) => unknown): void {
    action(this.#attempt);
    this.#show();
  }

  restart(): void {
    this.#attempt = this.#begin();
    this.#show();
  }

  #enter(squares: Uint8Array): Message | undefined {
    if (this.#attempt.view().stage !== 'solving') return undefined;
    const refusal = this.#attempt.enter(squares);
    const { stage, success } = this.#show(refusal);
    if (stage === 'solved') this.#onSolved(success === 'flawless');
    if (stage === 'replying') void pauseAfterMove(this.board).then(() => this.act((attempt) => attempt.advance()));
    return refusal;
  }

  #show(refusal?: Message): AttemptView {
    const view = this.#attempt.view();
    this.board.show(attemptScene(view, refusal));
    this.state.value = { view, refusal };
    return view;
  }
}

function SolvingView({ solving, titles }: { solving: Solving; titles: string[] }): JSX.Element {
  const { words } = solving;
  const { view, refusal } = solving.state.value;
  const remarks = {
    task: words.say('puzzle-find'),
    wrong: words.say('puzzle-not-solution'),
    solved: view.moves.join(' '),
  };
  const [headline, detail] = attemptPrompt(words, view, refusal, remarks);
  // One button, so that it keeps the focus as its work changes.
  const actions = {
    solving: ['puzzle-hint', () => solving.act((attempt) => attempt.askHint())],
    replying: ['puzzle-hint', () => undefined],
    wrong: ['try-again', () => solving.act((attempt) => attempt.retry())],
    solved: ['start-again', () => solving.restart()],
  } as const;
  const [label, onClick] = actions[view.stage];
  return (
    <>
      {titles.length > 0 && (
        <p class="title">
          <b>{titles[0]}</b> <small>{titles.slice(1).join(' · ')}</small>
        </p>
      )}
      <Frame board={solving.board} />
      <div class={`card prompt ${refusal ? 'wrong' : view.stage}`} role="status">
        <p class="headline">{headline}</p>
        <p>{detail}</p>
      </div>
      <div class="actions">
        <Button enabled={view.stage !== 'replying' && view.hint.length < 2} onClick={onClick}>
          {words.say(label)}
        </Button>
      </div>
    </>
  );
}
