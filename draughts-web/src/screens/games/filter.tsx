import { checkFen, diagram } from 'draughts-js/generated/app.js';
import { resultText } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { openingOptions } from '../../play/dialogs/new-game.tsx';
import type { Selection } from '../../store/library-worker.ts';
import { Choice, type Option, Select, TextField } from '../../widgets/fields.tsx';
import { t } from '../../words.ts';
import { fenProblem } from '../fen-field.tsx';
import { PlayerFields, type SelectionProps, anyOption, inWords } from '../selection.tsx';

const RESULTS = ['1-0', '1/2-1/2', '0-1', '*'];

/** A selection as it is typed, without a position that is not valid. */
export function soundSelection(selection: Selection): Selection {
  const fen = selection.position?.trim();
  return { ...selection, position: fen && !checkFen(fen) ? diagram(fen).position.fen : null };
}

/** The fields that say which games are listed. Folded, it says what they hold. */
export function FilterForm({ selection, hasFaults, onChange }: SelectionProps & { hasFaults: boolean }): JSX.Element {
  const { words, position, faultsOnly = false, drafts } = selection;
  const problem = position?.trim() ? fenProblem(position.trim()) : undefined;
  const active = [...inWords({ ...selection, words: '' }), ...(position?.trim() ? [t('filter-position')] : [])];
  const text = (name: 'event' | 'round' | 'position') => (
    <TextField
      name={t(`filter-${name}`)}
      value={selection[name] ?? ''}
      invalid={name === 'position' && Boolean(problem)}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <div class="filter" role="search">
      <div class="field">
        <input
          type="search"
          placeholder={t('filter-words')}
          aria-label={t('filter-words')}
          value={words ?? ''}
          onInput={(event) => onChange({ words: event.currentTarget.value })}
        />
      </div>
      <details>
        <summary>{[t('filter-more'), ...active].join(' · ')}</summary>
        <div class="fields">
          <PlayerFields selection={selection} onChange={onChange} />
          {text('event')}
          {text('round')}
          <Select
            name={t('opening')}
            options={[anyOption(), ...openingOptions()]}
            value={`${selection.opening ?? ''}`}
            onChange={(value) => onChange({ opening: Number(value) || null })}
          />
          <Select
            name={t('filter-result')}
            options={[anyOption(), ...RESULTS.map((value): Option => [value, resultText(value)])]}
            value={selection.result ?? ''}
            onChange={(value) => onChange({ result: value || null })}
          />
          {text('position')}
          {!selection.inFile && (
            <Select
              name={t('filter-kind')}
              options={[anyOption(), ['false', t('filter-kept')], ['true', t('filter-drafts')]]}
              value={`${drafts ?? ''}`}
              onChange={(value) => onChange({ drafts: value ? value === 'true' : null })}
            />
          )}
        </div>
        <p class="problem" role="status">
          {problem}
        </p>
        {(hasFaults || faultsOnly) && (
          <Choice
            name={t('filter-faults')}
            about={t('filter-faults-about')}
            value={faultsOnly}
            onChange={(on) => onChange({ faultsOnly: on })}
          />
        )}
      </details>
    </div>
  );
}
