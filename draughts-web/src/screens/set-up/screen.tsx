import { signal } from '@preact/signals';
import { Board } from 'draughts-js/board/board.ts';
import { checkFen } from 'draughts-js/generated/app.js';
import { type Color, type PieceLetter, SetUp, gameFrom } from 'draughts-js/generated/coach.js';
import { Button, Icon } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import type { Opener, Place, Screen, Screens } from '../../shell/screens.tsx';
import { tabStorage } from '../../store/tab-storage.ts';
import { Segments } from '../../widgets/fields.tsx';
import { COLORS, Token } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { type FenDraft, FenField } from '../fen-field.tsx';
import './set-up.css';

declare module '../../shell/screens.tsx' {
  interface Places {
    'set-up': { fen: string; bottom: Color; /** How it stands, once it has been changed. */ now?: string };
  }
}

/** A set-up that was left unfinished. */
const unfinished = tabStorage('set-up');

const PIECES: PieceLetter[] = ['w', 'W', 'b', 'B'];

/** Sets a position up, piece by piece. */
class SetUpScreen implements Screen {
  readonly title = t('set-up-title');
  readonly view = (<SetUpView screen={this} />);
  readonly board = new Board(words, { onEnter: ([square]) => this.#put(square) });
  readonly #setUp = new SetUp();
  readonly position = signal(this.#setUp.view());
  /** The piece that a tap puts, or the eraser. */
  readonly piece = signal<PieceLetter | ''>('w');
  readonly draft: FenDraft = signal(undefined);
  /** The FEN of an unfinished set-up that can be taken up again. */
  readonly earlier = signal('');
  readonly #screens: Screens;
  readonly #place: Place<'set-up'>;
  /** The FEN that the board came from, which may count quiet plies. */
  #typed: string | undefined;
  #isDone = false;

  constructor(place: Place<'set-up'>, screens: Screens) {
    this.#screens = screens;
    this.#place = place;
    this.#setUp.read(place.now ?? place.fen);
    this.#show();
    const left = unfinished.read();
    this.earlier.value = left === this.position.value.fen ? '' : left;
  }

  place(): Place {
    return { ...this.#place, now: this.position.value.fen };
  }

  get problem(): string | undefined {
    const { fen, pieces } = this.position.value;
    if (pieces.every((piece) => piece === null)) return t('set-up-empty');
    const fault = checkFen(fen);
    return fault && t('bad-position', words.fenFault({ ...fault, column: null }));
  }

  change(action: (setUp: SetUp) => void, typed?: string): void {
    action(this.#setUp);
    this.#typed = typed;
    this.#show();
    if (this.position.value.pieces.some(Boolean)) unfinished.write(this.position.value.fen);
  }

  /** An unchanged position goes back to its study. Another has a study of its own. */
  finish(): void {
    if (this.draft.value?.problem) {
      document.querySelector<HTMLElement>('.fen input')?.focus();
      return document.getElementById('fen-problem')?.scrollIntoView({ block: 'nearest' });
    }
    if (this.#isDone) return;
    this.#isDone = true;
    unfinished.write('');
    const beneath = this.#screens.places().at(-2);
    const link = this.#typed ?? this.position.value.fen;
    const place: Place = { kind: 'study', link, bottom: this.#place.bottom };
    if (gameFrom(link) === gameFrom(this.#place.fen)) history.back();
    else if (beneath?.kind === 'study' && beneath.free) this.#screens.closeInto(place);
    else void this.#screens.replace(place);
  }

  /** Puts the chosen piece on a square, or takes it off if it is there. */
  #put(square: number): void {
    const isThere = this.position.value.pieces[square - 1] === this.piece.value;
    this.change((setUp) => setUp.put(square, isThere ? '' : this.piece.value));
  }

  #show(): void {
    this.draft.value = undefined;
    this.position.value = this.#setUp.view();
    this.board.show({ position: this.position.value, bottom: this.#place.bottom, numbers: true });
  }
}

function SetUpView({ screen }: { screen: SetUpScreen }): JSX.Element {
  const { problem, piece, earlier } = screen;
  const { fen, turn } = screen.position.value;
  const pieces = [
    ...PIECES.map((value) => ({ value, name: t('piece', { piece: value }), content: <Token piece={value} /> })),
    { value: '' as const, name: t('set-up-eraser'), content: <Icon name="erase" /> },
  ];
  const turns = COLORS.map((color) => ({ value: color, name: t('to-move', { color }) }));
  const palette = (
    <Segments
      label={t('set-up-palette')}
      options={pieces}
      value={piece.value}
      onChange={(value) => (piece.value = value)}
    />
  );
  return (
    <BoardLayout id="set-up" strip={palette} board={screen.board}>
      <p class={problem ? 'remark problem' : 'remark'} role="status">
        {problem ?? t('set-up-hint')}
      </p>
      <Segments
        label={t('set-up-turn')}
        options={turns}
        value={turn}
        onChange={(color) => screen.change((setUp) => setUp.setWhiteToMove(color === 'white'))}
      />
      <div class="actions">
        <Button onClick={() => screen.change((setUp) => setUp.clear())}>{t('set-up-clear')}</Button>
        <Button onClick={() => screen.change((setUp) => setUp.reset())}>{t('set-up-reset')}</Button>
        <Button class="button primary" enabled={!problem} onClick={() => screen.finish()}>
          {t('analyse')}
        </Button>
      </div>
      {earlier.value && (
        <Button
          onClick={() => {
            screen.change((setUp) => setUp.read(earlier.value));
            earlier.value = '';
          }}
        >
          {t('set-up-resume')}
        </Button>
      )}
      <FenField
        fen={fen}
        draft={screen.draft}
        onSound={(typed) => screen.change((setUp) => setUp.read(typed), typed)}
      />
    </BoardLayout>
  );
}

export default ((place, screens) => new SetUpScreen(place, screens)) satisfies Opener<'set-up'>;
