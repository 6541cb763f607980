// `engine.ts` for Node.js, whose workers differ from a browser's.

import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { BaseEngine } from './engine/base.ts';
import workerSource from './engine/node-worker.ts?node-script';
import type { Thread } from './remote-worker.ts';

function spawn(): Thread {
  // The program's own flags, such as --eval, are not for the worker.
  const worker = new Worker(workerSource, { eval: true, execArgv: [] });
  const thread: Thread = {
    ...nodeEndpoint(worker),
    onerror: null,
    terminate: () => worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
  worker.on('error', (error) => thread.onerror?.(error as unknown as ErrorEvent));
  return thread;
}

export class Engine extends BaseEngine {
  constructor() {
    super(spawn);
  }
}
