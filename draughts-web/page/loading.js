// The sign of loading, and the cause if that fails. The build puts this into index.html, so that it
// depends on no other file. main.js removes the sign once the game is there.
{
  const PATIENCE_MS = 8000;
  const PRELOAD_LAG_MS = 50;
  const en = {
    loading: 'Loading…',
    slow: 'Still loading. The connection is slow.',
    failed: 'The game could not start. Check the connection, or try a newer browser.',
    missing: 'This file did not arrive:',
    retry: 'Try again',
  };
  /** @type {typeof en} */
  const it = {
    loading: 'Caricamento…',
    slow: 'Il caricamento continua. La connessione è lenta.',
    failed: 'Il gioco non è partito. Controlla la connessione, o prova un browser più recente.',
    missing: 'Questo file non è arrivato:',
    retry: 'Riprova',
  };
  const spoken = navigator.languages.find((tag) => /^(en|it)\b/i.test(tag)) ?? 'en';
  const words = /^it/i.test(spoken) ? it : en;
  const sign = /** @type {HTMLElement} */ (document.getElementById('loading'));
  const [state, cause, retry] = /** @type {HTMLElement[]} */ ([...sign.children]);

  /** @param {string} why */
  const fail = (why) => {
    if (sign.className === 'failed') return;
    sign.className = 'failed';
    state.textContent = words.failed;
    cause.textContent = why;
    retry.hidden = false;
  };

  sign.lang = words === it ? 'it' : 'en';
  sign.hidden = false;
  state.textContent = words.loading;
  retry.textContent = words.retry;
  retry.addEventListener('click', () => location.reload());
  setTimeout(() => {
    if (sign.className !== 'failed') state.textContent = words.slow;
    retry.hidden = false;
  }, PATIENCE_MS);

  /** @param {string} address a host or an extension may add scripts of its own */
  const isOwn = (address) => address.includes('/assets-');
  /** @type {string | undefined} A script fails when any that it imports does; a preload tells which. */
  let missing;
  addEventListener('unhandledrejection', ({ reason }) => fail(String(reason)));
  addEventListener(
    'error',
    ({ target, message, filename }) => {
      if (target instanceof HTMLLinkElement && isOwn(target.href)) {
        if (target.rel === 'modulepreload') missing ??= target.href;
        if (target.rel !== 'stylesheet') return;
        sign.dataset.unstyled = '';
        fail(`${words.missing} ${target.href}`);
      } else if (target instanceof HTMLScriptElement && isOwn(target.src)) {
        setTimeout(() => fail(`${words.missing} ${missing ?? target.src}`), PRELOAD_LAG_MS);
      } else if (isOwn(filename ?? '')) {
        fail(message);
      }
    },
    true,
  );
}
