/**
 * The engine, in a worker. It is fetched at its first search, and the endgame tables at the first
 * that is near an ending.
 *
 * @module
 */

import { BaseEngine } from './engine/base.ts';
import EngineWorker from './engine/engine-worker.ts?worker&inline';

export type { Analysis, Line, Score, SearchOptions } from './engine/base.ts';

/** It does one search at a time, in the order of the calls, and each gains from the last. */
export class Engine extends BaseEngine {
  constructor() {
    super(() => new EngineWorker());
  }
}
