// The fields that choose games, for the list of games and for the explorer.

import type { Color } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import { botName } from '../play/levels.ts';
import type { Selection } from '../store/library-worker.ts';
import { Field, type Option, Select, TextField } from '../widgets/fields.tsx';
import { COLORS } from '../widgets/token.tsx';
import { t } from '../words.ts';

const LEVELS = ['easy', 'medium', 'hard', 'master-1', 'master-2', 'master-3'] as const;
const LAST_YEAR = 9999;

/** A selection with the words that a row shows in the page's language, so that those are found too. */
export function labelled(selection: Selection): Selection {
  const labels = {
    ...Object.fromEntries(LEVELS.map((level) => [`Bot (${level})`, botName(level)])),
    ...Object.fromEntries(COLORS.map((color) => [color, t('to-move', { color })])),
    Player: t('study-player'),
    draft: t('games-draft'),
    round: t('filter-round'),
    opening: t('opening'),
    moves: t('moves'),
  };
  return { ...selection, labels };
}

/** What narrows a selection, in a few words each. The position is left out. */
export function inWords(selection: Selection): string[] {
  const { words, player, color, outcome, event, round, opening, result, since, until } = selection;
  const parts = [
    words?.trim(),
    player?.trim(),
    color && t('as-color', { color }),
    outcome && t(`filter-${outcome as 'won' | 'drawn' | 'lost'}`),
    event?.trim(),
    round?.trim() && t('game-round', { round }),
    opening && t('game-opening', { opening }),
    result,
    (since || until) && `${since ?? ''}–${until ?? ''}`,
    selection.faultsOnly && t('filter-faults'),
    selection.drafts && t('filter-drafts'),
  ];
  return parts.filter((part) => typeof part === 'string' && part !== '') as string[];
}

export interface SelectionProps {
  selection: Selection;
  onChange: (change: Selection) => void;
}

export const anyOption = (): Option => ['', t('filter-any')];

/** A player, their colour and outcome, and a period. */
export function PlayerFields({ selection, onChange }: SelectionProps): JSX.Element {
  const year = (name: 'since' | 'until') => (
    <Field name={t(`filter-${name}`)}>
      <input
        type="text"
        inputMode="numeric"
        maxLength={4}
        value={selection[name] ?? ''}
        onInput={({ currentTarget: { value } }) =>
          onChange({ [name]: Math.min(Number(value.replaceAll(/\D/g, '')), LAST_YEAR) || null })
        }
      />
    </Field>
  );
  return (
    <>
      <TextField
        name={t('filter-player')}
        value={selection.player ?? ''}
        onChange={(player) => onChange({ player, wholeName: false })}
      />
      <Select
        name={t('filter-color')}
        options={[anyOption(), ...COLORS.map((color): Option => [color, t('color', { color })])]}
        value={selection.color ?? ''}
        onChange={(value) => onChange({ color: (value as Color | '') || null })}
      />
      {year('since')}
      {year('until')}
      <Select
        name={t('filter-outcome')}
        options={[anyOption(), ...(['won', 'drawn', 'lost'] as const).map((it): Option => [it, t(`filter-${it}`)])]}
        value={selection.outcome ?? ''}
        onChange={(value) => onChange({ outcome: value || null })}
      />
    </>
  );
}
