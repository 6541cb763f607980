import { fetchCoach } from './coach-door.js';
import { button, byId } from './dom.js';
import { loadEngine } from './engine.js';
import { showNotice } from './panels/notices.js';
import { texts } from './texts/index.js';

/** The wait after a failure doubles from the first to the last. */
const FIRST_WAIT_MS = 2000;
const LAST_WAIT_MS = 300_000;

/**
 * Has the service worker keep the site, the coach included, says whether it does, and offers a
 * reload when it holds a newer one.
 */
export async function keepOffline() {
  // Plain HTTP and blocked storage both rule a service worker out; the game still works.
  if (!(await navigator.serviceWorker?.getRegistrations().catch(warn))) {
    show('impossible');
    return fetchWhileOnline();
  }
  offerUpdates();
  show((await isKept()) ? 'ready' : 'storing');
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LAST_WAIT_MS)) {
    await store().catch(warn);
    if (await isKept()) return show('ready');
    show('failed');
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener('online', resolve, { once: true });
    });
  }
}

function offerUpdates() {
  const { serviceWorker } = navigator;
  let hadVersion = serviceWorker.controller !== null;
  serviceWorker.controller?.postMessage(import.meta.url);
  serviceWorker.addEventListener('controllerchange', () => {
    const reload = button(texts.update.reload, () => location.reload(), 'link');
    if (hadVersion) showNotice(texts.update.ready, ' ', reload);
    hadVersion = true;
  });
  // An installed game may stay open for weeks, with no navigation to start the check.
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden || !navigator.onLine) return;
    await (await serviceWorker.getRegistration())?.update().catch(warn);
  });
}

/** Resolves once the service worker has stored the site, or has failed to. */
async function store() {
  const registration = await navigator.serviceWorker.register('service-worker.js').catch((error) => {
    void fetchWhileOnline();
    throw error;
  });
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  if (worker?.state !== 'activated' || (await isKept())) return;
  // The browser has dropped the files, but not the worker.
  const { port1, port2 } = new MessageChannel();
  worker.postMessage('restore', [port2]);
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    setTimeout(resolve, LAST_WAIT_MS);
  });
}

/** A version is stored whole or not at all, so one file tells. */
async function isKept() {
  const registration = await navigator.serviceWorker.getRegistration();
  const kept = () => caches.match(import.meta.url, { ignoreVary: true }).catch(warn);
  return Boolean(registration?.active && (await kept()));
}

/** With no copy to come from, the coach is fetched while the connection lasts. */
async function fetchWhileOnline() {
  await Promise.allSettled([fetchCoach(), loadEngine()]);
}

/** @param {keyof typeof texts.offline} state */
function show(state) {
  Object.assign(byId('offline'), { className: state, textContent: texts.offline[state] });
}

/** @param {unknown} error */
function warn(error) {
  console.warn('The offline copy cannot be made or updated:', error);
}
