import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isPersistent } from '../../shell/persistence.ts';
import { Tabs } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { backUp } from './backup.ts';
import { FilterForm } from './filter.tsx';
import { GameRow } from './row.tsx';
import type { GamesScreen } from './screen.tsx';

export function GamesView({ screen }: { screen: GamesScreen }): JSX.Element {
  const [collection, found, message] = [screen.collection.value, screen.found.value, screen.message.value];
  const list = useRef<HTMLOListElement>(null);
  const hasGames = found !== undefined && found.games > 0;
  const isFile = collection === 'file';
  const collections = (['kept', 'drafts', 'file'] as const).map((value) => ({ value, name: t(`collection-${value}`) }));
  const showMore = async () => {
    const first = list.current?.children.length ?? 0;
    await screen.showMore();
    requestAnimationFrame(() => list.current?.children[first]?.querySelector('button')?.focus());
  };
  return (
    <div id="games" class="column">
      <Intakes screen={screen} />
      <p class={message?.isProblem ? 'message problem' : 'message'} role="status">
        {message?.text || null}
      </p>
      <Tabs
        label={t('games')}
        options={collections}
        value={collection}
        onChange={(value) => void screen.turnTo(value)}
      />
      <div class="list-header">
        <p class="summary" role="status">
          {summary(screen)}
        </p>
        <div class="actions">
          <Button class="button primary" hidden={!hasGames || !isFile} onClick={() => screen.keepFile()}>
            {t('games-keep-file')}
          </Button>
          <Button hidden={!hasGames || isFile} onClick={() => screen.export()}>
            {t('games-export')}
          </Button>
          <Button hidden={!hasGames || isFile} onClick={() => screen.delete()}>
            {t('games-delete-all')}
          </Button>
        </div>
      </div>
      {hasGames && (
        <FilterForm
          filter={screen.filter.value}
          hasFaults={found.faulty > 0}
          onChange={(change) => void screen.search(change)}
        />
      )}
      <ol class="games" ref={list}>
        {found?.rows.map((row) => (
          <GameRow
            key={row.number}
            row={row}
            onOpen={() => screen.open(row.number)}
            onDelete={isFile ? undefined : () => screen.delete(row.number)}
          />
        ))}
      </ol>
      {found && found.rows.length < found.matches && <Button onClick={showMore}>{t('games-more')}</Button>}
    </div>
  );
}

function summary({ collection: { value: collection }, found: { value: found } }: GamesScreen): string {
  if (!found) return t('loading');
  const { games, faulty, matches, fileName } = found;
  if (games === 0) return t(`none-${collection}`);
  const all = t('games-summary', {
    name: (collection === 'file' && fileName) || t(`collection-${collection}`),
    count: games,
    faulty,
  });
  return matches < games ? `${all} · ${t('games-found', { count: matches })}` : all;
}

/** The ways in and out: a file, pasted text, and the backup. */
function Intakes({ screen }: { screen: GamesScreen }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const choose = () => picker.current?.click();
  const onChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void screen.read(file, file.name);
    input.value = '';
  };
  return (
    <div class="intakes">
      <div class="card intake">
        <p>{t('games-about')}</p>
        <div class="pair">
          <Button class="button primary" onClick={choose}>
            {t('file-choose')}
          </Button>
          <Button onClick={() => screen.paste()}>{t('paste')}</Button>
        </div>
        {/* No `accept`: phones do not know the type of a .pdn, and would grey it out. */}
        <input type="file" hidden ref={picker} onChange={onChosen} />
      </div>
      <div class="card intake backup">
        <p class="aside">{t(isPersistent.value ? 'backup-persistent' : 'backup-clearable')}</p>
        <div class="pair">
          <Button onClick={async () => (screen.message.value = await backUp())}>{t('backup-save')}</Button>
          <Button onClick={choose}>{t('backup-restore')}</Button>
        </div>
      </div>
    </div>
  );
}
