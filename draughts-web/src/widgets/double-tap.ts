// The second half of a double tap is not meant for whatever the first has brought under the finger.

/** The longest gap within a double tap, as most systems have it. */
const DOUBLE_TAP_MS = 500;

let last = { ms: -Infinity, x: 0, y: 0 };
addEventListener('pointerup', ({ clientX: x, clientY: y }) => (last = { ms: performance.now(), x, y }), true);

/** For how much longer a tap would be the second of a double tap. */
export const secondTapMs = (): number => Math.max(last.ms + DOUBLE_TAP_MS - performance.now(), 0);

/** Covers the place of a tap that has just been made, for that long. */
export function ignoreSecondTap(): void {
  if (secondTapMs() === 0) return;
  const shield = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'shield' }));
  Object.assign(shield.style, { left: `${last.x}px`, top: `${last.y}px` });
  // The focus stays where it is.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  setTimeout(() => shield.remove(), secondTapMs());
}
