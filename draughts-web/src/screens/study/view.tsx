import type { StudyNode } from 'draughts-js/generated/coach.js';
import { Button, Icon, type IconName } from 'draughts-js/views/buttons.tsx';
import { type Additions, MoveTree } from 'draughts-js/views/move-tree.tsx';
import { childrenOf, resultText } from 'draughts-js/views/nodes.ts';
import { StepButtons } from 'draughts-js/views/stepper.tsx';
import type { JSX } from 'preact';
import { Tabs } from '../../widgets/fields.tsx';
import { Name } from '../../widgets/token.tsx';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { occasion, titles } from '../heading.ts';
import { scoreText } from '../score.tsx';
import { StudyActions } from './actions.tsx';
import { ExplorerPanel } from './explorer.tsx';
import { Lines, Outlook, Plies } from './lines.tsx';
import { EngineMark } from './marks.tsx';
import { mistakesAround } from './navigation.ts';
import { NotesPanel } from './notes.tsx';
import { ReviewPanel } from './review.tsx';
import type { StudyScreen, Tab } from './screen.tsx';
import type { Action } from './study.ts';
import { Verdict } from './verdict.tsx';

/** How much of a review's better line is listed. The rest can be stepped through. */
const BETTER_PLIES = 6;

const PANELS = { engine: Lines, review: ReviewPanel, explorer: ExplorerPanel, notes: NotesPanel };

interface Props {
  screen: StudyScreen;
}

/** The players or a title, and then the result and the occasion. */
export function StudyTitle({ screen }: Props): JSX.Element {
  const { heading } = screen.study.tree.value;
  const [title = t(screen.stored.state.value.isFree ? 'menu-study' : 'study-untitled'), ...others] = titles(heading);
  const result = heading.result === '*' ? [] : [resultText(heading.result)];
  return <Name name={title} about={[...result, ...others, ...occasion(heading)].join(' · ')} />;
}

export function StudyView({ screen }: Props): JSX.Element {
  const tab = screen.tab.value;
  const tabs = (Object.keys(PANELS) as Tab[]).map((value) => ({ value, name: t(`tab-${value}`) }));
  const Panel = PANELS[tab];
  return (
    <BoardLayout
      id="study"
      strip={<Outlook search={screen.search} remark={screen.isVerdictLate.value ? screen.remark.value : undefined} />}
      board={screen.board}
      below={<StudyActions screen={screen} />}
    >
      <Stepper screen={screen} />
      <Verdict screen={screen} />
      <div class="card">
        <Tabs label={t('study-tools')} options={tabs} value={tab} onChange={(value) => screen.turnTo(value)} />
        <div class={`tab-panel ${tab}-tab`}>
          <Panel screen={screen} />
        </div>
      </div>
      <Record screen={screen} />
    </BoardLayout>
  );
}

function Stepper({ screen }: Props): JSX.Element {
  const { nodes } = screen.study.tree.value;
  const { node, ahead } = screen.study.cursor.value;
  const hasMistakes = nodes.some(({ opinion }) => opinion?.mark);
  const { earlier, later } = mistakesAround(nodes, screen.marked.value);
  const jump = (to: number | undefined) => ({
    enabled: to !== undefined,
    onClick: () => screen.showChoice(to ?? node),
  });
  return (
    <div class="stepper">
      {hasMistakes && (
        <Button class="jump" {...jump(earlier)}>
          {t('review-previous')}
        </Button>
      )}
      <StepButtons
        words={words}
        canGoBack={node > 0}
        canGoOn={ahead.length > 0 || childrenOf(nodes[node]).length > 0}
        onStep={(step) => screen.step(step)}
      />
      {hasMistakes && (
        <Button class="jump" {...jump(later)}>
          {t('review-next')}
        </Button>
      )}
    </div>
  );
}

/** The moves and notes, under the buttons that change them. */
function Record({ screen }: Props): JSX.Element {
  const { nodes, heading } = screen.study.tree.value;
  const { inVariation, canUndo, canRedo } = screen.study.cursor.value;
  const { source } = screen.stored.state.value;
  const edit = (icon: IconName, name: string, enabled: boolean, action: Action, title?: string) => (
    <Button class="tool" title={title} enabled={enabled} onClick={() => screen.editMarked(action)}>
      <Icon name={icon} />
      {name}
    </Button>
  );
  return (
    <div class="record">
      <div class="toolbar">
        <h2 class="unseen">{t('moves')}</h2>
        {edit('promote', t('edit-promote'), inVariation, (study) => study.promote(), t('edit-promote-about'))}
        {edit('bin', t('edit-delete'), screen.marked.value > 0, (study) => study.delete(), t('edit-delete-about'))}
        {edit('undo', t('edit-undo'), canUndo, (study) => study.undo())}
        {edit('redo', t('edit-redo'), canRedo, (study) => study.redo())}
        {edit(
          'revert',
          t('edit-revert'),
          screen.study.text.value !== source,
          (study) => study.replace(source),
          t('edit-revert-about'),
        )}
      </div>
      <MoveTree
        words={words}
        nodes={nodes}
        result={heading.result}
        current={screen.marked.value}
        onPick={(node) => screen.goTo(node)}
        additions={opinions(screen)}
      />
    </div>
  );
}

function opinions(screen: StudyScreen): Additions<StudyNode> {
  const label = () => <small class="label">{t('tab-engine')} </small>;
  return {
    label: ({ byEngine }) => byEngine && label(),
    inMove: ({ opinion }) => opinion?.mark && [' ', <EngineMark mark={opinion.mark} />],
    afterMove: ({ opinion }) => opinion?.written && !opinion.mark && [<small>{scoreText(opinion.score)}</small>, ' '],
    offered({ parent, opinion }) {
      if (parent === null || !opinion?.better || opinion.written) return undefined;
      const { moves, score } = opinion.better;
      return (
        <div class="variation engine offered">
          {label()}
          <Plies moves={moves.slice(0, BETTER_PLIES)} onPick={(plies) => screen.follow(parent, moves, plies)} />
          <small>{scoreText(score)}</small>
        </div>
      );
    },
  };
}
