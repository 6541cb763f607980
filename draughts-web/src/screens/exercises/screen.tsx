import { signal } from '@preact/signals';
import { ExerciseSet, type Intake, type Message, linkOfSet } from 'draughts-js/generated/coach.js';
import type { SoundnessView } from 'draughts-js/generated/engine.js';
import { isStopped } from 'draughts-js/remote-worker.ts';
import { showSaving } from '../../shell/notices.tsx';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { t, words } from '../../words.ts';
import { ExercisesView } from './view.tsx';
import './exercises.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    /** With a text whose exercises are to be added. */
    exercises: { text?: string };
  }
}

const MOST_MEGABYTES = 5;
const MOST_FAULTS_TOLD = 5;

/** What the engine has found in each exercise, by its key. */
const checks = signal<Record<string, SoundnessView>>({});

const causeOf = (error: unknown) =>
  words.explain({ values: [], ...(error as Partial<Message>), english: String(error) } as Message);

/** The coach's own set. */
export class ExercisesScreen implements Screen {
  readonly title = t('exercises-own');
  readonly view = (<ExercisesView screen={this} />);
  readonly scrolls = true;
  readonly set = ExerciseSet.open();
  readonly state = signal(this.set.view());
  readonly checks = checks;
  /** What has come of the last action, a sentence each. */
  readonly remarks = signal<string[]>([]);
  /** The games and positions that the engine has yet to look at. */
  readonly waiting = signal<Intake['unsolved']>([]);
  readonly screens: Screens;
  #left = AbortSignal.abort();
  #isWorking = false;
  /** Of the last text: how many of its exercises are new, and how many of its games have given none. */
  #counts = { added: 0, barren: 0 };
  #faults: string[] = [];

  constructor({ text }: Place<'exercises'>, screens: Screens) {
    this.screens = screens;
    if (text !== undefined) this.add(new TextEncoder().encode(text));
  }

  place(): Place {
    return { kind: 'exercises' };
  }

  enter(left: AbortSignal): void {
    this.#left = left;
    this.change(() => undefined);
  }

  change(action: (set: ExerciseSet) => void): void {
    try {
      action(this.set);
    } catch (error) {
      this.remarks.value = [causeOf(error)];
    }
    showSaving(this.set, this.set.save());
    this.state.value = this.set.view();
    void this.#work();
  }

  /** Says whether all of it is sound. */
  add(bytes: Uint8Array): boolean {
    let isSound = false;
    this.change((set) => {
      const { added, unsolved, faults } = set.add(bytes);
      this.waiting.value = [...this.waiting.value, ...unsolved];
      this.#counts = { added, barren: 0 };
      this.#faults = faults
        .slice(0, MOST_FAULTS_TOLD)
        .map((fault) => `${t('fault-place', fault)}: ${words.fault(fault)}`);
      if (faults.length > 0) this.#faults.unshift(t('exercises-faulty', { count: faults.length }));
      this.#report();
      isSound = faults.length === 0;
    });
    return isSound;
  }

  /** @param use `solve` opens it as a pupil does, and leaves the set alone */
  async openFile(file: File, use: 'add' | 'solve'): Promise<void> {
    try {
      if (file.size > MOST_MEGABYTES * 1e6) {
        this.remarks.value = [t('file-too-large', { name: file.name, megabytes: MOST_MEGABYTES })];
        return;
      }
      const bytes = new Uint8Array(await file.arrayBuffer());
      const link = use === 'solve' ? linkOfSet(bytes) : undefined;
      if (use === 'add') this.add(bytes);
      else if (link === undefined) this.remarks.value = [t('exercises-none-in-file')];
      else await this.screens.open({ kind: 'homework', link });
    } catch (error) {
      this.remarks.value = [causeOf(error)];
    }
  }

  #report(): void {
    const { added, barren } = this.#counts;
    const isFinal = added > 0 || this.waiting.value.length === 0;
    const counts = [
      isFinal && t('exercises-added', { count: added }),
      barren > 0 && t('exercises-barren', { count: barren }),
    ];
    this.remarks.value = [...counts.filter((each) => each !== false), ...this.#faults];
  }

  /** Has the engine look at the games that wait, and then check each exercise, while the screen is open. */
  async #work(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    try {
      while (!this.#left.aborted && ((await this.#findNext()) || (await this.#checkNext())));
    } catch (error) {
      if (!isStopped(error)) this.remarks.value = [...this.remarks.value, t('engine-failed')];
    } finally {
      this.#isWorking = false;
    }
  }

  async #findNext(): Promise<boolean> {
    const next = this.waiting.value.at(0);
    if (!next) return false;
    const game = Uint8Array.from(next.game);
    const found = await this.screens.engine.run(game, (jobs) => jobs.findExercises(game));
    if (next !== this.waiting.value.at(0)) return true;
    this.waiting.value = this.waiting.value.slice(1);
    this.change((set) => {
      const added = set.addFound(next.title, found, next.before);
      this.#counts = { added: this.#counts.added + added, barren: this.#counts.barren + Number(added === 0) };
      this.#report();
    });
    return true;
  }

  async #checkNext(): Promise<boolean> {
    const next = this.state.value.exercises.find(({ key }) => !(key in checks.value));
    if (!next) return false;
    const soundness = await this.screens.engine.run<SoundnessView>(Uint8Array.from(next.game), (jobs) =>
      jobs.check(next.puzzle),
    );
    checks.value = { ...checks.value, [next.key]: soundness };
    return true;
  }
}

export default ((place, screens) => new ExercisesScreen(place, screens)) satisfies Opener<'exercises'>;
