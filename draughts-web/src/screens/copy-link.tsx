import { openDialog } from '../widgets/dialog.tsx';
import { Field } from '../widgets/fields.tsx';
import { t } from '../words.ts';

/** Says whether an address is on the clipboard. Where that is refused, as over plain HTTP, it is shown for the player to copy. */
export async function copyLink(address: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(address);
    return true;
  } catch {
    const field = (
      <Field name={t('link-by-hand')}>
        <input type="text" readOnly autofocus value={address} onFocus={(event) => event.currentTarget.select()} />
      </Field>
    );
    await openDialog(t('copy-link'), field);
    return false;
  }
}
