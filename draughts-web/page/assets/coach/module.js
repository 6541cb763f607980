import { compile } from '../compile.js';

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** The coach's WebAssembly, which the page and the library's worker share. */
export async function coachModule() {
  return (compiled ??= await compile(new URL('wasm/coach_bg.wasm', import.meta.url)));
}
