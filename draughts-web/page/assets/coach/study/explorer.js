/** @import { Cursor, KnownMove } from '../../view.js' */
import { button, element } from '../../dom.js';
import { language, texts } from '../../texts/index.js';
import { ask, coalesced } from '../games/library.js';
import { scoreBadge } from '../score.js';
import { words } from '../texts/index.js';

const { explorer: says } = words;
const SIDES = ['white', 'level', 'black'];
const counts = new Intl.NumberFormat(language);

/** @type {Promise<void> | undefined} */
let fetching;

/** Hands the book to the library's worker. */
function fetchBook() {
  const download = async () => {
    const response = await fetch(new URL('../book.bin', import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    await ask('setBook', await response.arrayBuffer());
  };
  return (fetching ??= download().finally(() => (fetching = undefined)));
}

/** What the book and the player's games know of the position on the board. */
export class Explorer {
  #opening = element('p', { class: 'opening' });
  #list = element('div', { class: 'known' });
  #state = element('p', { class: 'aside', role: 'status' });
  #retry = button(texts.engine.retry, () => this.#turnBook('wanted'));
  #games = button('', () => this.#listeners.onGames(), 'link');
  element = element('div', { class: 'explorer' }, element('div', { class: 'top' }, this.#opening, this.#games), this.#list, this.#state, this.#retry);
  #listeners;
  #fen = '';
  /** @type {'wanted' | 'coming' | 'failed'} How the book stands, while the worker lacks it. */
  #book = 'wanted';
  #refresh = coalesced(() =>
    this.#draw().catch((error) => {
      console.warn('The position cannot be explored:', error);
      this.#state.textContent = words.games.failed;
      this.#retry.hidden = false;
    }),
  );

  /** @param {{ onPick: (move: string) => void, onGames: () => void }} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#retry.hidden = this.#games.hidden = true;
    this.#state.textContent = words.games.loading;
  }

  /** @param {Cursor} cursor */
  show({ position, opening }) {
    this.#opening.textContent = opening ? words.games.opening(opening) : '';
    if (position.fen === this.#fen) return;
    this.#fen = position.fen;
    this.element.setAttribute('aria-busy', 'true');
    void this.#refresh();
  }

  /** Has the next `show` look again, since the games may have changed. */
  forget() {
    this.#fen = '';
  }

  /** @param {'wanted' | 'failed'} state */
  #turnBook(state) {
    this.#book = state;
    void this.#refresh();
  }

  async #draw() {
    const fen = this.#fen;
    if (!fen) return;
    const { moves, hasBook, trouble } = await ask('explore', fen);
    if (fen !== this.#fen) return;
    if (!hasBook && this.#book === 'wanted') {
      this.#book = 'coming';
      fetchBook().then(() => this.#turnBook('wanted'), () => this.#turnBook('failed'));
    }
    const hadFocus = this.#list.contains(document.activeElement);
    // A row of the last position may still be tapped before this one's come.
    const rows = moves.map((move) => drawMove(move, () => fen === this.#fen && this.#listeners.onPick(move.text)));
    this.#list.replaceChildren(...rows);
    if (hadFocus) rows[0]?.focus({ preventScroll: true });
    const games = moves.reduce((sum, move) => sum + move.games, 0);
    this.#games.textContent = says.games(games, counts.format(games));
    this.#games.hidden = games === 0;
    this.#retry.hidden = hasBook || this.#book !== 'failed';
    const book = hasBook ? says[moves.some(({ score }) => score) ? 'estimates' : 'outOfBook'] : says[this.#retry.hidden ? 'fetching' : 'failed'];
    this.#state.textContent = [book, trouble ? words.store[trouble] : games === 0 && says.noGames].filter(Boolean).join(' ');
    this.element.removeAttribute('aria-busy');
  }
}

/**
 * @param {KnownMove} move
 * @param {() => void} onPick
 */
function drawMove({ text, score, games, results }, onPick) {
  const row = button('', onPick, 'known-move');
  row.append(element('b', {}, text), ' ', score ? scoreBadge(score) : element('span'));
  if (games === 0) return row;
  const shares = results.flatMap((count, at) => {
    const share = element('span', { class: SIDES[at] }, count / games > 0.2 ? `${Math.round((100 * count) / games)}%` : '');
    share.style.flexGrow = `${count / games}`;
    return count > 0 ? [share] : [];
  });
  const said = says.results(...results);
  row.title = said;
  row.append(' ', element('small', {}, counts.format(games)), element('span', { class: 'unseen' }, ` ${said}`));
  row.append(element('span', { class: 'shares', 'aria-hidden': 'true' }, ...shares));
  return row;
}
