import { checkFen, diagram } from 'draughts-js/generated/app.js';
import type { Filter } from 'draughts-js/generated/coach.js';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openingOptions } from '../../play/dialogs/new-game.tsx';
import { Choice, type Option, Select, TextField } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { fenProblem } from '../fen-field.tsx';

const RESULTS = ['1-0', '1/2-1/2', '0-1', '*'];

/** A filter as it is typed, without a position that is not valid. */
export function soundFilter(filter: Filter): Filter {
  const fen = filter.position?.trim();
  return { ...filter, position: fen && !checkFen(fen) ? diagram(fen).position.fen : null };
}

interface Props {
  filter: Filter;
  /** Whether the collection has faulty games. */
  hasFaults: boolean;
  onChange: (change: Filter) => void;
}

/** The fields that say which games are listed. */
export function FilterForm({ filter, hasFaults, onChange }: Props): JSX.Element {
  const { words, faultsOnly = false, ...others } = filter;
  const [startsOpen] = useState(() => Object.values(others).some(Boolean));
  const problem = filter.position?.trim() ? fenProblem(filter.position.trim()) : undefined;
  const any: Option = ['', t('filter-any')];
  const text = (name: 'player' | 'event' | 'round' | 'position') => (
    <TextField
      name={t(`filter-${name}`)}
      value={filter[name] ?? ''}
      invalid={name === 'position' && Boolean(problem)}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class="column" role="search">
      <div class="field">
        <input
          type="search"
          placeholder={t('filter-words')}
          aria-label={t('filter-words')}
          value={words ?? ''}
          onInput={(event) => onChange({ words: event.currentTarget.value })}
        />
      </div>
      <details open={startsOpen}>
        <summary>{t('filter-more')}</summary>
        <div class="fields">
          {text('player')}
          {text('event')}
          {text('round')}
          <Select
            name={t('opening')}
            options={[any, ...openingOptions()]}
            value={`${filter.opening ?? ''}`}
            onChange={(value) => onChange({ opening: Number(value) || null })}
          />
          <Select
            name={t('filter-result')}
            options={[any, ...RESULTS.map((value): Option => [value, resultText(value)])]}
            value={filter.result ?? ''}
            onChange={(value) => onChange({ result: value || null })}
          />
          {text('position')}
        </div>
        <p class="problem" role="status">
          {problem}
        </p>
      </details>
      {(hasFaults || faultsOnly) && (
        <Choice
          name={t('filter-faults')}
          about={t('filter-faults-about')}
          value={faultsOnly}
          onChange={(on) => onChange({ faultsOnly: on })}
        />
      )}
    </div>
  );
}
