// Starts a browser under its WebDriver server. Any process that has the session's address can then drive it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';

// Selenium ships no types.
const load = createRequire(import.meta.url);
const { Capabilities, Session, WebDriver } = load('selenium-webdriver');
const chrome = load('selenium-webdriver/chrome');
const firefox = load('selenium-webdriver/firefox');
const { Executor, HttpClient } = load('selenium-webdriver/http');
const { Command } = load('selenium-webdriver/lib/command');
const { DriverService } = load('selenium-webdriver/remote');

/** @typedef {{ url: string, id: string }} Address */
/** @typedef {{ browser?: string, driver: string, libraries?: string }} Paths */
/** @typedef {{ start(): Promise<string>, kill(): Promise<void> }} Service */
/** @typedef {{ service: Service, capabilities: unknown, screen?: import('node:child_process').ChildProcess }} SetUp */

// Each server listens for this process's exit, and there is one for each engine in each lane.
process.setMaxListeners(32);

/** @type {Record<string, (paths: Paths, trace?: string) => SetUp | Promise<SetUp>>} */
const SET_UPS = {
  chromium({ browser, driver }, trace) {
    const options = new chrome.Options()
      .setChromeBinaryPath(browser)
      .setLoggingPrefs({ browser: 'ALL', ...(trace && { performance: 'ALL' }) });
    options.addArguments('--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-dev-shm-usage');
    options.addArguments('--disable-background-networking', '--disable-component-update', '--disable-sync');
    options.addArguments('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost');
    if (process.getuid?.() === 0) options.addArguments('--no-sandbox');
    if (trace) options.setPerfLoggingPrefs({ enableNetwork: false, enablePage: false, traceCategories: trace });
    return { service: new chrome.ServiceBuilder(driver).build(), capabilities: options };
  },
  firefox({ browser, driver, libraries }) {
    const options = new firefox.Options().setBinary(browser).addArguments('-headless');
    // Every name resolves to this machine, so that Firefox's own services reach nothing.
    options.setPreference('network.dns.native-is-localhost', true);
    options.setPreference('network.connectivity-service.enabled', false);
    options.setPreference('network.captive-portal-service.enabled', false);
    const service = new firefox.ServiceBuilder(driver);
    if (libraries) service.setEnvironment({ ...process.env, LD_LIBRARY_PATH: libraries });
    return { service: service.build(), capabilities: options };
  },
  async webkit({ driver }) {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1100x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data');
    const env = { ...process.env, DISPLAY: `:${display.toString().trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    const port = await load('selenium-webdriver/net/portprober').findFreePort();
    const service = new DriverService(driver, { loopback: true, port, args: [`--port=${port}`], env });
    return { service, capabilities: new Capabilities(), screen };
  },
};

/**
 * @param {string} engine @param {import('../lib/browsers.mjs').Browsers} browsers
 * @param {string} [trace] The categories that Chromium is to trace.
 * @returns {Promise<{ engine: string, address: Address, close(): Promise<void> }>}
 */
export async function startSession(engine, browsers, trace) {
  const paths = /** @type {Record<string, Paths>} */ (browsers)[engine];
  const setUp = paths && (await SET_UPS[engine]?.(paths, trace));
  if (!setUp) throw new Error(`${engine} is not installed`);
  const url = await setUp.service.start();
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), setUp.capabilities);
  const close = async () => {
    await driver.quit().catch(() => {});
    await setUp.service.kill();
    setUp.screen?.kill();
  };
  try {
    await driver.manage().setTimeouts({ script: 120_000 });
    return { engine, address: { url, id: (await driver.getSession()).getId() }, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A driver for a running session. In Chromium, its `devTools` sends a command of the DevTools protocol. @param {Address} address */
export function attach({ url, id }) {
  const executor = Object.assign(new Executor(new HttpClient(url)), { w3c: true });
  executor.defineCommand('devTools', 'POST', '/session/:sessionId/goog/cdp/execute');
  const driver = new WebDriver(new Session(id, {}), executor);
  driver.devTools = (/** @type {string} */ cmd, params = {}) =>
    driver.execute(new Command('devTools').setParameters({ cmd, params }));
  return driver;
}
