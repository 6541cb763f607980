import { type Signal, signal } from '@preact/signals';
import { Autosave, type StoredGame, Study as RawStudy, type Unsaved, gameFrom } from 'draughts-js/generated/coach.js';
import { keepFinished } from '../../play/finished.ts';
import { today } from '../../shell/today.ts';
import { type Trouble, readState, troubleOf, writeState } from '../../store/database.ts';
import { changeGames, gameById, gamesEditedFrom, idOfFinished } from '../../store/games.ts';
import { ask } from '../../store/library.ts';
import { START } from '../heading.ts';
import { Study } from './study.ts';

/** Which game a study is of. With neither `link` nor `source`, it is the position last analysed. */
export interface Subject {
  /** A bare position, with any draw rules. */
  link?: string;
  /** The game as it was before any edit, by which its edits are found. */
  source?: string;
  /** Whether that began as a bare position. */
  free?: boolean;
  /** Its id in the database, once it has one. */
  id?: number;
  /** If it was played on this page, its id as a finished game. It then gets its date when it is kept. */
  played?: string;
  unsaved?: Unsaved;
}

/** How many studies stay in memory, with their reviews and what can be undone. */
const RECENT = 30;

/** The latest first. */
let recent: StoredStudy[] = [];
/** The position last analysed, in case the database is blocked. */
let lastBoard: string | undefined;

const ignore = () => undefined;

/** What the database has of a game: its edits, or else a kept copy. */
async function find(source: string, isFree: boolean, { id, played }: Subject): Promise<StoredGame | undefined> {
  if (id === undefined && played !== undefined) id = await keepFinished().then(() => idOfFinished(played));
  if (id !== undefined) return gameById(id);
  const edited = Autosave.latestEdit(await gamesEditedFrom(source), isFree);
  const copy = edited || isFree ? undefined : await ask((library) => library.findKept(source));
  return copy === undefined ? edited : gameById(copy);
}

function standing(autosave: Autosave, trouble?: Trouble) {
  const [source, savedText] = [autosave.source(), autosave.savedText()];
  return { source, savedText, id: autosave.id(), isFree: autosave.isFree(), isKept: autosave.isKept(), trouble };
}

/** A study and its place in the database, where each edit goes at once. */
export class StoredStudy {
  readonly study: Study;
  /** `trouble` is why the last write failed. */
  readonly state: Signal<ReturnType<typeof standing>>;
  readonly #autosave: Autosave;
  readonly #played: string | undefined;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(autosave: Autosave, played: string | undefined) {
    this.#autosave = autosave;
    this.#played = played;
    this.study = new Study(autosave.openedText);
    this.state = signal(standing(autosave));
  }

  static async open(subject: Subject): Promise<StoredStudy> {
    await Promise.all(recent.map((each) => each.#writing));
    const { link, free = subject.source === undefined } = subject;
    const given =
      subject.source ??
      (link ? gameFrom(link) : (lastBoard ?? (await readState('board').catch(ignore)) ?? gameFrom(START)));
    const written = new RawStudy(given).text();
    const stored = await find(written, free, subject).catch(ignore);
    const autosave = new Autosave(written, free, stored, subject.unsaved);
    const source = autosave.source();
    const isCurrent = ({ state: { value: state } }: StoredStudy) =>
      state.source === source && state.id === stored?.id && state.savedText === (stored?.text ?? source);
    const opened = recent.find(isCurrent) ?? new StoredStudy(autosave, subject.played);
    recent = [opened, ...recent.filter((each) => each !== opened)].filter(
      (each, at) => at < RECENT || each.state.value.trouble,
    );
    if (free) writeState('board', (lastBoard = source)).catch(ignore);
    await opened.study.recallReview();
    return opened;
  }

  subject(): Subject {
    const { source, savedText, id, isFree, trouble } = this.state.value;
    const text = this.study.text.value;
    const unsaved = text === savedText ? undefined : { text, over: savedText, refused: trouble !== undefined };
    return { source, id, free: isFree, played: this.#played, unsaved };
  }

  /** Notices if the game has been deleted from the database. */
  recheck(): Promise<Trouble | undefined> {
    return this.#write(async (autosave) => {
      const id = autosave.id();
      if (id !== undefined && !(await gameById(id))) autosave.setStored(undefined);
    });
  }

  /** Stores any edit. */
  save(): Promise<Trouble | undefined> {
    return this.#write(async (autosave) => {
      const text = this.study.text.peek();
      if (text !== autosave.savedText())
        autosave.setStored(await changeGames([autosave.id()], ([current]) => autosave.save(text, current)));
    });
  }

  /** Makes it one of the player's games, in place of any unedited copy that is. */
  keep(): Promise<Trouble | undefined> {
    const isDated = this.study.tree.value.tags.some(([name, value]) => name === 'Date' && value);
    if (this.#played && !isDated) this.study.act((study) => study.setTags([['Date', today()]]));
    return this.#write(async (autosave) => {
      const text = this.study.text.peek();
      const double = await ask((library) => library.findKept(autosave.textOfDouble(text)));
      autosave.setStored(
        await changeGames([autosave.id(), double], ([current, copy]) => autosave.keep(text, current, copy)),
      );
    });
  }

  #write(work: (autosave: Autosave) => Promise<void>): Promise<Trouble | undefined> {
    const written = this.#writing
      .then(() => work(this.#autosave))
      .then(ignore, troubleOf)
      .then((trouble) => (this.state.value = standing(this.#autosave, trouble)).trouble);
    this.#writing = written;
    return written;
  }
}
