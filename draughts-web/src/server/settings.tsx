import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { openingOptions } from '../play/dialogs/new-game.tsx';
import { readRecord, writeRecord } from '../store/local-record.ts';
import { type Option, Select } from '../widgets/fields.tsx';
import { t } from '../words.ts';
import type { GameState } from './api.ts';

const DAY = 86_400;
const CLOCKS = ['240+3', '540+6', '900+10', '1800+30', '40/3600', `${3 * DAY}+${DAY}`, `${14 * DAY}+${3 * DAY}`];
const TABLES = ['A', 'B', 'C', 'D'];
const REPETITIONS_IN_TOURNAMENTS = 3;

/** They stay for the next game. */
const choices = signal({ clock: '540+6', opening: '', rules: 'standard', ...readRecord<object>('server-choices') });

/** The settings as the server takes them. */
export function chosenSettings(): object {
  const { clock, opening, rules } = choices.value;
  writeRecord('server-choices', choices.value);
  return {
    clock: clock || undefined,
    ...(TABLES.includes(opening) ? { opening_table: opening } : { opening: Number(opening) || opening || undefined }),
    rules,
    repetitions: rules === 'tournament' ? REPETITIONS_IN_TOURNAMENTS : undefined,
  };
}

/** @param control as PDN's TimeControl tag writes it */
function clockName(control: string): string {
  if (control === '40/3600') return t('clock-hourly', { moves: 40 });
  const [time, increment = 0] = control.split('+').map(Number);
  if (Number.isNaN(time + increment)) return control;
  if (time >= DAY) return t('clock-over-days', { days: time / DAY, more: increment / DAY });
  return t('clock-increment', { minutes: time / 60, seconds: increment });
}

/** A game's clock, ballot and draw rule in a line. */
export function settingsInWords({ clock, opening, rules }: GameState): string {
  const parts = [
    clock ? clockName(clock.control) : t('clock-absent'),
    opening && t('game-opening', { opening }),
    t('friend-draw-rule', { plies: rules.quiet_limit ?? 0, repetitions: rules.repetition_limit ?? 0 }),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function SettingsFields(): JSX.Element {
  const field = (name: keyof typeof choices.value, label: string, options: Option[]) => (
    <Select
      name={label}
      options={options}
      value={choices.value[name]}
      onChange={(value) => (choices.value = { ...choices.value, [name]: value })}
    />
  );
  return (
    <>
      {field('clock', t('clock'), [...CLOCKS.map((it): Option => [it, clockName(it)]), ['', t('clock-none')]])}
      {field('opening', t('opening'), [
        ['', t('opening-free')],
        ['random', t('opening-random')],
        ...TABLES.map((table): Option => [table, t('friend-table', { table })]),
        ...openingOptions(),
      ])}
      {field('rules', t('friend-rules'), [
        ['standard', t('friend-rules-standard')],
        ['tournament', t('friend-rules-tournament')],
      ])}
    </>
  );
}
