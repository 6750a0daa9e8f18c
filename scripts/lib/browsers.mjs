// Finds the browser engines that the tests drive, and installs them where it may.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { attempt, fail, say, which } from './shell.mjs';
import { ensurePackages, ensureProgram, findProgram, folderOf, installFromConda } from './toolchain.mjs';

/** @typedef {'chromium' | 'firefox' | 'webkit'} Engine */
/** @typedef {Partial<Record<Engine, { browser?: string, driver: string, libraries?: string }>>} Browsers */

/** @type {Record<Engine, string[]>} */
const DEBIAN_PACKAGES = {
  chromium: ['chromium', 'chromium-driver'],
  firefox: ['firefox-esr'],
  webkit: ['webkit2gtk-driver', 'xvfb'],
};
const ENGINES = /** @type {Engine[]} */ (Object.keys(DEBIAN_PACKAGES));
const findFirefox = () => which('firefox-esr', 'firefox');

/** conda-forge's Firefox does not ask for the libraries that it needs, or for a font. */
const CONDA_FIREFOX = ['firefox', 'geckodriver', 'gtk3', 'alsa-lib', 'dbus', 'xorg-libxtst', 'fonts-conda-forge'];

/** The Firefox in the project's own tool folder. @returns {Browsers['firefox']} */
function ownFirefox() {
  const [browser = '', driver = '', libraries] = ['bin/FirefoxApp/firefox', 'bin/geckodriver', 'lib'].map((path) =>
    join(folderOf('firefox'), path),
  );
  return existsSync(browser) && existsSync(driver) ? { browser, driver, libraries } : undefined;
}

/** @returns {Browsers} */
export function findBrowsers() {
  const chromium = { browser: which('chromium', 'chromium-browser', 'google-chrome'), driver: which('chromedriver') };
  const installed = { browser: findFirefox(), driver: findProgram('geckodriver') };
  const firefox = installed.browser && installed.driver ? installed : (ownFirefox() ?? installed);
  const webkit = { driver: which('Xvfb') && which('WebKitWebDriver') };
  return Object.fromEntries(
    Object.entries({ chromium, firefox, webkit }).filter(([, paths]) => Object.values(paths).every(Boolean)),
  );
}

/** What is still to install for an engine, by its own name. @param {Engine} engine @returns {string[]} */
const partsMissing = (engine) => (engine === 'firefox' && findFirefox() ? ['geckodriver'] : DEBIAN_PACKAGES[engine]);

/**
 * CI needs all three engines, and installs them. Elsewhere one will do. If there is none, one is fetched
 * into the tool folder, and the system is left as it is.
 * @returns {{ browsers: Browsers, missing: string[] }} `missing` names each engine that is not run, and what it lacks.
 */
export function ensureBrowsers() {
  const absent = () => ENGINES.filter((engine) => !findBrowsers()[engine]);
  const missing = () => absent().map((engine) => `${engine} (needs ${partsMissing(engine).join(' and ')})`);
  const isCi = Boolean(process.env.CI) && process.env.CI !== 'false';

  if (isCi) {
    const packages = absent().flatMap((engine) =>
      engine === 'firefox' && findFirefox() ? [] : DEBIAN_PACKAGES[engine],
    );
    if (packages.length > 0 && which('apt-get') && process.getuid?.() === 0) {
      say(`installing ${packages.join(', ')}`);
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      attempt('apt-get', ['update', '-qq']);
      attempt('apt-get', ['install', '-y', '-qq', ...packages], { env });
    }
    if (findFirefox()) ensureProgram('geckodriver');
    if (absent().length > 0) fail(`CI needs all three engines, and lacks ${missing().join(', ')}`);
  }
  const hasNone = () => absent().length === ENGINES.length;
  if (hasNone() && process.platform === 'linux') installFromConda('firefox', CONDA_FIREFOX);
  if (!hasNone()) return { browsers: findBrowsers(), missing: missing() };
  return { browsers: { chromium: fetchChrome() }, missing: missing().slice(1) };
}

/** @returns {Browsers['chromium']} */
function fetchChrome() {
  say('fetching Chrome and its driver with Selenium Manager');
  ensurePackages();
  const { binaryPaths } = createRequire(import.meta.url)('selenium-webdriver/common/seleniumManager');
  const options = ['--browser', 'chrome', '--output', 'json', '--avoid-stats', '--cache-path', folderOf('selenium')];
  try {
    const { browserPath, driverPath } = binaryPaths(options);
    return { browser: browserPath, driver: driverPath };
  } catch (error) {
    const cure = 'Install micromamba, or Chromium with chromedriver, or Firefox with geckodriver';
    return fail(`the tests need a browser, and none could be fetched. ${cure}. (${error})`);
  }
}
