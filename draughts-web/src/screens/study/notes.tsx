import { useSignal } from '@preact/signals';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../words.ts';
import type { StudyScreen } from './screen.tsx';

const MARKS = [
  ['!!', 'mark-brilliant'],
  ['!', 'mark-good'],
  ['!?', 'mark-interesting'],
  ['?!', 'mark-dubious'],
  ['?', 'mark-bad'],
  ['??', 'mark-very-bad'],
] as const;

/** The author's marks and comment for the move on the board. */
export function NotesPanel({ screen }: { screen: StudyScreen }): JSX.Element {
  const at = screen.study.cursor.value.node;
  const { marks, played, commentBefore, comment } = screen.study.tree.value.nodes[at];
  return (
    <div class="notes field">
      <div class="marks" role="group" aria-label={t('notes-mark')}>
        {MARKS.map(([mark, name]) => (
          <Button
            title={t(name)}
            aria-pressed={marks === mark}
            enabled={played !== null}
            onClick={() => screen.change((study) => study.setMarks(marks === mark ? '' : mark))}
          >
            {mark}
          </Button>
        ))}
      </div>
      <CommentField at={at} screen={screen} stored={commentBefore} isBefore />
      <CommentField at={at} screen={screen} stored={comment} isBefore={false} />
    </div>
  );
}

/** Each letter goes into the game as it is typed, and one undo takes back all that is typed at a stretch. */
function CommentField({
  at,
  screen,
  stored,
  isBefore,
}: {
  at: number;
  screen: StudyScreen;
  stored: string;
  isBefore: boolean;
}): JSX.Element | null {
  /** The game trims the text, so the field keeps its own while it is typed in. */
  const typed = useSignal<{ text: string; hasEdited: boolean } | undefined>(undefined);
  useLayoutEffect(() => void (typed.value = undefined), [typed, at]);
  if (isBefore && !stored && !typed.value) return null;
  const onInput = (text: string) => {
    const [before, amends] = [screen.study.raw.revision(), typed.value?.hasEdited ?? false];
    // PDN cannot hold a brace in a comment.
    screen.change((study) => study.setComment(text.replaceAll('{', '(').replaceAll('}', ')'), isBefore, amends));
    typed.value = { text, hasEdited: amends || screen.study.raw.revision() !== before };
  };
  const label = t(isBefore ? 'notes-before' : 'notes-comment');
  return (
    <textarea
      rows={3}
      placeholder={label}
      aria-label={label}
      value={typed.value?.text ?? stored}
      onInput={(event) => onInput(event.currentTarget.value)}
      onBlur={() => (typed.value = undefined)}
    />
  );
}
