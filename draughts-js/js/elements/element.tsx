import { type ComponentChild, render } from 'preact';
import boardStyles from '../board/board.css?inline';
import type { Color, PositionView } from '../generated/rules.js';
import { readFen } from '../rules-module.ts';
import treeStyles from '../views/move-tree.css?inline';
import type { Words } from '../words.ts';
import ownStyles from './elements.css?inline';
import { wordsFor } from './words.ts';

/** What is wrong with an element's attributes or text. It is shown in the element's place. */
export class Mistake extends Error {}

let styles: CSSStyleSheet | undefined;

function sharedStyles(): CSSStyleSheet {
  if (!styles) {
    styles = new CSSStyleSheet();
    styles.replaceSync(ownStyles + boardStyles + treeStyles);
  }
  return styles;
}

type Listening<Details> = <Name extends keyof Details>(
  name: Name,
  listener: (event: CustomEvent<Details[Name]>) => void,
  options?: boolean | AddEventListenerOptions,
) => void;

const Base = 'HTMLElement' in globalThis ? HTMLElement : (Object as unknown as typeof HTMLElement);

/** An element that is made anew whenever its attributes or its text change. `Details` maps each event to its `detail`. */
export abstract class DamaElement<Details> extends Base {
  readonly #root = this.attachShadow({ mode: 'open' });
  /** What it is being made from has changed since this was made. */
  #making = new AbortController();
  #isDue = false;
  #wasConnected = false;

  declare addEventListener: Listening<Details> & HTMLElement['addEventListener'];
  declare removeEventListener: Listening<Details> & HTMLElement['removeEventListener'];

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sharedStyles()];
    new MutationObserver(() => this.#remake()).observe(this, { childList: true, characterData: true, subtree: true });
  }

  /** @internal */
  connectedCallback(): void {
    // One that is only moved stays as it was.
    if (this.#wasConnected) return;
    this.#wasConnected = true;
    this.#remake();
  }

  /** @internal */
  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (now !== before) this.#remake();
  }

  /**
   * Builds what the element shows. It may throw a `Mistake`.
   *
   * @param signal says when that is outdated
   * @internal
   */
  protected abstract make(words: Words, signal: AbortSignal): Promise<ComponentChild>;

  /** @internal */
  protected emit<Name extends keyof Details & string>(name: Name, detail: Details[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  /** @internal */
  protected choice<Value extends string>(name: string, values: readonly Value[], words: Words): Value | undefined {
    const given = this.getAttribute(name);
    const value = values.find((each) => each === given?.trim().toLowerCase());
    if (given !== null && !value)
      throw new Mistake(words.say('element-bad-choice', { name, values: values.join(', ') }));
    return value;
  }

  /** @internal */
  protected bottom(words: Words): Color | undefined {
    return this.choice('bottom', ['white', 'black'], words);
  }

  #remake(): void {
    this.#making.abort();
    if (!this.#wasConnected || this.#isDue) return;
    this.#isDue = true;
    const start = () => {
      this.#isDue = false;
      void this.#show((this.#making = new AbortController()).signal);
    };
    // While the page is being read, the element's text may not be whole yet.
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start, { once: true });
    else queueMicrotask(start);
  }

  async #show(signal: AbortSignal): Promise<void> {
    const words = wordsFor(this);
    const content = await this.make(words, signal).catch((error: unknown) => (
      <p class="mistake" role="alert">
        {error instanceof Mistake ? error.message : words.say('element-failed', { cause: String(error) })}
      </p>
    ));
    if (signal.aborted) return;
    render(
      <div class="element" lang={words.language} key={signal}>
        {content}
      </div>,
      this.#root,
    );
  }
}

export function positionOf(fen: string, words: Words): PositionView {
  const reading = readFen(fen);
  if ('fault' in reading) throw new Mistake(words.say('bad-position', words.fenFault(reading.fault)));
  return reading.position;
}
