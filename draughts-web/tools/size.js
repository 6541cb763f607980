// Adds up the whole built site, each file gzipped by itself, and fails over the limit.

import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtSite } from '../tests/host.js';

const LIMIT_BYTES = 200_000;

const byKind = new Map();
for (const [path, bytes] of builtSite()) {
  byKind.set(extname(path), (byKind.get(extname(path)) ?? 0) + gzipSync(bytes).length);
}
const total = [...byKind.values()].reduce((sum, bytes) => sum + bytes);
for (const [kind, bytes] of [...byKind, ['total', total]]) {
  console.log(`${kind.padEnd(14)}${(bytes / 1000).toFixed(1).padStart(6)} kB`);
}
if (total > LIMIT_BYTES) {
  console.error(`error: the site is over its limit of ${LIMIT_BYTES / 1000} kB`);
  process.exitCode = 1;
}
