import { signal } from '@preact/signals';
import type { GamesView, KnownMove } from 'draughts-js/generated/coach.js';
import { Button, IconButton } from 'draughts-js/views/buttons.tsx';
import { focusInPlace, useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { repertoires } from '../../store/repertoires.ts';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { COLORS } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { Failure } from '../failure.tsx';
import { ScoreBadge } from '../score.tsx';
import { PlayerFields, inWords } from '../selection.tsx';
import { editRepertoire } from './repertoire.tsx';
import type { StudyScreen } from './screen.tsx';

const SIDES = ['white', 'level', 'black'];
/** A smaller share of the games has no room for its number. */
const LEAST_LABELLED = 0.2;

const counts = new Intl.NumberFormat(words.language);

/** Every move of the position, with what the book, the player's games and the repertoire know of it. */
export function ExplorerPanel({ screen }: { screen: StudyScreen }): JSX.Element {
  const { explorer } = screen;
  const { question, value: known } = explorer.latest.value ?? {};
  const { opening, position } = screen.study.cursor.value;
  const among = screen.among.value;
  const list = useFocusKeeper<HTMLDivElement>((rows) => focusInPlace(rows.querySelector('button')));
  // A row of the last position may still be tapped before this one's come.
  const isCurrent = question?.fen === position.fen;
  const count = known?.moves.reduce((sum, move) => sum + move.games, known.ended.games) ?? 0;
  const narrowing = inWords(among).join(' · ');
  const prepared = COLORS.map((color) => (question ? repertoires().moves(color, question.fen) : []));
  const showGames = () =>
    screen.screens.open({ kind: 'games', filter: { drafts: false, ...among, position: position.fen } });
  const inBook = known?.moves.some(({ score }) => score) ? 'explorer-estimates' : 'explorer-out-of-book';
  return (
    <div class="explorer" aria-busy={isCurrent ? undefined : true}>
      {(narrowing || among.inFile) && (
        <div class="links narrowing">
          <p>{narrowing}</p>
          <IconButton icon="close" label={t('explorer-widen')} onClick={() => (screen.among.value = {})} />
        </div>
      )}
      <div class="known" ref={list}>
        {known?.moves.map((move) => (
          <MoveRow
            key={move.text}
            move={move}
            preparedAs={COLORS.filter((_, at) => prepared[at].includes(move.text))}
            onPick={() => isCurrent && screen.play(move.text)}
          />
        ))}
        {known && known.ended.games > 0 && (
          <p class="known-move ended">
            <span class="move-name">{t('explorer-ended')}</span> <Games games={known.ended} />
          </p>
        )}
      </div>
      <div class="links">
        <p class="opening">{opening && t('game-opening', { opening })}</p>
        {count > 0 && (
          <Button class="link" onClick={showGames}>
            {t(among.inFile ? 'explorer-file' : 'explorer-games', { count })}
          </Button>
        )}
        <Button class="link" onClick={() => narrow(screen)}>
          {t('explorer-narrow')}
        </Button>
        <Button class="link" onClick={() => editRepertoire(screen, (isCurrent && known?.bestLine) || [])}>
          {t('prepare-repertoire')}
        </Button>
      </div>
      <p class="aside" role="status">
        {!explorer.failure.value && t(known?.hasBook ? inBook : known ? 'explorer-fetching' : 'loading')}{' '}
        {known?.trouble && t(`store-${known.trouble}`)}
      </p>
      <Failure of={explorer} />
    </div>
  );
}

async function narrow(screen: StudyScreen): Promise<void> {
  const chosen = signal(screen.among.value);
  const Form = () => (
    <>
      <div class="fields">
        <PlayerFields selection={chosen.value} onChange={(change) => (chosen.value = { ...chosen.value, ...change })} />
      </div>
      <Answers yes={t('explorer-narrow-done')} />
    </>
  );
  if (await openDialog(t('explorer-narrow-title'), <Form />)) screen.among.value = chosen.value;
}

function MoveRow({
  move,
  preparedAs,
  onPick,
}: {
  move: KnownMove;
  preparedAs: typeof COLORS;
  onPick: () => unknown;
}): JSX.Element {
  const standing = move.isLosing ? 'losing' : move.isBest && 'best';
  const prepared = preparedAs.map((color) => t('repertoire-mark', { color })).join('. ');
  return (
    <Button class={`known-move ${standing || ''}`} onClick={onPick}>
      <span class="move-name">
        <b>{move.text}</b>
        {prepared && (
          <span class="star" role="img" title={prepared} aria-label={prepared}>
            ★
          </span>
        )}
      </span>{' '}
      {move.score && <ScoreBadge score={move.score} />}{' '}
      {standing && <small class="standing">{t(`explorer-${standing}`)}</small>} <Games games={move} />
    </Button>
  );
}

/** How many there are, and their results as a bar. */
function Games({ games: { games, results } }: { games: GamesView }): JSX.Element | null {
  if (games === 0) return null;
  const [white, draws, black] = results;
  const said = t('explorer-results', { white, draws, black });
  const shares = [...results, games - white - draws - black]
    .map((count, at) => ({ side: SIDES[at], share: count / games }))
    .filter(({ share }) => share > 0);
  return (
    <span class="played" title={said}>
      <small>{counts.format(games)}</small>
      <span class="unseen"> {said}</span>
      <span class="shares" aria-hidden="true">
        {shares.map(({ side, share }) => (
          <span class={side} style={{ flexGrow: share }}>
            {side && share > LEAST_LABELLED && `${Math.round(100 * share)}%`}
          </span>
        ))}
      </span>
    </span>
  );
}
