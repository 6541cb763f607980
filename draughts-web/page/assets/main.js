import { openAnalysisAddress, openGameAddress } from './address.js';
import { App, loadModule } from './app.js';
import { Bot } from './bot.js';
import { byId } from './dom.js';
import { keepOffline } from './offline.js';
import { showNotice } from './panels/notices.js';
import { Play } from './play.js';
import { language, texts } from './texts/index.js';

document.documentElement.lang = language;
document.title = byId('title').textContent = texts.title;
byId('modes').setAttribute('aria-label', texts.mode);
byId('moves-title').textContent = texts.moves;

try {
  const module = await loadModule();
  const play = new Play(new App(), new Bot(module));
  // After the first paint, so that nothing competes with the first load.
  requestAnimationFrame(() => setTimeout(keepOffline));
  await openGameAddress(play);
  play.refresh();
  void openAnalysisAddress(play);
  addEventListener('storage', () => play.refresh());
  // A page brought back by the Back button has missed the storage events meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && play.refresh());
} catch (error) {
  showNotice(texts.cannotStart(String(error)));
  throw error;
}
