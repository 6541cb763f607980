import { embedded } from './embedded.ts';
import { initSync } from './generated/rules.js';
import code from './generated/rules_bg.wasm?embed';

initSync({ module: embedded(code) });

export { RawEntry, RawGame, moveFacts, readFen, standardRules, tournamentRules } from './generated/rules.js';
