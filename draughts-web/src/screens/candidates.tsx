import type { FaultView } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { t } from '../words.ts';

/** A button for each move that a faulty one may have meant. */
export function Candidates({
  fault,
  onPick,
}: {
  fault: FaultView;
  onPick: (move: string) => void;
}): JSX.Element | null {
  if (fault.candidates.length === 0) return null;
  return (
    <>
      <p class="aside">{t('candidates')}</p>
      <div class="candidates" role="group" aria-label={t('candidates')}>
        {fault.candidates.map((move) => (
          <Button onClick={() => onPick(move)}>{move}</Button>
        ))}
      </div>
    </>
  );
}
