import { diagram } from 'draughts-js/generated/app.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import type { ComponentChildren, JSX } from 'preact';
import { openDialog } from '../../widgets/dialog.tsx';
import { t } from '../../words.ts';

/** Shows the rules: the plain ones, and then the two that other kinds of draughts lack. */
export function showRules(): Promise<boolean> {
  const items = (lines: string) => lines.split('\n').map((line) => <li>{line}</li>);
  const page = (
    <div class="rules" tabIndex={0} role="group" aria-label={t('rules')}>
      <p>{t('rules-intro')}</p>
      <h3>{t('rules-basics')}</h3>
      <ul>{items(t('rules-basics-points'))}</ul>
      <Illustrated rule="king" fen="W:W22:BK18" />
      <Illustrated rule="best" fen="W:W22,24:B10,18,20">
        <ol>{items(t('rules-best-tests'))}</ol>
        <p class="aside">{t('rules-best-note')}</p>
      </Illustrated>
      <h3>{t('rules-moving')}</h3>
      <p>{t('rules-moving-text')}</p>
    </div>
  );
  return openDialog(t('rules'), page, { wide: true });
}

/** A rule beside a position, whose legal moves are drawn as arrows. */
function Illustrated({
  rule,
  fen,
  children,
}: {
  rule: 'king' | 'best';
  fen: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { position, moves } = diagram(fen);
  return (
    <div class="illustrated">
      <div>
        <h3>{t(`rules-${rule}`)}</h3>
        <p>{t(`rules-${rule}-text`)}</p>
        {children}
      </div>
      <figure>
        <Diagram position={position} arrows={moves} label={t(`rules-${rule}`)} />
        <figcaption>{t(`rules-${rule}-caption`)}</figcaption>
      </figure>
    </div>
  );
}
