// Finds the browser engines that the tests drive, and installs them where it may.
import { createRequire } from 'node:module';
import { attempt, fail, say, which } from './shell.mjs';
import { ensureProgram, findProgram } from './toolchain.mjs';

/** @typedef {'chromium' | 'firefox' | 'webkit'} Engine */
/** @typedef {Partial<Record<Engine, { browser?: string, driver: string }>>} Browsers */

/** @type {Record<Engine, string[]>} */
const DEBIAN_PACKAGES = {
  chromium: ['chromium', 'chromium-driver'],
  firefox: ['firefox-esr'],
  webkit: ['webkit2gtk-driver', 'xvfb'],
};
const ENGINES = /** @type {Engine[]} */ (Object.keys(DEBIAN_PACKAGES));
const findFirefox = () => which('firefox-esr', 'firefox');

/** @returns {Browsers} */
export function findBrowsers() {
  const chromium = { browser: which('chromium', 'chromium-browser', 'google-chrome'), driver: which('chromedriver') };
  const firefox = { browser: findFirefox(), driver: findProgram('geckodriver') };
  const webkit = { driver: which('Xvfb') && which('WebKitWebDriver') };
  return Object.fromEntries(
    Object.entries({ chromium, firefox, webkit }).filter(([, paths]) => Object.values(paths).every(Boolean)),
  );
}

/** What is still to install for an engine, by its own name. @param {Engine} engine @returns {string[]} */
const partsMissing = (engine) => (engine === 'firefox' && findFirefox() ? ['geckodriver'] : DEBIAN_PACKAGES[engine]);

/**
 * CI needs all three engines, and installs them. Elsewhere one will do, and the system is left as it is.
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
  if (absent().length < ENGINES.length) return { browsers: findBrowsers(), missing: missing() };

  if (which('apt-get')) {
    const forFirefox = findFirefox() ? 'For your Firefox, install geckodriver. ' : '';
    fail(`the tests need a browser. ${forFirefox}For Chromium, run: sudo apt-get install chromium chromium-driver`);
  }
  say('fetching Chrome and its driver with Selenium Manager');
  const { binaryPaths } = createRequire(import.meta.url)('selenium-webdriver/common/seleniumManager');
  const { browserPath, driverPath } = binaryPaths(['--browser', 'chrome', '--output', 'json', '--avoid-stats']);
  return { browsers: { chromium: { browser: browserPath, driver: driverPath } }, missing: missing().slice(1) };
}
