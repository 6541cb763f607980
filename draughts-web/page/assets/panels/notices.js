/** @import { Message } from '../view.js' */
import { byId, element } from '../dom.js';
import { iconButton } from '../icons.js';
import { say, texts } from '../texts/index.js';

/** @typedef {{ takeNotices: () => Message[], saveAgain?: () => boolean }} Saver */

/** @type {Set<Saver>} Those whose saves fail now. */
const failing = new Set();

/**
 * Shows a message over the foot of the page until it is dismissed, unless it is there already.
 *
 * @param {(Node | string)[]} content
 */
export function showNotice(...content) {
  const text = element('p', {}, ...content);
  if (find(text.textContent)) return;
  const notice = element('div', { class: 'notice' }, text);
  notice.append(iconButton('close', texts.dismiss, () => notice.remove()));
  byId('notices').append(notice);
}

/**
 * Shows what there is to say of some saves, and stops saying that saving fails once it works.
 *
 * @param {Saver} saver
 * @param {boolean} saving
 */
export function showSaving(saver, saving) {
  for (const notice of saver.takeNotices()) showNotice(say(notice));
  if (!saving) return void failing.add(saver);
  if (failing.size === 0) return;
  for (const each of failing) if (each === saver || each.saveAgain?.()) failing.delete(each);
  if (failing.size === 0) find(texts.messages.notSaved)?.remove();
}

/** @param {string | null} text */
function find(text) {
  return [...byId('notices').children].find((shown) => shown.textContent === text);
}
