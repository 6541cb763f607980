import { render } from 'preact';
import { loadApp } from './modules.ts';
import { keepFinished } from './play/finished.ts';
import { Play } from './play/play.ts';
import { lookForServer } from './play/view.tsx';
import { openGameAddress, openScreenAddress } from './shell/address.tsx';
import { keepOffline } from './shell/offline.tsx';
import { Page } from './shell/page.tsx';
import { Screens } from './shell/screens.tsx';
// As a file of its own, it would keep the sign of loading from being drawn.
import styles from './style/index.css?inline';
import { loadFirstWords, t, words } from './words.ts';

/** loading.ts shows any failure of this. */
async function start(): Promise<void> {
  document.head.append(Object.assign(document.createElement('style'), { id: 'styles', textContent: styles }));
  await Promise.all([loadApp(), loadFirstWords()]);
  document.documentElement.lang = words.language;
  document.title = t('title');

  void lookForServer();
  addEventListener('online', () => void lookForServer());
  const play = new Play();
  const screens = new Screens(play);
  render(<Page screens={screens} />, document.getElementById('page') as HTMLElement);
  await openScreenAddress(screens, () => document.getElementById('loading')?.remove());
  acceptFiles(screens);

  // After the first paint, so that nothing competes with the first load.
  requestAnimationFrame(() => setTimeout(() => void keepOffline()));
  await openGameAddress(play);
  play.refresh();
  // An earlier visit may have ended before its last game was kept.
  void keepFinished();
  addEventListener('storage', () => play.refresh());
  // A page brought back by the Back button has missed the storage events meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && play.refresh());
}

/** Has a file that is dropped anywhere opened as games. */
function acceptFiles(screens: Screens): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void screens.fetch(import('./screens/games/screen.tsx')).then((games) => games?.openDropped(screens, file));
  });
}

void start();
