// What is fetched with the first of the later screens.

import init from 'draughts-js/generated/coach.js';
import styles from './screens.css?inline';

export async function start(module: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: module });
  // Before the style sheets of the screens, which refine it.
  document.getElementById('styles')?.append(styles);
}
