import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.ts';
import { opposite } from '../board/geometry.ts';
import type { Color, Heading, NodeView, Reading, Summary } from '../generated/pdn.js';
import { Frame } from '../views/boards.tsx';
import { IconButton } from '../views/buttons.tsx';
import { MoveTree } from '../views/move-tree.tsx';
import { childrenOf, lineFrom, markedMove, moveNumber, siblingByKey } from '../views/nodes.ts';
import { STEP_KEYS, type Step, StepButtons } from '../views/stepper.tsx';
import type { Words } from '../words.ts';
import { DamaElement, Mistake, positionOf } from './element.tsx';
import { chosenGame, faultText, gamesOf, loadReader, titlesOf } from './source.ts';

interface Settings {
  words: Words;
  nodesOf: (pdn: string) => NodeView[];
  headingOf: (pdn: string) => Heading;
  bottom: Color;
  /** How many plies of the main line are played at first. */
  ply: number;
  onStep: (detail: { move: string | null; fen: string }) => void;
}

/** Steps through games, as PDN or as printed, with their notes and variations. */
export class DamaGame extends DamaElement<{ step: { move: string | null; fen: string } }> {
  /** @internal */
  static observedAttributes = ['pdn', 'src', 'number', 'ply', 'bottom', 'lang'];

  /** @internal */
  protected async make(words: Words, signal: AbortSignal): Promise<ComponentChild> {
    const games = await gamesOf(this, words, signal);
    const { nodesOf, headingOf } = await loadReader();
    const given = this.getAttribute('ply') ?? '0';
    if (!/^(\d+|last)$/.test(given))
      throw new Mistake(words.say('element-bad-choice', { name: 'ply', values: '0, 1, 2, …, last' }));
    const ply = given === 'last' ? Infinity : Number(given);
    const settings: Settings = {
      words,
      nodesOf,
      headingOf,
      ply,
      bottom: this.bottom(words) ?? 'white',
      onStep: (detail) => this.emit('step', detail),
    };
    const first = chosenGame(this, games, words);
    return this.hasAttribute('number') ? (
      <Games games={[games[first]]} settings={settings} />
    ) : (
      <Games games={games} settings={settings} />
    );
  }
}

function Games({ games, settings }: { games: Reading[]; settings: Settings }): JSX.Element {
  const { words, headingOf } = settings;
  const [index, choose] = useState(0);
  const reading = games[index];
  const nameOf = (each: Reading) =>
    'game' in each ? titlesOf(words, headingOf(each.game.pdn))[0] : words.say('fault-place', each.fault);
  const names = useMemo(() => (games.length > 1 ? games.map(nameOf) : []), [games]);
  return (
    <>
      {games.length > 1 && (
        <select aria-label={words.say('element-game')} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {names.map((name, at) => (
            <option>{`${at + 1}. ${name ?? words.say('element-game')}`}</option>
          ))}
        </select>
      )}
      {'game' in reading ? (
        <Viewer key={index} game={reading.game} settings={settings} />
      ) : (
        <p class="mistake" role="alert">
          {faultText(words, reading.fault)} <code>{reading.fault.quote}</code>
        </p>
      )}
    </>
  );
}

function afterStep(nodes: NodeView[], at: number, step: Step): number {
  if (step === 'first') return 0;
  if (step === 'previous') return nodes[at].parent ?? at;
  return (step === 'next' ? childrenOf(nodes[at])[0] : lineFrom(nodes, at).at(-1)) ?? at;
}

function Viewer({ game, settings }: { game: Summary; settings: Settings }): JSX.Element {
  const { words, ply, onStep } = settings;
  const viewer = useRef<HTMLDivElement>(null);
  const nodes = useMemo(() => settings.nodesOf(game.pdn), [game]);
  const [at, setAt] = useState(
    () =>
      lineFrom(nodes, 0)
        .slice(0, ply + 1)
        .at(-1) ?? 0,
  );
  const [bottom, setBottom] = useState(settings.bottom);
  const board = useMemo(() => {
    const made = new Board(words, { onEnter: () => undefined });
    made.element.classList.remove('playable');
    made.refuseMouseFocus(() => viewer.current?.focus({ preventScroll: true }));
    return made;
  }, []);

  const node = nodes[at];
  useLayoutEffect(
    () => board.show({ position: positionOf(node.fen, words), bottom, numbers: true, last: node.played }),
    [node, bottom],
  );

  const goTo = (next: number) => {
    setAt(next);
    onStep({ move: nodes[next].played?.text ?? null, fen: nodes[next].fen });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEP_KEYS[event.key];
    const next = step ? afterStep(nodes, at, step) : siblingByKey(nodes, at, event.key);
    if (next === undefined || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(next);
  };

  const [title, ...about] = useMemo(() => titlesOf(words, settings.headingOf(game.pdn)), [game]);
  return (
    <div
      class="viewer"
      role="group"
      aria-label={title ?? words.say('element-game')}
      tabIndex={-1}
      ref={viewer}
      onKeyDown={onKeyDown}
    >
      {title && (
        <p class="title">
          <b>{title}</b> <small>{about.join(' · ')}</small>
        </p>
      )}
      <div class="column">
        <Frame board={board} />
        <div class="card stepper">
          <StepButtons
            words={words}
            canGoBack={at > 0}
            canGoOn={childrenOf(node).length > 0}
            onStep={(step) => goTo(afterStep(nodes, at, step))}
          />
          <IconButton icon="flip" label={words.say('flip')} onClick={() => setBottom(opposite(bottom))} />
        </div>
      </div>
      <p class="unseen" role="status">
        {at === 0 ? words.say('starting-position') : `${moveNumber(node)} ${markedMove(words, node)}.`}{' '}
        {node.played && words.spoken(node.played)} {node.comment}
      </p>
      <div class="card record">
        <MoveTree words={words} nodes={nodes} result={game.result} current={at} onPick={goTo} />
      </div>
    </div>
  );
}
