// Keeps one whole version of the site, and answers from it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The build fills this in, so this file changes whenever any other does. */
const RELEASE = { version: '', files: [''] };

// Copies of the site under other paths of the origin have caches of their own.
const PREFIX = `draughts ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * The page is kept under its folder's address: some hosts redirect index.html there.
 *
 * @param {string} path
 */
function addressOf(path) {
  const { origin, pathname } = new URL(path, worker.registration.scope);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/** Stores every file or none, so that a failed update leaves the old version whole. */
async function install() {
  const requests = RELEASE.files.map((path) => {
    const versioned = path.includes(RELEASE.version);
    return new Request(addressOf(path), { cache: versioned ? 'default' : 'no-cache' });
  });
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // In the middle of an upload, a host may still hand out the page of another version.
  const page = await (await cache.match(addressOf('index.html')))?.text();
  if (!page?.includes(RELEASE.version)) throw new Error('the page is of another version');
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(addressOf(request.url), { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
