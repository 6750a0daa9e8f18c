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

/** CI needs all three engines. Elsewhere one will do. @returns {{ browsers: Browsers, missing: Engine[] }} */
export function ensureBrowsers() {
  const missing = () => ENGINES.filter((engine) => !findBrowsers()[engine]);
  const needsAll = Boolean(process.env.CI) && process.env.CI !== 'false';
  const lacking = () => (needsAll ? missing() : missing().length === ENGINES.length ? ENGINES.slice(0, 1) : []);
  const packages = () => lacking().flatMap((engine) => DEBIAN_PACKAGES[engine]);

  if (packages().length > 0 && which('apt-get') && process.getuid?.() === 0) {
    say(`installing ${packages().join(', ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    attempt('apt-get', ['update', '-qq']);
    attempt('apt-get', ['install', '-y', '-qq', ...packages()], { env });
  }
  if (lacking().length > 0 && findFirefox()) ensureProgram('geckodriver');
  if (lacking().length === 0) return { browsers: findBrowsers(), missing: missing() };

  if (which('apt-get')) fail(`the tests need a browser. Run: sudo apt-get install ${packages().join(' ')}`);
  if (needsAll) fail(`CI needs these browsers, and can install them only on Debian: ${lacking().join(', ')}`);
  say('fetching Chrome and its driver with Selenium Manager');
  const { binaryPaths } = createRequire(import.meta.url)('selenium-webdriver/common/seleniumManager');
  const { browserPath, driverPath } = binaryPaths(['--browser', 'chrome', '--output', 'json', '--avoid-stats']);
  return { browsers: { chromium: { browser: browserPath, driver: driverPath } }, missing: ENGINES.slice(1) };
}
