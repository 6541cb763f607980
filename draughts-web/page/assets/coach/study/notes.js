/** @import { TreeNode } from '../../view.js' */
import { button, element } from '../../dom.js';
import { setEnabled } from '../stepper.js';
import { words } from '../texts/index.js';

const MARKS = /** @type {const} */ (['!!', '!', '!?', '?!', '?', '??']);

/** The author's marks and comment for the move on the board. Each letter goes into the game as it is typed. */
export class NotesPanel {
  element;
  #marks;
  #areas;
  /** @type {TreeNode | undefined} */
  #node;
  #at = 0;
  /** @type {HTMLTextAreaElement | undefined} The field that the last edit came from. */
  #typing;

  /**
   * @param {object} listeners
   * @param {(marks: string) => void} listeners.onMarks
   * @param {(text: string, before: boolean, amend: boolean) => void} listeners.onComment
   */
  constructor({ onMarks, onComment }) {
    this.#marks = MARKS.map((mark) => {
      const made = button(mark, () => this.#node?.played && onMarks(this.#node.marks === mark ? '' : mark));
      made.title = words.notes.marks[mark];
      return made;
    });
    this.#areas = [words.notes.before, words.notes.comment].map((label, at) => {
      const area = element('textarea', { rows: '3', placeholder: label, 'aria-label': label });
      area.addEventListener('input', () => {
        // PDN cannot hold a brace in a comment.
        const text = area.value.replaceAll('{', '(').replaceAll('}', ')');
        const [last, amend] = [this.#node, this.#typing === area];
        onComment(text, at === 0, amend);
        this.#typing = amend || last !== this.#node ? area : undefined;
      });
      area.addEventListener('blur', () => (this.#typing = undefined));
      return area;
    });
    const marks = element('div', { class: 'marks', role: 'group', 'aria-label': words.notes.mark }, ...this.#marks);
    this.element = element('div', { class: 'notes field' }, marks, ...this.#areas);
  }

  /**
   * @param {TreeNode} node
   * @param {number} at its place in the tree
   */
  show(node, at) {
    const isTyped = at === this.#at && this.#areas.some((area) => area === document.activeElement);
    [this.#node, this.#at] = [node, at];
    MARKS.forEach((mark, place) => {
      this.#marks[place].setAttribute('aria-pressed', `${node.marks === mark}`);
      setEnabled(this.#marks[place], node.played !== null);
    });
    if (isTyped) return;
    this.#typing = undefined;
    const [before, after] = this.#areas;
    before.hidden = node.commentBefore === '';
    before.value = node.commentBefore;
    after.value = node.comment;
  }
}
