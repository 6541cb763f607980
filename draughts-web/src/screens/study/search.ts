import { signal } from '@preact/signals';
import type { Progress } from 'draughts-js/engine/jobs.ts';
import type { AnalysisView, CursorView } from 'draughts-js/generated/coach.js';
import type { Screens } from '../../shell/screens.tsx';
import { t, words } from '../../words.ts';

const LINES = 3;
/** The most pieces with which a search lives on the endgame tables. */
const ENDING_PIECES = 6;
/** An analysis is a row of searches, of half a minute in all. Each gains from the one before. In seconds: */
const SEARCHES = Array.from({ length: 8 }, (_, at) => 0.125 * 2 ** at);
/** An ending's are short, so that it can be stopped without ending the worker. */
const ENDING_SEARCHES = [0.125, 0.25, ...Array<number>(75).fill(0.4)];
/** Browsers round their clocks, some to a millisecond or more. */
const MEASURABLE_SECONDS = 0.02;

const compact = new Intl.NumberFormat(words.language, { notation: 'compact', maximumSignificantDigits: 2 });

interface State {
  /** The position, unless the engine is at other work. */
  cursor?: CursorView;
  analysis?: AnalysisView;
  status: string;
  /** What its button does. */
  action?: 'stop' | 'analysis-resume' | 'try-again';
}

/** The engine's work on the board's position. */
export class Search {
  readonly state = signal<State>({ status: '' });
  readonly #screens: Screens;
  #game: Uint8Array | undefined;
  #running: AbortController | undefined;
  /** The player has stopped the engine, which then waits to be asked. */
  #isHeld = false;

  constructor(screens: Screens) {
    this.#screens = screens;
  }

  /** Turns to a position, unless it is there. */
  follow(cursor: CursorView, game: Uint8Array): void {
    if (game.join() === this.#game?.join()) return;
    this.#stop();
    this.#game = game;
    this.state.value = { cursor, status: t('code-gameOver') };
    if (cursor.outcome) return;
    if (this.#isHeld) this.#hold();
    else void this.#run();
  }

  /** Gives the engine up to other work, until the next `follow`. */
  wait(why: string): void {
    this.#stop();
    this.#game = undefined;
    this.state.value = { status: why };
  }

  toggle(): void {
    if (this.state.value.action === 'stop') this.#hold();
    else void this.#run();
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  #hold(): void {
    this.#isHeld = true;
    this.#stop();
    this.#set({ status: t('analysis-paused'), action: 'analysis-resume' });
  }

  async #run(): Promise<void> {
    const [game, cursor] = [this.#game, this.state.value.cursor];
    if (!game || !cursor) return;
    const isEnding = cursor.position.white + cursor.position.black <= ENDING_PIECES;
    const engine = isEnding ? this.#screens.endings : this.#screens.engine;
    const { signal: stopped } = (this.#running = new AbortController());
    // A busy worker hears nothing, so it is ended.
    if (!isEnding) stopped.addEventListener('abort', () => engine.isBusy && engine.close());
    this.#isHeld = false;
    this.#set({ status: t('analysis-searching'), action: 'stop' });
    const take = (progress: Progress) => stopped.aborted || this.#take(progress);
    try {
      await engine.run(
        game,
        async (jobs, report) => {
          for (const time of isEnding ? ENDING_SEARCHES : SEARCHES) {
            if (stopped.aborted) return;
            const found = await jobs.analyse(game, { time, lines: LINES }, report);
            const isCut = found.lines.some(({ score, isToTheEnd }) => score.kind === 'win' && !isToTheEnd);
            if ((found.isFromTables && !isCut) || found.time < time) return;
          }
        },
        take,
      );
      if (!stopped.aborted)
        this.#set({
          status: t(this.state.value.analysis?.isFromTables ? 'analysis-from-tables' : 'analysis-ended'),
          action: undefined,
        });
    } catch (error) {
      if (stopped.aborted) return;
      console.warn('The analysis failed:', error);
      this.#set({ status: t('engine-failed'), action: 'try-again' });
    }
  }

  #take(progress: Progress): void {
    if (progress.kind === 'loadingTables') this.#set({ status: t('loading-tables') });
    if (progress.kind !== 'deepened') return;
    const { analysis } = progress;
    const { nodes, time, isFromTables, lines, depth } = analysis;
    if (time >= MEASURABLE_SECONDS) this.#set({ status: t('analysis-speed', { nodes: compact.format(nodes / time) }) });
    const isProved = isFromTables || lines[0]?.score.kind !== 'estimate';
    if (isProved || depth >= (this.state.value.analysis?.depth ?? 0)) this.#set({ analysis });
  }

  #set(change: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...change };
  }
}
