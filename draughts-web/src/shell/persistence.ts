import { signal } from '@preact/signals';

/** Whether the browser has promised never to clear the page's storage by itself. Undefined until it has answered. */
export const isPersistent = signal<boolean | undefined>(undefined);

let wasAsked = false;

/** Asks for that, once a visit. Some browsers put the question to the player, who may never answer it. */
export async function askToPersist(): Promise<void> {
  if (wasAsked) return;
  wasAsked = true;
  isPersistent.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
