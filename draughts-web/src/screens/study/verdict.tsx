import type { CursorView, StudyNode } from 'draughts-js/generated/coach.js';
import { focusInPlace, useFocusKeeper } from 'draughts-js/views/focus.ts';
import { markedMove, moveNumber } from 'draughts-js/views/nodes.ts';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t, words } from '../../words.ts';
import { Candidates } from '../candidates.tsx';
import { ScoreBadge, scoreText } from '../score.tsx';
import { Plies } from './lines.tsx';
import { EngineMark } from './marks.tsx';
import type { StudyScreen } from './screen.tsx';

const UNBREAKABLE_HYPHEN = '\u2011';

/** The card under the board: what the engine and the author say of a move, and how the game stands. */
export function Verdict({ screen }: { screen: StudyScreen }): JSX.Element {
  const [tree, cursor, remark] = [screen.study.tree.value, screen.study.cursor.value, screen.remark.value];
  const node = tree.nodes[screen.marked.value];
  const { fault } = cursor;
  const defeat = tree.review?.defeat;
  const isAtFault = fault?.position?.fen === cursor.position.fen;
  const card = useFocusKeeper<HTMLDivElement>(focusInPlace);
  const reveal = (part: string) => card.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  useLayoutEffect(() => reveal('.candidates'), []);
  useLayoutEffect(() => void (screen.isVerdictLate.value || reveal('.remark.problem')), [remark]);

  const problem = fault && <p class="problem">{words.fault(fault)}</p>;
  return (
    <div
      class={screen.isVerdictLate.value ? 'card verdict late' : 'card verdict'}
      role="status"
      tabIndex={-1}
      ref={card}
    >
      {fault && isAtFault ? (
        <div>
          {problem}
          <Candidates fault={fault} onPick={(move) => screen.play(move)} />
        </div>
      ) : (
        <Opinion
          screen={screen}
          node={node}
          isTurningPoint={defeat?.cause === 'turningPoint' && defeat.node === screen.marked.value}
        />
      )}
      <p class={remark?.refusal ? 'remark problem' : 'remark'}>
        {remark?.text ?? standing(cursor, Boolean(node.opinion?.better) || isAtFault)}
      </p>
      {[node.commentBefore, node.comment].map((text) => text && <p class="comment">{text}</p>)}
      {!isAtFault && problem}
    </div>
  );
}

function Opinion({
  screen,
  node,
  isTurningPoint,
}: {
  screen: StudyScreen;
  node: StudyNode;
  isTurningPoint: boolean;
}): JSX.Element {
  const { parent, opinion } = node;
  const better = opinion?.better;
  return (
    <div>
      <p class="headline">
        <span>{parent === null ? t('starting-position') : `${moveNumber(node)} ${markedMove(words, node)} `}</span>
        {opinion?.mark && [<EngineMark mark={opinion.mark} inWords />, ' ']}
        {opinion && <ScoreBadge score={opinion.score} />}
      </p>
      {parent !== null && better && (
        <p class="detail">
          {isTurningPoint && <b>{t('review-turned-here')} </b>}
          {t('review-better')}{' '}
          <Plies moves={better.moves.slice(0, 1)} onPick={() => screen.follow(parent, better.moves, 1)} />(
          {scoreText(better.score)})
        </p>
      )}
    </div>
  );
}

/** @param isBrief whether the side to move goes without saying */
function standing({ entry, outcome, position, quietPlies, quietLimit, ahead }: CursorView, isBrief: boolean): string {
  if (entry.route.length > 1) return t('next-landing');
  if (outcome) return t('code-gameOver');
  const parts = [
    !isBrief && `${t('to-move', { color: position.turn })}.`,
    quietPlies > 0 && quietLimit && t('quiet-plies', { plies: quietPlies, limit: quietLimit }),
    ahead.length > 0 && t('study-ahead', { moves: ahead.join(' ').replaceAll('-', UNBREAKABLE_HYPHEN) }),
  ];
  return parts.filter(Boolean).join(' ');
}
