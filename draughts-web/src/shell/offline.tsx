import { signal } from '@preact/signals';
import { engineModule } from '../modules.ts';
import { t } from '../words.ts';
import { showReloadNotice } from './notices.tsx';
import { fetchScreens } from './screens.tsx';

/** The wait after a failure doubles from the first to the last. */
const FIRST_WAIT_MS = 2000;
const LAST_WAIT_MS = 300_000;

export const offline = signal<'storing' | 'ready' | 'failed' | 'impossible' | undefined>(undefined);

/** Has the service worker keep the whole site, says whether it does, and offers a reload when it holds a newer one. */
export async function keepOffline(): Promise<void> {
  // Plain HTTP and blocked storage both rule a service worker out; the game still works.
  if (!('serviceWorker' in navigator && (await navigator.serviceWorker.getRegistrations().catch(warn)))) {
    offline.value = 'impossible';
    return fetchWhileOnline();
  }
  offerUpdates();
  if (!navigator.serviceWorker.controller) offline.value = 'storing';
  for (let wait = FIRST_WAIT_MS; !(await store().catch(warn)); wait = Math.min(2 * wait, LAST_WAIT_MS)) {
    offline.value = 'failed';
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener('online', resolve, { once: true });
    });
  }
  offline.value = 'ready';
}

function offerUpdates(): void {
  const { serviceWorker } = navigator;
  let hadVersion = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hadVersion) showReloadNotice(t('update-ready'));
    hadVersion = true;
  });
  // An installed game may stay open for weeks, with no navigation to start the check.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || !navigator.onLine) return;
    void serviceWorker
      .getRegistration()
      .then((registration) => registration?.update())
      .catch(warn);
  });
}

/** Says whether the service worker has stored the site. */
async function store(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register('service-worker.js').catch((error: unknown) => {
    void fetchWhileOnline();
    throw error;
  });
  const { installing, waiting } = registration;
  const coming = installing ?? waiting;
  while (coming && coming.state !== 'activated' && coming.state !== 'redundant') {
    await new Promise((resolve) => coming.addEventListener('statechange', resolve, { once: true }));
  }
  if (!registration.active) return false;
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage(import.meta.url, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
    setTimeout(() => resolve(false), LAST_WAIT_MS);
  });
}

/** With no copy to come from, the rest is fetched while the connection lasts. */
async function fetchWhileOnline(): Promise<void> {
  await Promise.allSettled([fetchScreens(), engineModule()]);
}

function warn(error: unknown): undefined {
  console.warn('The offline copy cannot be made or updated:', error);
}
