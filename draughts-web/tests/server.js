// The real server, behind a proxy on loopback that puts it under a sub-path.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const ROOT = resolve(import.meta.dirname, '../..');
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/draughts-server');
const BASE = '/club/dama/';

/** `seen` has the address and the referrer of each request. The answer to the next that fits `lose` is dropped. */
export async function startServer() {
  const data = mkdtempSync(join(tmpdir(), 'draughts-'));
  const host = { seen: [], lose: undefined };
  let child;
  let port;
  host.start = async () => {
    const flags = ['--listen', '127.0.0.1:0', '--data', data, '--site', join(ROOT, 'draughts-web/dist')];
    child = spawn(PROGRAM, flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [line] = await once(createInterface(child.stdout), 'line');
    [, port] = line.match(/:(\d+)\//);
  };
  host.kill = () => child.kill('SIGKILL') && once(child, 'exit');
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    host.seen.push(`${url} ${headers.referer}`);
    const passed = request({ host: '127.0.0.1', port, path: url.slice(BASE.length - 1), method, headers }, (got) => {
      if (host.lose?.test(url)) {
        host.lose = undefined;
        return answer.writeHead(504).end();
      }
      got.on('error', () => answer.destroy()).pipe(answer.writeHead(got.statusCode, got.headers));
    });
    passed.on('error', () => (answer.headersSent ? answer.destroy() : answer.writeHead(502).end()));
    answer.on('close', () => passed.destroy());
    asked.pipe(passed);
  });
  await Promise.all([host.start(), once(proxy.listen(0, '127.0.0.1'), 'listening')]);
  host.url = `http://127.0.0.1:${proxy.address().port}${BASE}`;
  host.stop = async () => {
    proxy.close();
    proxy.closeAllConnections();
    await host.kill();
    rmSync(data, { recursive: true });
  };
  return host;
}
