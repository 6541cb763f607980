import { fetchCoach } from './coach-door.js';
import { button } from './dom.js';
import { loadEngine } from './engine.js';
import { showNotice } from './panels/notices.js';
import { texts } from './texts/index.js';

/**
 * Has the service worker keep the site, the coach included, and offers a reload when
 * it holds a newer one.
 */
export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    let hadVersion = serviceWorker.controller !== null;
    serviceWorker.controller?.postMessage(import.meta.url);
    serviceWorker.addEventListener('controllerchange', () => {
      const reload = button(texts.update.reload, () => location.reload(), 'link');
      if (hadVersion) showNotice(texts.update.ready, ' ', reload);
      hadVersion = true;
    });
    const registration = await serviceWorker.register('service-worker.js');
    // An installed game may stay open for weeks, with no navigation to start the check.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(unavailable);
    });
  } catch (error) {
    unavailable(error);
    // With no copy to come from, the coach is fetched now, while the connection lasts.
    await Promise.allSettled([fetchCoach(), loadEngine()]);
  }
}

/**
 * Plain HTTP and blocked storage both rule a service worker out; the game still works.
 *
 * @param {unknown} error
 */
function unavailable(error) {
  console.warn('The offline copy cannot be made or updated:', error);
}
