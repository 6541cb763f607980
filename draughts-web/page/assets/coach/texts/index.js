/** @import { Message } from '../../view.js' */
import { language } from '../../texts/index.js';
import { en } from './en.js';
import { it } from './it.js';

/** The coach's own texts. */
export const words = language === 'it' ? it : en;

/**
 * Puts the cause of a file's fault into words.
 *
 * @param {Message} message
 */
export function sayFault({ code, values }) {
  /** @type {Record<string, string | ((...values: string[]) => string)>} */
  const faults = words.faults;
  const sentence = faults[code];
  return typeof sentence === 'function' ? sentence(...values) : sentence;
}
