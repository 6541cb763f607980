/** @import { Level, MasterLevel } from './view.js' */
import { texts } from './texts/index.js';

/**
 * @param {Level | null | undefined} level
 * @returns {level is MasterLevel}
 */
export function isMaster(level) {
  return level?.startsWith('master') ?? false;
}

/** @param {Level} level */
export function botName(level) {
  return isMaster(level) ? texts.levels[level] : texts.bot(level);
}
