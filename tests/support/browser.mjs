// Drives Chromium, Firefox and WebKit against a server on this machine.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before, describe } from 'node:test';
import { findBrowsers } from '../../scripts/lib/browsers.mjs';
import { root } from '../../scripts/lib/shell.mjs';
import { attach, startSession } from '../../scripts/testing/sessions.mjs';

const browsers = process.env.SPRINGFIT_BROWSERS ? JSON.parse(process.env.SPRINGFIT_BROWSERS) : findBrowsers();
/** The browsers that `npm test` has running, by engine. */
const sessions = JSON.parse(process.env.SPRINGFIT_SESSIONS ?? '{}');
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

/** Undoes what a suite may have done to a browser that the next one shares. */
async function reset(engine, driver) {
  await driver.actions().clear();
  await driver.get('about:blank');
  if (engine !== 'chromium') return;
  await driver.devTools('Emulation.clearDeviceMetricsOverride');
  await driver.devTools('Emulation.setEmulatedMedia', { features: [] });
  await driver.manage().logs().get('browser');
}

/** Tracing slows a browser down, so a suite that traces gets one of its own. */
export async function launch(engine, { trace } = {}) {
  const own = trace || !sessions[engine] ? await startSession(engine, browsers, trace) : undefined;
  const [driver, server] = [attach(own?.address ?? sessions[engine]), await serve()];
  const close = () => (own ? own.close() : reset(engine, driver)).finally(server.close);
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
