/** See `embedded.ts`. */
declare module '*?embed' {
  const base64: string;
  export default base64;
}

declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(worker: import('node:worker_threads').Worker): import('comlink').Endpoint;
}
