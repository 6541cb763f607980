import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isPersistent } from '../../shell/persistence.ts';
import { t } from '../../words.ts';
import { BackgroundReviews } from '../background-reviews.tsx';
import { FileButton } from '../file-button.tsx';
import { backUp } from './backup.ts';
import { FilterForm } from './filter.tsx';
import { GameRow } from './row.tsx';
import type { GamesScreen } from './screen.tsx';

interface Props {
  screen: GamesScreen;
}

export function GamesView({ screen }: Props): JSX.Element {
  const [selection, found, message] = [screen.selection.value, screen.found.value, screen.message.value];
  const { inFile } = selection;
  const list = useRef<HTMLOListElement>(null);
  const hasGames = found !== undefined && found.games > 0;
  const showMore = async () => {
    const first = list.current?.children.length ?? 0;
    await screen.showMore();
    requestAnimationFrame(() => list.current?.children[first]?.querySelector('button')?.focus());
  };
  return (
    <div id="games" class="column">
      <div class="list-header">
        <p class="summary" role="status">
          {summary(screen)}
        </p>
        <div class="actions">
          <FileButton onChosen={(file) => screen.read(file, file.name)}>{t('file-choose')}</FileButton>
          <Button onClick={() => screen.paste()}>{t('paste')}</Button>
        </div>
      </div>
      <p class={message?.isProblem ? 'message problem' : 'message'} role="status">
        {message?.text || null}
      </p>
      {inFile && <FileCard screen={screen} />}
      {hasGames && (
        <FilterForm
          selection={selection}
          hasFaults={found.faulty > 0}
          onChange={(change) => void screen.search(change)}
        />
      )}
      <ol class="games" ref={list}>
        {found?.rows.map((row) => (
          <GameRow
            key={row.number}
            row={row}
            isDraft={found.draftRows.includes(row.number)}
            onOpen={() => screen.open(row.number)}
            onDelete={inFile ? undefined : () => screen.delete([row.number], t('games-delete'))}
          />
        ))}
      </ol>
      {found && found.rows.length < found.matches.length && <Button onClick={showMore}>{t('games-more')}</Button>}
      <Tools screen={screen} />
    </div>
  );
}

function summary({ selection, found: { value: found } }: GamesScreen): string {
  if (!found) return t('loading');
  const { games, drafts, faulty, matches, fileName } = found;
  if (games === 0) return t('none-kept');
  const name = (selection.value.inFile && fileName) || t('collection-kept');
  const all = t('games-summary', { name, count: games - drafts, drafts, faulty });
  return matches.length < games ? `${all} · ${t('games-found', { count: matches.length })}` : all;
}

function FileCard({ screen }: Props): JSX.Element {
  return (
    <div class="card intake">
      <p class="aside">{t('games-file-about')}</p>
      <div class="actions">
        <Button class="button primary" enabled={Boolean(screen.found.value?.games)} onClick={() => screen.keepFile()}>
          {t('games-keep-file')}
        </Button>
        <Button onClick={() => screen.turnTo({})}>{t('games-leave-file')}</Button>
      </div>
    </div>
  );
}

/** What acts on the whole list, and the backup. */
function Tools({ screen }: Props): JSX.Element {
  const { inFile } = screen.selection.value;
  const { games = 0, matches = [], fileName } = screen.found.value ?? {};
  const which = matches.length < games ? 'found' : 'all';
  const canChange = !inFile && matches.length > 0;
  const deleteName = t(`games-delete-${which}`);
  return (
    <div id="tools" class="intakes">
      <div class="card intake" hidden={matches.length === 0 && (inFile || !fileName)}>
        <div class="actions">
          <Button hidden={matches.length === 0} onClick={() => screen.explore()}>
            {t('games-explore')}
          </Button>
          <Button hidden={!canChange} onClick={() => screen.export(matches)}>
            {t(which === 'all' ? 'games-export' : 'games-export-found')}
          </Button>
          <Button hidden={!canChange} onClick={() => screen.delete(matches, deleteName)}>
            {deleteName}
          </Button>
          {fileName && !inFile && (
            <Button onClick={() => screen.turnTo({ inFile: true })}>{t('games-last-file', { name: fileName })}</Button>
          )}
        </div>
        {canChange && <BackgroundReviews ids={matches} />}
      </div>
      <div class="card intake backup">
        <p class="aside">{t(isPersistent.value ? 'backup-persistent' : 'backup-clearable')}</p>
        <div class="pair">
          <Button onClick={async () => (screen.message.value = await backUp())}>{t('backup-save')}</Button>
          <FileButton onChosen={(file) => screen.read(file, file.name)}>{t('backup-restore')}</FileButton>
        </div>
      </div>
    </div>
  );
}
