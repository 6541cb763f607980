// Keeps one whole version of the site, and answers from it.

import type { WorkboxPlugin } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const addressOf = (path: string) => new URL(path, self.registration.scope).href;

// Copies of the site under other paths of the origin have caches of their own.
const PREFIX = `draughts ${self.registration.scope} `;
const FILES = `${PREFIX}files`;
/** The book and the endgame tables, which are stored once they have been needed. */
const DATA = `${PREFIX}data`;

// The build lists the files here, so this script changes whenever any other does.
const entries = self.__WB_MANIFEST as PrecacheEntry[];
const isData = ({ url }: PrecacheEntry) => url.endsWith('.bin');
const data = entries.filter(isData).map(({ url }) => addressOf(url));
const mainScript = entries.find(({ url }) => url.startsWith('assets/index-'))?.url ?? '';

/** In the middle of an upload, a host may still hand out the page of another version. */
const ownPageOnly: WorkboxPlugin = {
  async fetchDidSucceed({ request, response }) {
    const isPage = request.url === addressOf('index.html');
    if (isPage && !(await response.clone().text()).includes(mainScript))
      throw new Error('the page is of another version');
    return response;
  },
};

const precache = new PrecacheController({ cacheName: FILES, plugins: [ownPageOnly] });
precache.addToCacheList(entries.filter((entry) => !isData(entry)));

/**
 * Drops the files of other versions once no page can need them. A page fetches its later screens
 * when it opens them, so one that was open during an update still asks for those of its own version.
 */
async function tidy(event: ExtendableMessageEvent): Promise<void> {
  const { installing, waiting } = self.registration;
  const pages = await self.clients.matchAll();
  if (!precache.getCacheKeyForURL(String(event.data)) || pages.length > 1 || installing || waiting) return;
  await precache.activate(event);
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== FILES && name !== DATA);
  await Promise.all(others.map((name) => caches.delete(name)));
  const cache = await caches.open(DATA);
  for (const request of await cache.keys()) if (!data.includes(request.url)) await cache.delete(request);
}

async function answer(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html');
  // An asset's name holds a hash of its content, so that of any version is the right one.
  const isAsset = address.startsWith(addressOf('assets'));
  const kept = await caches.match(precache.getCacheKeyForURL(address) ?? address, {
    cacheName: isAsset ? undefined : FILES,
    ignoreVary: true,
  });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && data.includes(address)) {
    const copy = response.clone();
    event.waitUntil(caches.open(DATA).then((cache) => cache.put(address, copy)));
  }
  return response;
}

// If a file fails, so does the installing, and the old version stays whole.
self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const isLive = [addressOf('api/'), addressOf('server.json')].some((start) => event.request.url.startsWith(start));
  if (event.request.method === 'GET' && !isLive) event.respondWith(answer(event));
});

// A page sends the address of its script. The answer is whether every file is stored now, since a
// browser may drop the files and keep the worker.
self.addEventListener('message', (event) => {
  const reply = (isKept: boolean) => event.ports[0]?.postMessage(isKept);
  const keep = async () => {
    // Workbox stores files only for an event of this type. It fetches just those that are missing.
    await precache.install(Object.assign(new ExtendableEvent('install'), { waitUntil: event.waitUntil.bind(event) }));
    await tidy(event);
  };
  event.waitUntil(
    keep().then(
      () => reply(true),
      () => reply(false),
    ),
  );
});
