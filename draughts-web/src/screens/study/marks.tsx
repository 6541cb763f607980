import type { Mark } from 'draughts-js/generated/coach.js';
import type { JSX } from 'preact';
import { t } from '../../words.ts';

/** What each of the engine's marks is called, in the catalogue and in the styles. */
export const SEVERITIES = { '?!': 'inaccuracy', '?': 'mistake', '??': 'blunder' } as const;

/** The engine's mark, which is a coloured badge. The author's are plain text. */
export function EngineMark({ mark, inWords }: { mark: Mark; inWords?: boolean }): JSX.Element {
  const name = t(`review-${SEVERITIES[mark]}`);
  return (
    <span class={`mark ${SEVERITIES[mark]}`} title={name}>
      {inWords ? name : mark}
    </span>
  );
}
