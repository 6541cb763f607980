// Adds up the built site, each file gzipped by itself, and fails if the first load is
// over its limit. The coach's folder is fetched afterwards.

import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtSite } from '../tests/host.js';

const LIMIT_BYTES = 200_000;

/** Prints the size of some files by kind, and returns their total. */
function report(title, files) {
  const byKind = new Map();
  for (const [path, bytes] of files) {
    byKind.set(extname(path), (byKind.get(extname(path)) ?? 0) + gzipSync(bytes).length);
  }
  const total = [...byKind.values()].reduce((sum, bytes) => sum + bytes);
  console.log(title);
  for (const [kind, bytes] of [...byKind, ['total', total]]) {
    console.log(`  ${kind.padEnd(14)}${(bytes / 1000).toFixed(1).padStart(6)} kB`);
  }
  return total;
}

const files = [...builtSite()];
const isLater = ([path]) => path.includes('/coach/');
const first = report(
  'The first load',
  files.filter((file) => !isLater(file)),
);
report('The coach and the engine', files.filter(isLater));
if (first > LIMIT_BYTES) {
  console.error(`error: the first load is over its limit of ${LIMIT_BYTES / 1000} kB`);
  process.exitCode = 1;
}
