import { IconButton } from 'draughts-js/views/buttons.tsx';
import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PlayHeader, PlayView } from '../play/view.tsx';
import { t } from '../words.ts';
import { Notices } from './notices.tsx';
import type { Screens, Shown } from './screens.tsx';

/** The whole page: the game, or the screen that is open over it. */
export function Page({ screens }: { screens: Screens }): JSX.Element {
  const shown = screens.shown.value;
  const slot = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (slot.current) bringForward(shown, slot.current, heading.current);
  }, [shown]);

  const { screen } = shown;
  return (
    <>
      <PlayHeader play={screens.play} />
      {screen && (
        <header class="coach">
          <IconButton icon="back" label={t('back')} onClick={() => history.back()} />
          <h1 tabIndex={-1} ref={heading}>
            {screen.title}
          </h1>
          {screen.tools}
        </header>
      )}
      <main>
        <Notices />
        <PlayView screens={screens} />
        <div ref={slot} />
      </main>
    </>
  );
}

/** A screen keeps its element while another lies over it, so that Back finds the control that opened that one. */
function bringForward({ screen, element, opener }: Shown, slot: HTMLElement, heading: HTMLElement | null): void {
  slot.replaceChildren(...(element ? [element] : []));
  scrollTo(0, 0);
  if (screen && element) render(screen.view, element);
  heading?.focus({ preventScroll: true });
  if (!(opener instanceof HTMLElement)) return;
  opener.focus({ preventScroll: true });
  if (!screen || screen.scrolls) opener.scrollIntoView({ block: 'nearest' });
}
