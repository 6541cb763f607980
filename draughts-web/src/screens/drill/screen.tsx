// Plays the other side of a repertoire, and asks for the player's moves.

import { type Signal, signal } from '@preact/signals';
import { pauseAfterMove } from 'draughts-js/board/attempt.ts';
import { Board, namedBy } from 'draughts-js/board/board.ts';
import { type Color, type Message, RepertoireDrill, type RepertoireDrillView } from 'draughts-js/generated/coach.js';
import { Button } from 'draughts-js/views/buttons.tsx';
import { useFocusKeeper } from 'draughts-js/views/focus.ts';
import type { JSX } from 'preact';
import { showSaving } from '../../shell/notices.tsx';
import type { Opener, Screen, Screens } from '../../shell/screens.tsx';
import { now } from '../../store/repertoires.ts';
import { ignoreSecondTap } from '../../widgets/double-tap.ts';
import { t, words } from '../../words.ts';
import { BoardLayout } from '../board-layout.tsx';
import { Moves, explorerAt } from '../variation.tsx';

declare module '../../shell/screens.tsx' {
  interface Places {
    drill: { color: Color };
  }
}

const times = new Intl.DateTimeFormat(words.language, { dateStyle: 'medium', timeStyle: 'short' });

class DrillScreen implements Screen {
  readonly title = t('repertoire-drill');
  readonly view = (<DrillView screen={this} />);
  readonly board = new Board(words, {
    onEnter: (squares) => this.change((drill) => drill.enter(squares, now())),
    onCancel: () => this.change((drill) => drill.cancel()),
  });
  readonly state: Signal<{ drill: RepertoireDrillView; refusal?: Message }>;
  /** Whether the last search for a line has found none. */
  readonly isExhausted = signal(false);
  readonly color: Color;
  readonly screens: Screens;
  readonly #drill: RepertoireDrill;

  constructor(color: Color, screens: Screens) {
    this.color = color;
    this.screens = screens;
    this.#drill = new RepertoireDrill(color, now());
    this.state = signal({ drill: this.#drill.view(now()) });
    this.isExhausted.value = this.state.value.drill.stage === 'solved';
  }

  enter(left: AbortSignal): void {
    const refresh = () => this.change((drill) => drill.refresh(now()));
    addEventListener('storage', refresh, { signal: left });
    refresh();
  }

  nextLine(): void {
    this.change((drill) => {
      this.isExhausted.value = !(this.isExhausted.value ? drill.goThroughAll(now()) : drill.nextLine(now()));
    });
  }

  change(action: (drill: RepertoireDrill) => Message | undefined | void): Message | undefined {
    const refusal = action(this.#drill) ?? undefined;
    showSaving(this.#drill, this.#drill.isSaving());
    const drill = this.#drill.view(now());
    const { position, last, entry, answers, stage } = drill;
    const state = (this.state.value = { drill, refusal });
    const arrows = answers.map(({ route }) => ({ route }));
    this.board.show({ position, bottom: this.color, numbers: true, last, entry, named: namedBy(refusal), arrows });
    if (stage === 'replying')
      void pauseAfterMove(this.board).then(() => state === this.state.value && this.change((it) => it.reply()));
    return refusal;
  }
}

function prompt(screen: DrillScreen): [string, string] {
  const { drill, refusal } = screen.state.value;
  const { nextDue } = drill.workload;
  if (screen.isExhausted.value)
    return [t('drill-all-done'), nextDue ? t('drill-next-due', { when: times.format(1000 * nextDue) }) : ''];
  if (drill.stage === 'solved') return [t('drill-line-done'), ''];
  if (drill.stage === 'replying') return ['…', ''];
  const moves = drill.answers.map(({ text }) => text).join(', ');
  const [headline, detail] = moves ? [t('drill-missed', { moves }), t('drill-play-it')] : [t('drill-ask'), ''];
  if (refusal) return [headline, words.explain(refusal)];
  return [headline, drill.entry && drill.entry.route.length > 1 ? t('next-landing') : detail];
}

function DrillView({ screen }: { screen: DrillScreen }): JSX.Element {
  const { drill, refusal } = screen.state.value;
  const { stage, line, workload, last } = drill;
  const actions = useFocusKeeper<HTMLDivElement>(() => screen.board.focus());
  const [headline, detail] = prompt(screen);
  const strip = <p class="remark">{t('repertoire-workload', workload)}</p>;
  return (
    <BoardLayout id="drill" strip={strip} board={screen.board}>
      <div class={`card prompt ${refusal ? 'wrong' : stage}`} role="status" aria-atomic="false">
        <p class="unseen">{last && words.spoken(last)}</p>
        <p class="headline">{headline}</p>
        <p class="detail">{detail}</p>
      </div>
      <div class="actions" ref={actions} onClick={ignoreSecondTap}>
        {stage === 'solved' ? (
          <Button class="button primary" onClick={() => screen.nextLine()}>
            {t(screen.isExhausted.value ? 'drill-anyway' : 'drill-next')}
          </Button>
        ) : (
          <Button enabled={stage === 'solving'} onClick={() => screen.change((it) => it.giveUp(now()))}>
            {t('drill-show')}
          </Button>
        )}
        <Button onClick={() => screen.screens.open(explorerAt(line, screen.color))}>{t('analyse')}</Button>
      </div>
      <p class="aside">
        {line.opening && <b>{t('game-opening', { opening: line.opening })}: </b>}
        <Moves line={line} />
      </p>
    </BoardLayout>
  );
}

export default (({ color }, screens) => new DrillScreen(color, screens)) satisfies Opener<'drill'>;
