import { useSignal } from '@preact/signals';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { TextField } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { Failure } from '../failure.tsx';
import { shownName } from '../heading.ts';
import { Entry } from '../variation.tsx';
import type { PrepareScreen } from './screen.tsx';

const MOST_LISTED = 100;

const plain = (text: string) => text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** The players of the kept games, each of whom has a page. */
export function Opponents({ screen: { players, screens } }: { screen: PrepareScreen }): JSX.Element {
  const typed = useSignal('');
  const all = players.latest.value?.value;
  const name = typed.value.trim();
  const sought = plain(name).split(/\s+/);
  const found = all?.filter(([player]) => sought.every((word) => plain(shownName(player)).includes(word)));
  return (
    <>
      <TextField name={t('opponents-search')} value={typed.value} onChange={(value) => (typed.value = value)} />
      {name && (
        <Button onClick={() => screens.open({ kind: 'opponent', name })}>{t('opponents-show', { name })}</Button>
      )}
      {!all?.length && <p class="aside">{t(all ? 'opponents-none' : 'loading')}</p>}
      <Failure of={players} />
      <ol class="entries">
        {found?.slice(0, MOST_LISTED).map(([player, count]) => (
          <Entry key={player} screens={screens} place={{ kind: 'opponent', name: player, wholeName: true }}>
            <b class="about">{shownName(player)} </b>
            <small>{t('games-count', { count })}</small>
          </Entry>
        ))}
      </ol>
    </>
  );
}
