import { byId, element } from '../dom.js';
import { iconButton } from '../icons.js';
import { texts } from '../texts/index.js';

/**
 * Shows a message above the game until it is dismissed, unless it is there already.
 *
 * @param {(Node | string)[]} content
 */
export function showNotice(...content) {
  const text = element('p', {}, ...content);
  const notices = byId('notices');
  if ([...notices.children].some((shown) => shown.textContent === text.textContent)) return;
  const notice = element('div', { class: 'notice' }, text);
  notice.append(iconButton('close', texts.dismiss, () => notice.remove()));
  notices.append(notice);
}
