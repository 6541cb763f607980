import { batch, signal } from '@preact/signals';
import { IconButton } from 'draughts-js/views/buttons.tsx';
import { keepFinished } from '../../play/finished.ts';
import { offerPdn } from '../../shell/download.ts';
import { showNotice } from '../../shell/notices.tsx';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { type Trouble, writes } from '../../store/database.ts';
import { gameById } from '../../store/games.ts';
import type { LibraryApi, Selection } from '../../store/library-worker.ts';
import { ask, coalesced } from '../../store/library.ts';
import { closeDialogs, confirm } from '../../widgets/dialog.tsx';
import { t } from '../../words.ts';
import { bytesOf } from '../file-button.tsx';
import { START } from '../heading.ts';
import { inWords, labelled } from '../selection.tsx';
import { type Outcome, isBackup, problem, restore } from './backup.ts';
import { soundSelection } from './filter.tsx';
import { askForText, noteOpened } from './paste.tsx';
import { GamesView } from './view.tsx';
import './games.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    games: { filter?: Selection };
  }
}

/** How many games are listed at a time. */
const PAGE = 60;

/** Has the library's worker open a file. Resolves to why it is refused, if it is; nothing has changed then. */
async function loadFile(file: Blob, name: string): Promise<string | undefined> {
  const bytes = await bytesOf(file, name);
  if (typeof bytes === 'string') return bytes;
  return (await ask((library) => library.openFile(name, bytes))) ? undefined : t('file-not-games', { name });
}

/** The player's games, drafts and opened file, to be searched and opened on the study board. */
export class GamesScreen implements Screen {
  readonly title = t('games');
  readonly view = (<GamesView screen={this} />);
  readonly scrolls = true;
  readonly tools = (
    <IconButton
      icon="options"
      label={t('games-manage')}
      onClick={() => document.querySelector<HTMLElement>('#tools button:not([hidden], [hidden] *)')?.focus()}
    />
  );
  /** As it is typed. */
  readonly selection = signal<Selection>({});
  /** Undefined until the games have been read. */
  readonly found = signal<Awaited<ReturnType<LibraryApi['find']>> | undefined>(undefined);
  readonly message = signal<Outcome | undefined>(undefined);
  readonly #screens: Screens;
  readonly #refresh = coalesced(() => this.#attempt(() => this.#find()));
  #rows = PAGE;

  constructor({ filter = {} }: Place<'games'>, screens: Screens) {
    this.#screens = screens;
    this.selection.value = filter;
  }

  place(): Place {
    return { kind: 'games', filter: this.selection.value };
  }

  enter(left: AbortSignal): void {
    writes.addEventListener('stored', () => void this.#refresh(), { signal: left });
    void keepFinished().then(this.#refresh);
    // The buttons that cause a message may be far below it.
    left.addEventListener(
      'abort',
      this.message.subscribe((message) => message?.text && scrollTo(0, 0)),
    );
  }

  /** Restores a backup, or else shows a file of games. Says whether there were games, and all sound. */
  async read(file: Blob, name: string): Promise<boolean | undefined> {
    this.message.value = { text: t('file-reading', { name }) };
    if (await isBackup(file)) {
      const outcome = await restore(file, name);
      this.#screens.play.refresh();
      if (!outcome.isProblem) await this.turnTo({});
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
    await this.turnTo({ inFile: true });
    const found = this.found.value;
    const [first] = found?.rows ?? [];
    if (found?.games === 1 && first?.heading && first.mentions.length === 0) await this.open(first.number);
    return found?.faulty === 0;
  }

  turnTo(selection: Selection): Promise<unknown> {
    scrollTo(0, 0);
    batch(() => {
      this.selection.value = selection;
      this.message.value = this.found.value = undefined;
    });
    return this.search({});
  }

  search(change: Selection): Promise<unknown> {
    this.selection.value = { ...this.selection.value, ...change };
    this.#rows = PAGE;
    return this.#refresh();
  }

  showMore(): Promise<unknown> {
    this.#rows += PAGE;
    return this.#refresh();
  }

  /** Opens a game. Its explorer counts the games of the search, if there is one. */
  open(number: number): Promise<void> {
    const { position, ...among } = soundSelection(this.selection.value);
    const id = among.inFile ? undefined : number;
    return this.#attempt(async () => {
      const source = id === undefined ? await ask((library) => library.fileText(number)) : (await gameById(id))?.text;
      if (source === undefined || this.#screens.shown.value.screen !== this) return;
      const at = position ?? undefined;
      await this.#screens.open({ kind: 'study', source, id, at, among: inWords(among).length > 0 ? among : undefined });
    });
  }

  explore(): Promise<void> {
    const { position, ...among } = soundSelection(this.selection.value);
    return this.#screens.open({ kind: 'study', link: position ?? START, tab: 'explorer', among });
  }

  keepFile(): Promise<void> {
    const games = this.found.value?.games ?? 0;
    this.message.value = { text: t('games-keeping') };
    return this.#attempt(async () => {
      const { added, trouble } = await ask((library) => library.keepFile());
      this.#say(trouble, t('games-kept', { count: added, known: games - added }));
    });
  }

  export(ids: number[]): Promise<void> {
    return this.#attempt(async () => {
      const { text, trouble } = await ask((library) => library.export(ids));
      if (text !== undefined) offerPdn(text, t('collection-kept'));
      this.#say(trouble, t('games-exported'));
    });
  }

  async delete(ids: number[], title: string): Promise<void> {
    const text = t('games-delete-about', { count: ids.length });
    if (!(await confirm({ title, text, yes: t('games-delete') }))) return;
    await this.#attempt(async () => this.#say(await ask((library) => library.remove(ids)), ''));
    await this.#refresh();
  }

  async #find(): Promise<void> {
    const selection = this.selection.value;
    const found = await ask((library) => library.find(labelled(soundSelection(selection)), this.#rows));
    if (selection.inFile !== this.selection.value.inFile) return;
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
