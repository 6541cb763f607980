// The sign of loading, and the cause if that fails. The build puts this at the top of index.html,
// and main.tsx removes the sign once the game is there.

declare const WORDS: Record<'en' | 'it', Record<`loading${'' | '-slow' | '-failed' | '-missing' | '-retry'}`, string>>;

{
  const SLOW_MS = 8000;
  const PRELOAD_LAG_MS = 50;
  const language = /^it/i.test(navigator.languages.find((tag) => /^(en|it)\b/i.test(tag)) ?? '') ? 'it' : 'en';
  const words = WORDS[language];
  let isSlow = false;
  let cause: string | undefined;

  const draw = () => {
    const sign = document.getElementById('loading');
    if (!sign) return;
    const [state, code, retry] = sign.querySelectorAll<HTMLElement>('*');
    Object.assign(sign, { lang: language, hidden: false, className: cause ? 'failed' : '' });
    state.textContent = words[cause ? 'loading-failed' : isSlow ? 'loading-slow' : 'loading'];
    code.textContent = cause ?? '';
    Object.assign(retry, {
      textContent: words['loading-retry'],
      hidden: !cause && !isSlow,
      onclick: () => location.reload(),
    });
  };
  const fail = (why: string) => {
    cause ??= why;
    draw();
  };
  // This comes once the page is read, and before its modules have arrived.
  document.addEventListener('readystatechange', draw);
  setTimeout(() => {
    isSlow = true;
    draw();
  }, SLOW_MS);

  /** A host or an extension may add scripts of its own. */
  const isOwn = (address = '') => address.startsWith(new URL('assets/', location.href).href);
  /** A script fails when any that it imports does; a preload tells which. */
  let missing: string | undefined;
  addEventListener('unhandledrejection', ({ reason }) => fail(String(reason)));
  addEventListener(
    'error',
    ({ target, message, filename }) => {
      if (target instanceof HTMLLinkElement && isOwn(target.href)) missing ??= target.href;
      else if (target instanceof HTMLScriptElement && isOwn(target.src)) {
        setTimeout(() => fail(`${words['loading-missing']} ${missing ?? target.src}`), PRELOAD_LAG_MS);
      } else if (isOwn(filename)) fail(message);
    },
    true,
  );
}
