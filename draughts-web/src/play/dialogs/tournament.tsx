import { signal } from '@preact/signals';
import { type Tournament, openingTables } from 'draughts-js/generated/app.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { readRecord, writeRecord } from '../../store/local-record.ts';
import { Field, type Option, Select } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';

/** They stay for the next game. A clock is as PDN's TimeControl tag writes it. */
const choices = signal({
  isOn: false,
  table: 'A',
  clock: '240+3',
  minutes: '15',
  seconds: '10',
  ...readRecord<object>('tournament-choices'),
});

export const wasTournament = (): boolean => choices.value.isOn;

export function rememberChoices(isOn: boolean): void {
  writeRecord('tournament-choices', (choices.value = { ...choices.value, isOn }));
}

export function chosenTournament(): Tournament {
  const { table, clock, minutes, seconds } = choices.value;
  const own = `${Math.round(Number(minutes) * 60)}+${Number(seconds)}`;
  return { table: table || undefined, clock: clock === 'own' ? own : clock || undefined };
}

/** The choice of a table of openings, and of a clock. */
export function TournamentField(): JSX.Element {
  const { table, clock, minutes, seconds } = choices.value;
  const choose = (name: keyof typeof choices.value) => (value: string) =>
    (choices.value = { ...choices.value, [name]: value });
  const fields = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => fields.current?.scrollIntoView({ block: 'nearest' }), []);

  const tables = openingTables().map((each): Option => [each.letter, t('tournament-table-of', each)]);
  const clocks: Option[] = [
    ['240+3', t('clock-increment', { minutes: 4, seconds: 3 })],
    ['540+6', t('clock-increment', { minutes: 9, seconds: 6 })],
    ['40/3600', t('clock-hourly', { moves: 40 })],
    ['own', t('clock-own')],
    ['', t('clock-none')],
  ];
  const number = (name: 'minutes' | 'seconds', value: string, least: string, step: string) => (
    <Field name={t(`clock-${name}`)}>
      <input
        type="number"
        inputMode="decimal"
        required
        min={least}
        max="600"
        step={step}
        defaultValue={value}
        onInput={(event) => choose(name)(event.currentTarget.value)}
      />
    </Field>
  );
  return (
    <fieldset ref={fields}>
      <div class="fields">
        <Select
          name={t('tournament-table')}
          options={[...tables, ['', t('tournament-all-tables')]]}
          value={table}
          onChange={choose('table')}
        />
        <Select name={t('clock')} options={clocks} value={clock} onChange={choose('clock')} />
      </div>
      {clock === 'own' && (
        <div class="fields">
          {number('minutes', minutes, '0.1', '0.1')}
          {number('seconds', seconds, '0', '1')}
        </div>
      )}
      <p class="aside">{t('tournament-about')}</p>
      {clock && <p class="aside">{t('clock-about')}</p>}
    </fieldset>
  );
}
