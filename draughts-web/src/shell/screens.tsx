import { batch, effect, signal, untracked } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { coachModule, newEngine, once } from '../modules.ts';
import type { Play } from '../play/play.ts';
import { closeDialogs } from '../widgets/dialog.tsx';
import { ignoreSecondTap } from '../widgets/double-tap.ts';
import { loadLaterWords, t } from '../words.ts';
import { writeHistory } from './history.ts';
import { showReloadNotice, showNotice } from './notices.tsx';
import { askToPersist } from './persistence.ts';

/**
 * What the browser's history keeps of each kind of screen, so that a reload can build it again.
 * A screen adds its own kind, which is the name of its folder.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Places {}

export type Place<Kind extends keyof Places = keyof Places> = { [Each in Kind]: { kind: Each } & Places[Each] }[Kind];

export interface Screen {
  title: ComponentChild;
  view: ComponentChild;
  /** The buttons of its header. */
  tools?: ComponentChild;
  /** How it stands now. The history follows the signals that this reads. */
  place?(): Place;
  /** What the address names: a position, or a `#` and what follows. */
  link?(): string | undefined;
  /** Whether it comes back to where it was left, and not to its top. */
  scrolls?: boolean;
  /** It is called each time that the screen comes to the top. The signal says when it leaves. */
  enter?(left: AbortSignal): void;
  onKey?(event: KeyboardEvent): void;
}

/** What a `screen.tsx` exports by default. */
export type Opener<Kind extends keyof Places> = (place: Place<Kind>, screens: Screens) => Screen | Promise<Screen>;

export interface Shown {
  screen?: Screen;
  element?: HTMLElement;
  /** After Back, the control that had opened the screen above. */
  opener?: Element | null;
}

interface Entry extends Shown {
  id: number;
  place: Place;
}

const SCREENS = import.meta.glob<Opener<keyof Places>>('../screens/*/screen.tsx', { import: 'default' });

/** What every later screen needs. */
const loadShared = once(async () => {
  const [{ start }, module] = await Promise.all([import('../screens/shared.ts'), coachModule(), loadLaterWords()]);
  await start(module);
});

const openerOf = async (kind: string) => SCREENS[`../screens/${kind}/screen.tsx`]?.();

/** Fetches all the screens, without opening any. */
export const fetchScreens = (): Promise<unknown> =>
  Promise.all([loadShared(), ...Object.values(SCREENS).map((load) => load())]);

/**
 * The screens that are open over the game, of which only the top one is on the page. Each is an
 * entry of the browser's history, so Back closes it, and Forward or a reload opens it again.
 */
export class Screens {
  /** It works for the top screen. */
  readonly engine = newEngine();
  /** The same for endings. It is not ended to interrupt it, so it keeps its decoded tables. */
  readonly endings = newEngine();
  readonly shown = signal<Shown>({});
  readonly play: Play;
  #stack: Entry[] = [];
  #left = new AbortController();
  #isOpening = false;

  constructor(play: Play) {
    this.play = play;
    addEventListener('popstate', () => void this.followHistory());
    addEventListener('keydown', (event) => {
      const taken = document.querySelector('dialog, :is(input, textarea, select):focus');
      if (!taken && !event.defaultPrevented && !event.altKey) (this.shown.value.screen ?? play).onKey?.(event);
    });
  }

  /** Waits for a later part of the page, or says that it cannot be had. */
  async fetch<Part>(part: Promise<Part>): Promise<Part | undefined> {
    try {
      return (await Promise.all([part, loadShared()]))[0];
    } catch (error) {
      console.warn('A screen cannot be fetched:', error);
      // Some browsers never try a failed script again, until the page is reloaded.
      showReloadNotice(t('screen-missing'));
      return undefined;
    }
  }

  /** Fetches a screen, and says whether it is here. */
  async fetchScreen(kind: string): Promise<boolean> {
    return (await this.fetch(openerOf(kind))) !== undefined;
  }

  async open(place: Place): Promise<void> {
    // A second tap, while the first one's screen is on its way.
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      const opener = document.activeElement;
      if (!(await this.fetchScreen(place.kind))) return;
      ignoreSecondTap();
      this.#write('replace');
      this.#stack.push({ id: Math.random(), place, opener });
      this.#write('push');
      await this.#showTop();
    } finally {
      this.#isOpening = false;
    }
  }

  /** Shows another screen in place of the top one. */
  replace(place: Place): Promise<void> {
    this.#reassign(this.#stack.at(-1), place);
    return this.#showTop();
  }

  /** Closes the top screen, and shows another in place of the one beneath. */
  closeInto(place: Place): void {
    this.#reassign(this.#stack.at(-2), place);
    history.back();
  }

  /** Goes back to the game. */
  closeAll(): void {
    if (this.#stack.length > 0) history.go(-this.#stack.length);
  }

  /** How the screens stand, the top one last. */
  places(): Place[] {
    return this.#stack.map(({ screen, place }) => screen?.place?.() ?? place);
  }

  /** Shows the screens that the history's entry names. */
  async followHistory(): Promise<void> {
    const named = namedInHistory();
    const before = this.#stack;
    this.#stack = named.map((entry, at) => (before[at]?.id === entry.id ? before[at] : { ...entry }));
    closeDialogs();
    await this.#showTop(before[named.length]?.opener);
    for (const { element } of before.filter((entry) => !this.#stack.includes(entry))) discard(element);
  }

  #reassign(entry: Entry | undefined, place: Place): void {
    if (entry) Object.assign(entry, { place, screen: undefined });
  }

  #write(how: Parameters<typeof writeHistory>[0]): void {
    const screens = this.places().map((place, at) => ({ id: this.#stack[at].id, place }));
    writeHistory(how, screens.length > 0 ? { screens } : null, this.#stack.at(-1)?.screen?.link?.());
  }

  async #showTop(opener?: Element | null): Promise<void> {
    const entry = this.#stack.at(-1);
    if (entry && !entry.screen) {
      const { place, element } = entry;
      const screen = await this.#build(place);
      if (entry !== this.#stack.at(-1) || place !== entry.place) return;
      if (!screen) return history.back();
      discard(element);
      Object.assign(entry, { screen, element: document.createElement('div') });
    }
    this.#left.abort();
    const { signal: left } = (this.#left = new AbortController());
    if (!entry || this.engine.isBusy) this.engine.close();
    if (!entry) this.endings.close();
    batch(() => {
      this.play.setShown(!entry);
      this.shown.value = { screen: entry?.screen, element: entry?.element, opener };
    });
    if (!entry) return;
    entry.screen?.enter?.(left);
    watch(left, () => this.#write('update'));
  }

  async #build(place: Place): Promise<Screen | undefined> {
    const open = await this.fetch(openerOf(place.kind));
    history.scrollRestoration = 'manual';
    void askToPersist();
    try {
      return await open?.(place, this);
    } catch (error) {
      console.warn('The screen cannot be opened:', error);
      showNotice(t('screen-failed'));
      return undefined;
    }
  }
}

export const namedInHistory = (): Entry[] => (history.state as { screens?: Entry[] } | null)?.screens ?? [];

function discard(element: HTMLElement | undefined): void {
  if (element) render(null, element);
}

/** Runs some work now, and again whenever a signal that it has read changes, until its screen leaves. */
export function watch(left: AbortSignal, work: () => void): void {
  left.addEventListener(
    'abort',
    untracked(() => effect(work)),
  );
}
