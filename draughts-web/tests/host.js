// A static host on loopback, for the built site.

import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Like some real hosts, it does not know the type of WebAssembly. */
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The files under a folder, by path. */
export function filesIn(address) {
  const folder = fileURLToPath(address);
  const paths = readdirSync(folder, { recursive: true });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

export const builtSite = () => filesIn(new URL('../dist', import.meta.url));

/** Serves `files`, which a test may replace, under a sub-path, with lasting HTTP caching. */
export async function startHost(base = '/games/dama/', files = builtSite()) {
  const host = { files, missed: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.slice(base.length) || 'index.html';
    const file = pathname.startsWith(base) && host.files.get(path);
    if (!file) {
      // The browser asks for this by itself, on the blank page where Playwright plants saves.
      if (pathname !== '/favicon.ico') host.missed.push(pathname);
      response.writeHead(404).end();
      return;
    }
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=600' }).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
