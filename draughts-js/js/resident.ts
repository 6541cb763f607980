// JavaScript frees WebAssembly's objects only between tasks, so one long loop over new games would
// fill its memory. Therefore only so many games are kept there. The one that came first makes room
// by turning into bytes, which are collected like any others, and comes back when it is used.

import { RawGame } from './rules-module.ts';

const MOST_RESIDENTS = 4096;

const residents: (Resident | undefined)[] = [];
let nextPlace = 0;

export class Resident {
  #state: RawGame | Uint8Array;

  constructor(raw: RawGame) {
    this.#state = raw;
    this.#moveIn();
  }

  /** Use it at once: another game's coming in may free it. */
  get raw(): RawGame {
    if (this.#state instanceof RawGame) return this.#state;
    const raw = RawGame.fromBytes(this.#state);
    this.#state = raw;
    this.#moveIn();
    return raw;
  }

  #moveIn(): void {
    const oldest = residents[nextPlace];
    if (oldest) oldest.#moveOut();
    residents[nextPlace] = this;
    nextPlace = (nextPlace + 1) % MOST_RESIDENTS;
  }

  #moveOut(): void {
    const { raw } = this;
    this.#state = raw.toBytes();
    raw.free();
  }
}
