/** @import { Message } from '../../view.js' */
import { inWords, language, texts } from '../../texts/index.js';
import { en } from './en.js';
import { it } from './it.js';

/** The coach's own texts. */
export const words = language === 'it' ? it : en;

/**
 * Puts the cause of a file's fault into words.
 *
 * @param {Message} message
 */
export function sayFault(message) {
  return inWords(message, words.faults);
}

/**
 * The same for what forbids a move or an edit on the study board.
 *
 * @param {Message} message
 */
export function sayEdit(message) {
  return inWords(message, { ...words.faults, ...texts.messages, ...words.edits });
}
