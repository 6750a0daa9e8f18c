// Drives Chromium, Firefox and WebKit against a server on this machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before, describe } from 'node:test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import http from 'selenium-webdriver/http/index.js';
import remote from 'selenium-webdriver/remote/index.js';
import { findBrowsers } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/shell.mjs';

const browsers = process.env.SPRINGFIT_BROWSERS ? JSON.parse(process.env.SPRINGFIT_BROWSERS) : findBrowsers();
export const engines = Object.keys(browsers);
if (engines.length === 0) throw new Error('No browser found. Run npm test, which installs one.');

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** Serves a folder, and the pages in `pages`, a map from a path to its HTML and headers. */
export async function serve(folder = root) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = pages.get(path)?.html ?? (await readFile(join(folder, path)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, {
      'content-type': `${TYPES[extname(path)] ?? 'text/plain'}`,
      ...pages.get(path)?.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, pages, close };
}

const LAUNCHERS = {
  chromium({ browser, driver }, { trace }) {
    const options = new chrome.Options()
      .setChromeBinaryPath(browser)
      .setLoggingPrefs({ browser: 'ALL', ...(trace && { performance: 'ALL' }) });
    options.addArguments('--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-dev-shm-usage');
    options.addArguments('--disable-background-networking', '--disable-component-update', '--disable-sync');
    options.addArguments('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost');
    if (process.getuid?.() === 0) options.addArguments('--no-sandbox');
    if (trace) options.setPerfLoggingPrefs({ enableNetwork: false, enablePage: false, traceCategories: trace });
    return { driver: chrome.Driver.createSession(options, new chrome.ServiceBuilder(driver).build()) };
  },
  firefox({ browser, driver, libraries }) {
    const options = new firefox.Options().setBinary(browser).addArguments('-headless');
    // Every name resolves to this machine, so that Firefox's own services reach nothing.
    options.setPreference('network.dns.native-is-localhost', true);
    options.setPreference('network.connectivity-service.enabled', false);
    options.setPreference('network.captive-portal-service.enabled', false);
    const service = new firefox.ServiceBuilder(driver);
    if (libraries) service.setEnvironment({ ...process.env, LD_LIBRARY_PATH: libraries });
    return { driver: firefox.Driver.createSession(options, service.build()) };
  },
  async webkit({ driver }) {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1100x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await once(screen.stdout, 'data');
    const env = { ...process.env, DISPLAY: `:${display.toString().trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    const port = await (await import('selenium-webdriver/net/portprober.js')).default.findFreePort();
    const service = new remote.DriverService(driver, { loopback: true, port, args: [`--port=${port}`], env });
    const executor = new http.Executor(new http.HttpClient(await service.start()));
    const cleanUp = async () => {
      await service.kill();
      screen.kill();
    };
    return { driver: WebDriver.createSession(executor, new Capabilities()), cleanUp };
  },
};

export async function launch(engine, options = {}) {
  const server = await serve();
  const { driver, cleanUp } = await LAUNCHERS[engine](browsers[engine], options);
  const close = async () => {
    await driver.quit().catch(() => {});
    await cleanUp?.();
    server.close();
  };
  await driver
    .manage()
    .setTimeouts({ script: 120_000 })
    .catch(async (error) => {
      await close();
      throw error;
    });
  return {
    engine,
    driver,
    close,
    /** Opens a fresh page with this body. */
    async open(body = '', headers = {}) {
      const path = `/page-${server.pages.size}.html`;
      server.pages.set(path, { html: `<!doctype html><meta charset="utf-8"><body style="margin:0">${body}`, headers });
      await driver.get(server.url + path);
    },
    /** Runs an async function in the page. Arguments and result travel as JSON. */
    async run(script, ...args) {
      const outcome = await driver.executeAsyncScript(
        `const done = arguments[1];
         (async () => (${script})(...JSON.parse(arguments[0])))().then(
           (value) => done(JSON.stringify({ value })),
           (error) => done(JSON.stringify({ error: error + '\\n' + error?.stack })));`,
        JSON.stringify(args),
      );
      const { value, error } = JSON.parse(outcome);
      if (error) throw new Error(`In ${engine}: ${error}`);
      return value;
    },
  };
}

/** Declares the same tests for each engine. The page that they are given is ready once they run. */
export function inEachBrowser(title, declare, chosen = engines, options = {}) {
  for (const engine of chosen.filter((name) => engines.includes(name))) {
    describe(`${title} in ${engine}`, () => {
      const page = { engine };
      before(async () => Object.assign(page, await launch(engine, options)));
      after(() => page.close?.());
      declare(page);
    });
  }
}
