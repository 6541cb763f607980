// The WebAssembly modules, and the data that they need. Each is fetched once, and afresh after a failure.

import { EngineClient } from 'draughts-js/engine/client.ts';
import EngineWorker from 'draughts-js/engine/engine-worker.ts?worker';
import initApp from 'draughts-js/generated/app.js';
import appAddress from 'draughts-js/generated/app_bg.wasm?url';
import coachAddress from 'draughts-js/generated/coach_bg.wasm?url';
import engineAddress from 'draughts-js/generated/engine_bg.wasm?url';
import tablesAddress from '../../draughts-tablebase/src/bundle/endings.bin?url';

let downloads = new AbortController();

/** Makes those that are under way fail, so that they can be tried afresh. */
export function abortDownloads(reason: Error): void {
  downloads.abort(reason);
  downloads = new AbortController();
}

export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address, { signal: downloads.signal });
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Does some work once, unless it fails. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let done: Promise<Result> | undefined;
  return () =>
    (done ??= work().catch((error: unknown) => {
      done = undefined;
      throw error;
    }));
}

// Not compileStreaming, which needs a media type that some static hosts do not send.
const compiled = (address: string) => once(async () => WebAssembly.compile(await download(address)));

export const appModule = compiled(appAddress);
export const coachModule = compiled(coachAddress);
export const engineModule = compiled(engineAddress);

export async function loadApp(): Promise<void> {
  await initApp({ module_or_path: await appModule() });
}

export const downloadTables = (): Promise<Uint8Array<ArrayBuffer>> => download(tablesAddress);

export const newEngine = (): EngineClient =>
  new EngineClient({ spawn: () => new EngineWorker(), module: engineModule, tables: downloadTables });
