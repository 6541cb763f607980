import { expose } from 'comlink';
import init, { botReply } from 'draughts-js/generated/app.js';

const api = {
  start: async (module: WebAssembly.Module) => void (await init({ module_or_path: module })),
  botReply,
};

export type BotApi = typeof api;

expose(api);
