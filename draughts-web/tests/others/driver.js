// Firefox and WebKit, through their WebDriver servers on loopback.

import { spawn } from 'node:child_process';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** Enough for the engine to load its tables on a busy machine. */
const TIMEOUT_MS = 60_000;

/** WebKit has no headless mode. */
export const BROWSERS = {
  Firefox: {
    command: ['geckodriver', '--host=127.0.0.1'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: {
    command: ['xvfb-run', '-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', '--host=127.0.0.1'],
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    capabilities: { browserName: 'MiniBrowser' },
  },
};

/** Starts one of BROWSERS, with a new profile. */
export async function launch({ command: [program, ...args], env, capabilities }) {
  const port = await findFreePort('127.0.0.1');
  const options = { detached: true, stdio: 'ignore', env: { ...process.env, LANG: 'en_GB.UTF-8', ...env } };
  const server = spawn(program, [...args, `--port=${port}`], options);
  const stop = () => server.pid && process.kill(-server.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await Promise.race([waitForServer(url, TIMEOUT_MS), new Promise((_, reject) => server.on('error', reject))]);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1100, height: 860 });
    return new Visitor(driver, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

/** The page as a player uses it. */
class Visitor {
  constructor(driver, stop) {
    this.driver = driver;
    this.close = () => driver.quit().finally(stop);
  }

  /** Opens the page with nothing stored but these saves. */
  async open(host, { saves = {}, query = '' } = {}) {
    await this.driver.get(`${host.url}icons/icon.svg`);
    await this.run((records) => {
      localStorage.clear();
      for (const [name, text] of Object.entries(records)) localStorage.setItem(`draughts:${name}`, text);
    }, saves);
    await this.driver.get(host.url + query);
    await this.find('[data-piece]');
  }

  /** Not WebDriver's refresh, which in Firefox goes round the service worker. */
  async reload() {
    await this.driver.get(await this.driver.getCurrentUrl());
    await this.find('[data-piece]');
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Waits for an element that can be seen and pressed, and has this text. */
  find(selector, text = /(?:)/) {
    const search = (css, pattern) =>
      [...(document.querySelector('dialog') ?? document).querySelectorAll(css)].find(
        (node) =>
          node.getClientRects().length > 0 &&
          !node.closest('.deaf') &&
          new RegExp(pattern).test(node.textContent || node.getAttribute('aria-label') || ''),
      );
    return this.driver.wait(
      () => this.run(search, selector, text.source),
      TIMEOUT_MS,
      `no ${selector} with ${text}`,
      50,
    );
  }

  async click(selector, text) {
    await this.settled();
    const node = await this.find(selector, text);
    await this.run((it) => it.scrollIntoView({ block: 'center' }), node);
    await node.click();
  }

  settled() {
    const isStill = () =>
      !document.querySelector('.shield') && document.getAnimations().every(({ playState }) => playState !== 'running');
    return this.driver.wait(() => this.run(isStill), TIMEOUT_MS, 'the page keeps moving', 50);
  }

  async press(...names) {
    for (const name of names) await this.click('button', new RegExp(`^${name}$`));
  }

  async tap(...squares) {
    for (const square of squares) await this.click(`button[data-square="${square}"]`);
  }

  async drag(...squares) {
    await this.settled();
    const [first, ...rest] = await Promise.all(
      squares.map((it) => this.driver.findElement(By.css(`button[data-square="${it}"]`))),
    );
    const actions = this.driver.actions({ async: true }).move({ origin: first }).press();
    await rest
      .reduce((moved, origin) => moved.move({ origin }), actions)
      .release()
      .perform();
  }

  async playAnyMove() {
    await this.click('.movable');
    while ((await this.texts('[data-target]')).length > 0) await this.click('[data-target]');
  }

  texts(selector) {
    return this.run((css) => [...document.querySelectorAll(css)].map((node) => node.textContent.trim()), selector);
  }
}
