import { type ReadonlySignal, signal } from '@preact/signals';
import type { KnownMove } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { focusInPlace, useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import bookAddress from '../../../../draughts-bot/src/engine/book/book.bin?url';
import { download } from '../../modules.ts';
import { watch } from '../../shell/screens.tsx';
import { writes } from '../../store/database.ts';
import type { LibraryApi } from '../../store/library-worker.ts';
import { ask, coalesced } from '../../store/library.ts';
import { t, words } from '../../words.ts';
import { ScoreBadge } from '../score.tsx';
import type { StudyScreen } from './screen.tsx';

const SIDES = ['white', 'level', 'black'];
/** A smaller share of the games has no room for its number. */
const LEAST_LABELLED = 0.2;

const counts = new Intl.NumberFormat(words.language);

let fetching: Promise<void> | undefined;

/** Hands the book to the library's worker. */
function fetchBook(): Promise<void> {
  const handOver = (bytes: Uint8Array) => ask((library) => library.setBook(bytes));
  return (fetching ??= download(bookAddress)
    .then(handOver)
    .finally(() => (fetching = undefined)));
}

/** What the book and the player's games know of the position on the board. */
export class Explorer {
  readonly known = signal<({ fen: string } & Awaited<ReturnType<LibraryApi['explore']>>) | undefined>(undefined);
  readonly failure = signal<'explorer-failed' | 'games-failed' | undefined>(undefined);
  readonly #refresh = coalesced(() => this.#explore());
  #fen: string | undefined;

  /** @param fen undefined while the explorer is out of sight */
  follow(left: AbortSignal, fen: ReadonlySignal<string | undefined>): void {
    writes.addEventListener('stored', () => void this.#refresh(), { signal: left });
    watch(left, () => {
      this.#fen = fen.value;
      void this.#refresh();
    });
  }

  retry(): void {
    this.failure.value = undefined;
    void this.#refresh();
  }

  async #explore(): Promise<void> {
    const fen = this.#fen;
    if (fen === undefined) return;
    try {
      const known = await ask((library) => library.explore(fen));
      this.known.value = { fen, ...known };
      if (this.failure.value === 'games-failed') this.failure.value = undefined;
      if (!known.hasBook && !this.failure.value)
        fetchBook().then(this.#refresh, () => (this.failure.value = 'explorer-failed'));
    } catch (error) {
      console.warn('The position cannot be explored:', error);
      this.failure.value = 'games-failed';
    }
  }
}

export function ExplorerPanel({ screen }: { screen: StudyScreen }): JSX.Element {
  const { explorer } = screen;
  const [known, failure] = [explorer.known.value, explorer.failure.value];
  const { opening, position } = screen.study.cursor.value;
  const list = useFocusKeeper<HTMLDivElement>((rows) => focusInPlace(rows.querySelector('button')));
  // A row of the last position may still be tapped before this one's come.
  const isCurrent = known?.fen === position.fen;
  const games = known?.moves.reduce((sum, move) => sum + move.games, 0) ?? 0;
  const notes = [failure ? t(failure) : t('loading')];
  if (known && failure !== 'games-failed') {
    const inBook = known.moves.some(({ score }) => score) ? 'explorer-estimates' : 'explorer-out-of-book';
    notes[0] = t(known.hasBook ? inBook : (failure ?? 'explorer-fetching'));
    if (known.trouble || games === 0) notes.push(t(known.trouble ? `store-${known.trouble}` : 'explorer-no-games'));
  }
  return (
    <div class="explorer" aria-busy={isCurrent ? undefined : true}>
      <div class="top">
        <p class="opening">{opening && t('game-opening', { opening })}</p>
        {games > 0 && (
          <Button
            class="link"
            onClick={() => screen.screens.open({ kind: 'games', filter: { position: position.fen } })}
          >
            {t('explorer-games', { count: games })}
          </Button>
        )}
      </div>
      <div class="known" ref={list}>
        {known?.moves.map((move) => (
          <MoveRow key={move.text} move={move} onPick={() => isCurrent && screen.play(move.text)} />
        ))}
      </div>
      <p class="aside" role="status">
        {notes.join(' ')}
      </p>
      {failure && <Button onClick={() => explorer.retry()}>{t('try-again')}</Button>}
    </div>
  );
}

function MoveRow({
  move: { text, score, games, results },
  onPick,
}: {
  move: KnownMove;
  onPick: () => unknown;
}): JSX.Element {
  const [white, draws, black] = results;
  const said = games > 0 ? t('explorer-results', { white, draws, black }) : undefined;
  const shares = results
    .map((count, at) => ({ side: SIDES[at], share: count / games }))
    .filter(({ share }) => share > 0);
  return (
    <Button class="known-move" title={said} onClick={onPick}>
      <b>{text}</b> {score ? <ScoreBadge score={score} /> : <span />}{' '}
      {said && (
        <>
          <small>{counts.format(games)}</small>
          <span class="unseen"> {said}</span>
          <span class="shares" aria-hidden="true">
            {shares.map(({ side, share }) => (
              <span class={side} style={{ flexGrow: share }}>
                {share > LEAST_LABELLED && `${Math.round(100 * share)}%`}
              </span>
            ))}
          </span>
        </>
      )}
    </Button>
  );
}
