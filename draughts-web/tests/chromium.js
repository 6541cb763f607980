import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Starts the browser named by $CHROMIUM, or else the Chromium on PATH. */
export function launchChromium() {
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error('no chromium on PATH: install it, or set $CHROMIUM');
  // Playwright's own flags already turn background networking off.
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
