import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { NodeView } from '../generated/rules.js';
import type { Words } from '../words.ts';
import { focusInPlace, useFocusKeeper } from './focus.ts';
import { lineFrom, markedMove, moveNumber, resultText } from './nodes.ts';

/** How much of the list must show below the current move, in pixels. */
const MOVE_HEIGHT = 36;

/** What a review adds to the list. */
export interface Additions<Node> {
  inMove: (node: Node) => ComponentChildren;
  afterMove: (node: Node) => ComponentChildren;
  /** A line in place of the move, which is no part of the game. */
  offered: (node: Node) => JSX.Element | undefined;
  /** The label of the variation that begins here, if it is the engine's. */
  label: (node: Node) => ComponentChildren;
}

interface Props<Node> {
  words: Words;
  nodes: Node[];
  result: string;
  current: number;
  onPick: (node: number) => void;
  additions?: Additions<Node>;
}

/**
 * All the moves and notes as running text, each variation indented under the move that it replaces.
 * It is drawn again only for other `nodes`: a step just moves the mark.
 */
export function MoveTree<Node extends NodeView>(props: Props<Node>): JSX.Element {
  const { words, nodes, result, current } = props;
  const list = useFocusKeeper<HTMLDivElement>(focusInPlace);
  const lines = useMemo(() => drawLine(props, 0), [nodes]);

  useLayoutEffect(() => {
    if (list.current) markCurrent(list.current, current);
  }, [nodes, current]);

  return (
    <div class="moves tree" tabIndex={-1} ref={list}>
      {lines}
      {nodes.length === 1 && <p>{words.say('no-moves')}</p>}
      {result !== '*' && <b class="result">{resultText(result)}</b>}
    </div>
  );
}

function markCurrent(list: HTMLElement, current: number): void {
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const marked = list.querySelector<HTMLElement>(`[data-node="${current}"]`);
  marked?.setAttribute('aria-current', 'true');
  // Not scrollIntoView, which on a phone would take the board out of sight.
  const top = marked?.offsetTop ?? 0;
  const { scrollTop, clientHeight } = list;
  if (top < scrollTop || top > scrollTop + clientHeight - MOVE_HEIGHT) list.scrollTop = top - clientHeight / 3;
}

function drawLine<Node extends NodeView>(props: Props<Node>, first: number): JSX.Element {
  const { words, nodes, onPick, additions } = props;
  const label = additions?.label(nodes[first]);
  const variation = (at: number) => drawLine(props, at);
  const parts: ComponentChildren[] = [label];
  // Whether something stands between a move and the one before, so that it needs its number.
  let isBroken = true;
  for (const at of lineFrom(nodes, first)) {
    const node = nodes[at];
    const { parent, played, commentBefore, comment } = node;
    if (commentBefore) parts.push(<i>{commentBefore} </i>);
    if (parent !== null) {
      parts.push(
        <span class="ply" key={at}>
          {played && (isBroken || played.color === 'white') && <small>{moveNumber(node)}</small>}
          <button type="button" class="move" data-node={at} onClick={() => onPick(at)}>
            {markedMove(words, node)}
            {additions?.inMove(node)}
          </button>
        </span>,
        ' ',
      );
    }
    parts.push(additions?.afterMove(node));
    if (comment) parts.push(<i>{comment} </i>);
    const others = [
      ...(parent === null || at === first ? [] : nodes[parent].variations.map(variation)),
      additions?.offered(node),
      ...(node.next === null ? node.variations.map(variation) : []),
    ].filter(Boolean);
    parts.push(...others);
    isBroken = parent === null || others.length > 0 || comment !== '';
  }
  return <div class={first === 0 ? 'main' : label ? 'variation engine' : 'variation'}>{parts}</div>;
}
