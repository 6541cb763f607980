import { type Signal, signal, useSignal } from '@preact/signals';
import { type FaultView, onlyFault } from 'draughts-js/generated/coach.js';
import { Diagram } from 'draughts-js/views/boards.tsx';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tabStorage } from '../../store/tab-storage.ts';
import { Answers, openDialog } from '../../widgets/dialog.tsx';
import { Field } from '../../widgets/fields.tsx';
import { t, words } from '../../words.ts';
import { Candidates } from '../candidates.tsx';

/** The text stays until it has been opened without a fault. */
const pasted = tabStorage('pasted');
/** After that it is offered again, since the next file that is opened replaces it. */
const opened = tabStorage('pasted-and-opened');

export function noteOpened(text: string): void {
  opened.write(text);
  pasted.write('');
}

/**
 * Asks for games as text. The fault of a single game is shown in the dialog, to be put right or
 * accepted. Resolves to undefined if the player cancels.
 */
export async function askForText(): Promise<string | undefined> {
  const text = signal(pasted.read() || opened.read());
  return (await openDialog(t('paste'), <PasteForm text={text} />)) ? text.value : undefined;
}

function PasteForm({ text }: { text: Signal<string> }): JSX.Element {
  const shown = useSignal<FaultView | undefined>(undefined);
  const fault = shown.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const problem = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The next paste replaces a text that has been opened.
    if (!pasted.read()) area.current?.select();
  }, []);
  useLayoutEffect(() => {
    if (fault && area.current) select(area.current, fault.span);
    problem.current?.scrollIntoView({ block: 'nearest' });
  }, [fault]);

  const change = (changed: string) => {
    pasted.write((text.value = changed));
    shown.value = undefined;
  };
  const mend = ({ span: [start, end] }: FaultView, move: string) => {
    change(text.value.slice(0, start) + move + text.value.slice(end));
    shown.value = onlyFault(text.value);
    if (!shown.value) area.current?.form?.querySelector<HTMLElement>('[value=yes]')?.focus();
  };
  const check = (event: Event) => {
    if (fault?.position || !text.value) return;
    shown.value = onlyFault(text.value);
    if (shown.value) event.preventDefault();
  };
  return (
    <>
      <Field name={t('paste-label')}>
        <textarea
          rows={6}
          required
          autofocus
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. 22-18 11-15 2. 27-22 …"
          ref={area}
          value={text.value}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </Field>
      <div class="mending" role="status">
        {fault && (
          <p class="problem" ref={problem}>
            {fault.quote && `${t('fault-place', fault)}: `}
            {words.fault(fault)}
          </p>
        )}
        {fault?.position && (
          <>
            <div>
              <Candidates fault={fault} onPick={(move) => mend(fault, move)} />
            </div>
            <Diagram
              position={fault.position}
              label={fault.position.fen}
              numbers
              named={fault.squares}
              arrows={fault.squares.length > 1 ? [{ route: fault.squares, kind: 'played' }] : []}
            />
          </>
        )}
      </div>
      <Answers yes={t(fault?.position ? 'paste-open-anyway' : 'paste-open')} onYes={check} />
    </>
  );
}

function select(area: HTMLTextAreaElement, [start, end]: [number, number]): void {
  // A field scrolls to its caret as it gets the focus.
  area.blur();
  area.setSelectionRange(start, start);
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
}
