import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { changeRepertoires, repertoires } from '../../store/repertoires.ts';
import { Segments, TextField } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { Failure } from '../failure.tsx';
import { Ballot, Entry, explorerAt } from '../variation.tsx';
import type { PrepareScreen } from './screen.tsx';

const TABLES = ['', 'A', 'B', 'C', 'D'];

/** The federation's ballots, with the book's verdict and the player's own results. */
export function Ballots({ screen }: { screen: PrepareScreen }): JSX.Element {
  const { table, screens } = screen;
  const ballots = screen.ballots.latest.value?.value;
  // The stored name is trimmed, so the field keeps its own text.
  const name = useSignal(repertoires().name());
  return (
    <>
      <div class="choosers">
        <Segments
          label={t('ballots-table')}
          options={TABLES.map((value) => ({ value, name: value || t('ballots-all') }))}
          value={table.value}
          onChange={(value) => (table.value = value)}
        />
        <TextField
          name={t('ballots-name')}
          value={name.value}
          onChange={(typed) => changeRepertoires((all) => all.setName((name.value = typed)))}
        />
      </div>
      <p class="aside">{t(ballots ? 'ballots-about' : 'loading')}</p>
      <Failure of={screen.ballots} />
      <ol class="entries">
        {ballots
          ?.filter(({ tables }) => tables.includes(table.value))
          .map((ballot) => (
            <Entry key={ballot.number} screens={screens} place={explorerAt(ballot.line)}>
              <Ballot ballot={ballot} />
            </Entry>
          ))}
      </ol>
    </>
  );
}
