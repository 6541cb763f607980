import { element } from '../dom.js';
import { answers, openDialog } from './dialog.js';

/**
 * Asks before something that cannot be undone.
 *
 * @param {{ title: string, text: string, yes: string }} question
 * @param {AbortSignal} signal withdraws the question
 */
export async function confirm({ title, text, yes }, signal) {
  const content = [element('p', { id: 'question' }, text), answers(yes, { cautious: true })];
  const answer = openDialog(title, content, { signal });
  content[0].closest('dialog')?.setAttribute('aria-describedby', 'question');
  return (await answer) === 'yes';
}
