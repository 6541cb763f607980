import { batch, signal } from '@preact/signals';
import type { CollectionName, Filter } from 'draughts-js/generated/coach.js';
import { keepFinished } from '../../play/finished.ts';
import { offerPdn } from '../../shell/download.ts';
import { showNotice } from '../../shell/notices.tsx';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { type Trouble, writes } from '../../store/database.ts';
import type { LibraryApi } from '../../store/library-worker.ts';
import { ask, coalesced } from '../../store/library.ts';
import { closeDialogs, confirm } from '../../widgets/dialog.tsx';
import { t } from '../../words.ts';
import { type Outcome, isBackup, problem, restore } from './backup.ts';
import { soundFilter } from './filter.tsx';
import { askForText, noteOpened } from './paste.tsx';
import { GamesView } from './view.tsx';
import './games.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    games: { collection?: CollectionName; filter?: Filter };
  }
}

/** The largest file that is read: some 40,000 games. */
const MOST_MEGABYTES = 50;
/** How many games are listed at a time. */
const PAGE = 60;

/**
 * Has the library's worker open a file. Resolves to why it is refused, if it is; nothing has changed then.
 *
 * @param file its bytes go to the reader as they are, which tells the encoding
 */
async function loadFile(file: Blob, name: string): Promise<string | undefined> {
  if (file.size > MOST_MEGABYTES * 1e6) return t('file-too-large', { name, megabytes: MOST_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return t('file-unreadable', { name });
  return (await ask((library) => library.openFile(name, bytes))) ? undefined : t('file-not-games', { name });
}

/** The player's games, drafts and opened file, to be searched and opened on the study board. */
export class GamesScreen implements Screen {
  readonly title = t('games');
  readonly view = (<GamesView screen={this} />);
  readonly scrolls = true;
  readonly collection = signal<CollectionName>('kept');
  /** As it is typed. */
  readonly filter = signal<Filter>({});
  /** Undefined until the collection has been read. */
  readonly found = signal<Awaited<ReturnType<LibraryApi['find']>> | undefined>(undefined);
  readonly message = signal<Outcome | undefined>(undefined);
  readonly #screens: Screens;
  readonly #refresh = coalesced(() => this.#attempt(() => this.#find()));
  #rows = PAGE;

  constructor({ collection = 'kept', filter = {} }: Place<'games'>, screens: Screens) {
    this.#screens = screens;
    this.collection.value = collection;
    this.filter.value = filter;
  }

  place(): Place {
    return { kind: 'games', collection: this.collection.value, filter: this.filter.value };
  }

  enter(left: AbortSignal): void {
    writes.addEventListener('stored', () => void this.#refresh(), { signal: left });
    void keepFinished().then(this.#refresh);
  }

  /** Restores a backup, or else shows a file of games. Says whether there were games, and all sound. */
  async read(file: Blob, name: string): Promise<boolean | undefined> {
    this.message.value = { text: t('file-reading', { name }) };
    if (await isBackup(file)) {
      const outcome = await restore(file, name);
      this.#screens.play.refresh();
      if (!outcome.isProblem) await this.turnTo('kept');
      this.message.value = outcome;
      return false;
    }
    return this.#attempt(async () => {
      const refusal = await loadFile(file, name);
      if (refusal) this.message.value = problem(refusal);
      return !refusal && this.showFile();
    });
  }

  async paste(): Promise<void> {
    const text = await askForText();
    if (text !== undefined && (await this.read(new Blob([text]), t('paste-name')))) noteOpened(text);
  }

  /** Lists the games of the file just loaded, and opens a lone one with no mentions. Says whether all are sound. */
  async showFile(): Promise<boolean> {
    this.filter.value = {};
    await this.turnTo('file');
    const found = this.found.value;
    const [first] = found?.rows ?? [];
    if (found?.games === 1 && first?.heading && first.mentions.length === 0) await this.open(first.number);
    return found?.faulty === 0;
  }

  turnTo(collection: CollectionName): Promise<unknown> {
    batch(() => {
      this.collection.value = collection;
      this.message.value = this.found.value = undefined;
    });
    return this.search({});
  }

  search(change: Filter): Promise<unknown> {
    this.filter.value = { ...this.filter.value, ...change };
    this.#rows = PAGE;
    return this.#refresh();
  }

  showMore(): Promise<unknown> {
    this.#rows += PAGE;
    return this.#refresh();
  }

  open(number: number): Promise<void> {
    const collection = this.collection.value;
    return this.#attempt(async () => {
      const source = await ask((library) => library.text(collection, number));
      if (source === undefined || this.#screens.shown.value.screen !== this) return;
      const at = soundFilter(this.filter.value).position ?? undefined;
      await this.#screens.open({ kind: 'study', source, id: collection === 'file' ? undefined : number, at });
    });
  }

  keepFile(): Promise<void> {
    const games = this.found.value?.games ?? 0;
    this.message.value = { text: t('games-keeping') };
    return this.#attempt(async () => {
      const { added, trouble } = await ask((library) => library.keepFile());
      this.#say(trouble, t('games-kept', { count: added, known: games - added }));
    });
  }

  export(): Promise<void> {
    const collection = this.collection.value;
    return this.#attempt(async () => {
      const { text, trouble } = await ask((library) => library.export(collection));
      offerPdn(text, t(`collection-${collection}`));
      this.#say(trouble, t('games-exported'));
    });
  }

  /** Without a number, the whole collection. */
  async delete(number?: number): Promise<void> {
    const collection = this.collection.value;
    const title = t(number === undefined ? 'games-delete-all' : 'games-delete');
    const text = t('games-delete-about', { count: number === undefined ? (this.found.value?.games ?? 0) : 1 });
    if (!(await confirm({ title, text, yes: t('games-delete') }))) return;
    await this.#attempt(async () => this.#say(await ask((library) => library.remove(collection, number)), ''));
    await this.#refresh();
  }

  async #find(): Promise<void> {
    const collection = this.collection.value;
    const found = await ask((library) => library.find(collection, soundFilter(this.filter.value), this.#rows));
    if (collection !== this.collection.value) return;
    this.found.value = found;
    if (found.trouble) this.#say(found.trouble, '');
  }

  /** @param work something that needs the library's worker */
  async #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      console.warn('The games cannot be read:', error);
      this.message.value = problem(t('games-failed'));
      return undefined;
    }
  }

  #say(trouble: Trouble | undefined, otherwise: string): void {
    this.message.value = trouble ? problem(t(`store-${trouble}`)) : { text: otherwise };
  }
}

/** Opens a file that is dropped on any screen. One that is refused leaves that, and any open dialog, as they are. */
export async function openDropped(screens: Screens, file: File): Promise<void> {
  const shown = () => [screens.shown.value.screen].find((screen) => screen instanceof GamesScreen);
  const isRestored = await isBackup(file);
  const refusal = !isRestored && (await loadFile(file, file.name).catch(() => t('games-failed')));
  const games = shown();
  if (refusal) return games ? void (games.message.value = problem(refusal)) : showNotice(refusal);
  closeDialogs();
  if (!games) await screens.open({ kind: 'games' });
  await (isRestored ? shown()?.read(file, file.name) : shown()?.showFile());
}

export default ((place, screens) => new GamesScreen(place, screens)) satisfies Opener<'games'>;
