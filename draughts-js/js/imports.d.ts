/** See `embedded.ts`. */
declare module '*?embed' {
  const base64: string;
  export default base64;
}

/** A module with its imports, as the text of one script for Node.js. */
declare module '*?node-script' {
  const source: string;
  export default source;
}

declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(worker: import('node:worker_threads').Worker): import('comlink').Endpoint;
}
