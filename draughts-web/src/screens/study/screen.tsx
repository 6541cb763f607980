import { batch, computed, signal, untracked } from '@preact/signals';
import { Board, type Scene, namedBy } from 'draughts-js/board/board.ts';
import { opposite } from 'draughts-js/board/geometry.ts';
import type { Arrow } from 'draughts-js/board/pictures.ts';
import { type Color, type Message, unpackGame } from 'draughts-js/generated/coach.js';
import { IconButton } from 'draughts-js/views/buttons.tsx';
import { siblingByKey } from 'draughts-js/views/nodes.ts';
import { STEP_KEYS, type Step } from 'draughts-js/views/stepper.tsx';
import { showNotice } from '../../shell/notices.tsx';
import { type Opener, type Place, type Screen, type Screens, watch } from '../../shell/screens.tsx';
import type { Selection } from '../../store/library-worker.ts';
import { ask } from '../../store/library.ts';
import { explained, t, words } from '../../words.ts';
import { Answer } from '../answer.ts';
import type { FenDraft } from '../fen-field.tsx';
import { labelled } from '../selection.tsx';
import { nodeAt, stepAction } from './navigation.ts';
import { Reviewer } from './reviewer.ts';
import { Search } from './search.ts';
import { StoredStudy, type Subject } from './stored-study.ts';
import type { Action, Study } from './study.ts';
import { StudyTitle, StudyView } from './view.tsx';
import 'draughts-js/views/move-tree.css';
import './study.css';
import './tree.css';
import './review.css';
import './explorer.css';

export type Tab = 'engine' | 'review' | 'explorer' | 'notes';

declare module '../../shell/screens.tsx' {
  interface Places {
    study: Subject & {
      /** Where the cursor is: at the end of a path, or else at a position of the main line. */
      path?: number[];
      at?: string;
      bottom?: Color;
      tab?: Tab;
      /** The games that the explorer counts. */
      among?: Selection;
      /** A whole game, as a link has it. */
      packed?: string;
    };
  }
}

/** The study board, for any game or position. Both sides are the player's, and no game in play is touched. */
export class StudyScreen implements Screen {
  readonly title = (<StudyTitle screen={this} />);
  readonly tools = (
    <IconButton icon="flip" label={t('flip')} onClick={() => (this.bottom.value = opposite(this.bottom.value))} />
  );
  readonly view = (<StudyView screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => this.change((study) => study.enter(squares)),
    onCancel: () => this.change((study) => study.cancel()),
  });
  readonly bottom = signal<Color>('white');
  readonly tab = signal<Tab>('engine');
  /** A mistake that the board stands before, to show the better move. */
  readonly mistake = signal<number | undefined>(undefined);
  /** The node that is spoken of, and marked in the list. */
  readonly marked = computed(() => this.mistake.value ?? this.study.cursor.value.node);
  /** What the last action has come to, if there is something to say. */
  readonly remark = signal<{ text: string; refusal?: Message } | undefined>(undefined);
  /** Whether the card about the move gives its place to the tabs. A remark is then also shown above the board. */
  readonly isVerdictLate = computed(() => {
    const hasNotes = this.study.tree.value.nodes.some((node) => node.opinion ?? (node.comment || node.commentBefore));
    const tab = this.tab.value;
    return !this.study.cursor.value.fault && (tab === 'explorer' || (tab === 'engine' && !hasNotes));
  });
  readonly fenDraft: FenDraft = signal(undefined);
  readonly screens: Screens;
  readonly stored: StoredStudy;
  readonly study: Study;
  readonly search: Search;
  readonly reviewer: Reviewer;
  readonly among = signal<Selection>({});
  readonly explorer = new Answer(({ fen, among }: { fen: string; among: Selection }) =>
    ask((library) => library.explore(fen, labelled(among))),
  );
  #wasTroubleTold = false;

  constructor(place: Place<'study'>, screens: Screens, stored: StoredStudy) {
    const { study } = stored;
    const { nodes, heading } = study.tree.value;
    const { path = place.link === undefined ? undefined : [], at } = place;
    const isGame = !stored.state.value.isFree && heading.plies > 0;
    this.screens = screens;
    this.stored = stored;
    this.study = study;
    this.search = new Search(screens);
    this.reviewer = new Reviewer(study, screens.engine, {
      isWanted: isGame,
      onStart: () => this.search.wait(t('review-running')),
    });
    this.bottom.value = place.bottom ?? 'white';
    this.among.value = place.among ?? {};
    this.tab.value = place.tab ?? (isGame ? 'review' : 'engine');
    if (path) study.act((raw) => raw.goAlong(Uint32Array.from(path)));
    else if (at) study.act((raw) => raw.goTo(nodeAt(nodes, at)));
    this.board.refuseMouseFocus(() => (document.activeElement as HTMLElement | null)?.blur());
  }

  place(): Place {
    return {
      kind: 'study',
      ...this.stored.subject(),
      path: this.study.cursor.value.path,
      bottom: this.bottom.value,
      tab: this.tab.value,
      among: this.among.value,
    };
  }

  link(): string | undefined {
    return this.stored.state.value.isFree ? this.positionLink() : undefined;
  }

  /** The position with its rules, and the side of the board. */
  positionLink(): string {
    return this.study.cursor.value.link + (this.bottom.value === 'black' ? '&side=black' : '');
  }

  enter(left: AbortSignal): void {
    const { study, search, reviewer } = this;
    const fen = computed(() => study.cursor.value.fen);
    this.mistake.value = undefined;
    reviewer.enter(left);
    left.addEventListener('abort', () => search.wait(''));
    void this.stored.recheck();
    watch(left, () => this.board.show(this.#scene()));
    // A review edits the text too.
    left.addEventListener(
      'abort',
      study.text.subscribe(() => void this.#save()),
    );
    left.addEventListener(
      'abort',
      fen.subscribe(() => (this.fenDraft.value = undefined)),
    );
    watch(left, () => {
      const cursor = study.cursor.value;
      if (!reviewer.isRunning.value) untracked(() => search.follow(cursor, study.raw.game()));
    });
    const bareFen = computed(() => study.cursor.value.position.fen);
    this.explorer.follow(left, () =>
      this.tab.value === 'explorer' ? { fen: bareFen.value, among: this.among.value } : undefined,
    );
  }

  onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const step = STEP_KEYS[event.key];
    const sibling = siblingByKey(this.study.tree.value.nodes, this.study.cursor.value.node, event.key);
    if (event.ctrlKey || event.metaKey) {
      if (key !== 'z' && key !== 'y') return;
      this.editMarked((study) => (key === 'y' || event.shiftKey ? study.redo() : study.undo()));
    } else if (step) this.step(step);
    else if (sibling !== undefined) this.goTo(sibling);
    else if (key === 'escape') this.change((study) => study.cancel());
    else return;
    event.preventDefault();
  }

  /** Does something to the study, and shows what comes of it. */
  change(action: Action): Message | undefined {
    return batch(() => {
      const refusal = this.study.act(action);
      // A dialog may make its edit after the screen has left, and a write that failed is tried again.
      if (this.study.text.peek() !== this.stored.state.peek().savedText) void this.#save();
      this.mistake.value = undefined;
      this.remark.value = refusal && { text: words.explain(refusal), refusal };
      return refusal;
    });
  }

  /** @param edit one that acts on the move that is marked in the list */
  editMarked(edit: Action): void {
    if (this.mistake.value !== undefined) this.study.raw.goTo(this.mistake.value);
    this.change(edit);
  }

  step(step: Step): void {
    this.change(stepAction(step, this.study.tree.value.nodes, this.study.cursor.value));
  }

  goTo(node: number): void {
    this.change((study) => study.goTo(node));
  }

  play(move: string): void {
    this.change((study) => study.play(move));
  }

  /** Plays so many plies of a line that starts after a node. */
  follow(node: number, moves: string[], plies: number): void {
    this.study.raw.goTo(node);
    this.change((study) => study.follow(moves.join(' '), plies));
  }

  turnTo(tab: Tab): void {
    this.tab.value = tab;
    // Notes are written on the move that the card speaks of.
    if (tab === 'notes' && this.mistake.value !== undefined) this.goTo(this.mistake.value);
  }

  /** Goes to a move or, if it is a mistake, to the choice that there was. */
  showChoice(node: number): void {
    const { parent, opinion } = this.study.tree.value.nodes[node];
    batch(() => {
      this.goTo(opinion?.mark ? (parent ?? node) : node);
      if (!opinion?.mark || parent === null) return;
      this.mistake.value = node;
      if (this.tab.value === 'notes') this.tab.value = 'review';
    });
    if (this.board.element.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  async keep(): Promise<void> {
    const trouble = await this.stored.keep();
    if (trouble) showNotice(t(`store-${trouble}`));
  }

  async #save(): Promise<void> {
    const trouble = await this.stored.save();
    if (trouble && !this.#wasTroubleTold) showNotice(`${t(`store-${trouble}`)} ${t('store-unsaved')}`);
    this.#wasTroubleTold = trouble !== undefined;
  }

  #scene(): Scene {
    const { position, last, entry } = this.study.cursor.value;
    const mistake = this.mistake.value === undefined ? undefined : this.study.tree.value.nodes[this.mistake.value];
    // A mistake is drawn beside the better move, and otherwise the engine's best.
    const best =
      this.tab.value === 'engine' && entry.route.length === 0 ? this.search.state.value.analysis?.lines[0] : undefined;
    const better = mistake ? mistake.opinion?.better : best;
    const arrows: Arrow[] = [];
    if (mistake?.played) arrows.push({ route: mistake.played.route, kind: 'played' });
    if (better) arrows.push({ route: better.first.route });
    return {
      position,
      bottom: this.bottom.value,
      numbers: true,
      last: mistake ? null : last,
      entry,
      named: namedBy(this.remark.value?.refusal),
      arrows,
    };
  }
}

/** A link that cannot be read is explained, over the position last analysed. */
function unpacked({ packed, ...place }: Place<'study'>): Place<'study'> {
  try {
    return packed === undefined ? place : { ...place, source: unpackGame(packed) };
  } catch (error) {
    showNotice(explained(error));
    return { kind: 'study' };
  }
}

export default (async (given, screens) => {
  const place = unpacked(given);
  return new StudyScreen(place, screens, await StoredStudy.open(place));
}) satisfies Opener<'study'>;
