import { Button } from 'draughts-js/views/buttons.tsx';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../words.ts';

/** The largest file of games that is read: some 40,000 of them. */
const MOST_MEGABYTES = 50;

/** A file's bytes, whose encoding the reader tells, or else why they cannot be had. */
export async function bytesOf(file: Blob, name: string): Promise<ArrayBuffer | string> {
  if (file.size > MOST_MEGABYTES * 1e6) return t('file-too-large', { name, megabytes: MOST_MEGABYTES });
  return file.arrayBuffer().catch(() => t('file-unreadable', { name }));
}

interface Props {
  onChosen: (file: File) => unknown;
  class?: string;
  children: ComponentChildren;
}

/** A button that asks for a file. */
export function FileButton({ onChosen, ...button }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) void onChosen(file);
    input.value = '';
  };
  return (
    <>
      <Button onClick={() => picker.current?.click()} {...button} />
      {/* No `accept`: phones do not know the type of a .pdn, and would grey it out. */}
      <input type="file" hidden ref={picker} onChange={onChange} />
    </>
  );
}
