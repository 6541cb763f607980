import { embedded } from './embedded.ts';
import { initSync } from './generated/pdn.js';
import code from './generated/pdn_bg.wasm?embed';

initSync({ module: embedded(code) });

export { RawAttempt, RawReader, gameAt, headingOf, nodesOf, readGame, writeGame } from './generated/pdn.js';
