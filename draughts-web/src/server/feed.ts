import { signal } from '@preact/signals';
import { isFinal, requestText } from './api.ts';

/** The server pings every ten seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1500;

/** The live state of a game or an evening. It comes back by itself after a dropped line or a locked phone. */
export class Feed<State> {
  readonly line = signal<'connecting' | 'live' | 'dropped' | 'gone'>('connecting');
  readonly #address: string;
  readonly #onState: (state: State, isFirst: boolean) => void;
  #isUrgent = () => false;
  #source: EventSource | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(address: string, onState: (state: State, isFirst: boolean) => void) {
    this.#address = address;
    this.#onState = onState;
  }

  /** @param isUrgent whether it stays connected out of sight. A browser has only six connections to a plain HTTP server. */
  follow(left: AbortSignal, isUrgent: () => boolean = () => false): void {
    this.#isUrgent = isUrgent;
    const onVisibility = () => (document.hidden ? this.#closeIfIdle() : this.#connect());
    document.addEventListener('visibilitychange', onVisibility, { signal: left });
    addEventListener('online', () => this.#connect(), { signal: left });
    left.addEventListener('abort', () => this.#close());
    this.#connect();
  }

  #connect(): void {
    this.#close();
    const source = (this.#source = new EventSource(`${this.#address}/events`));
    const hear = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => void this.#recover(), SILENCE_MS);
    };
    let isFirst = true;
    hear();
    source.addEventListener('ping', () => {
      hear();
      this.#closeIfIdle();
    });
    source.addEventListener('error', () => void this.#recover());
    source.addEventListener('message', ({ data }) => {
      hear();
      this.line.value = 'live';
      this.#onState(JSON.parse(data as string) as State, isFirst);
      // At the first state it is not yet known whether this device has a seat, so the stream stays open.
      if (!isFirst) this.#closeIfIdle();
      isFirst = false;
    });
  }

  #closeIfIdle(): void {
    if (document.hidden && !this.#isUrgent()) this.#close();
  }

  /** A stream does not tell why it has failed, so a plain request asks. */
  async #recover(): Promise<void> {
    const failed = this.#source;
    failed?.close();
    clearTimeout(this.#timer);
    this.line.value = 'dropped';
    const isGone = await requestText(this.#address).then(() => false, isFinal);
    if (failed !== this.#source) return;
    if (isGone) this.line.value = 'gone';
    else this.#timer = setTimeout(() => this.#connect(), RETRY_MS);
  }

  #close(): void {
    this.#source?.close();
    this.#source = undefined;
    clearTimeout(this.#timer);
  }
}
