// Builds and serves the playground, and drives it.
import { join } from 'node:path';
import { after } from 'node:test';
import { By } from 'selenium-webdriver';
import { build } from 'vite';
import { root } from '../../scripts/lib/shell.mjs';
import { serve } from './browser.mjs';
import { emptyProject } from './install.mjs';

const { folder } = emptyProject();
await build({ root: join(root, 'www'), logLevel: 'silent', build: { outDir: join(folder, 'some/sub-path') } });
export const site = await serve(folder);
after(site.close);

export function helpers(page) {
  const find = (selector) => page.driver.findElement(By.css(selector));
  const text = (selector) => page.run((selector) => document.querySelector(selector).textContent, selector);
  /** On a busy machine, WebKit's driver can return before the new page's script has run. */
  async function load(navigate) {
    await page.driver.executeScript('window.isOld = true');
    await navigate();
    const isReady = "return !window.isOld && Boolean(document.querySelector('#tabs button'))";
    await page.driver.wait(() => page.driver.executeScript(isReady).catch(() => false), 20_000, 'no playground', 20);
  }
  return {
    find,
    text,
    visit: (query = '') => load(() => page.driver.get(`${site.url}/some/sub-path/${query}`)),
    reload: () => load(() => page.driver.navigate().refresh()),
    back: () => load(() => page.driver.navigate().back()),
    forward: () => load(() => page.driver.navigate().forward()),
    easing: () =>
      page.run(() =>
        ['--duration', '--easing'].map((name) => document.querySelector('main').style.getPropertyValue(name)).join(' '),
      ),
    choose: (selector, value) =>
      page.run(
        (selector, value) => {
          const field = document.querySelector(selector);
          field.value = value;
          field.dispatchEvent(new Event(field.tagName === 'SELECT' ? 'change' : 'input'));
        },
        selector,
        value,
      ),
    click: (selector) => page.run((selector) => document.querySelector(selector).click(), selector),
    value: (selector) => page.run((selector) => document.querySelector(selector).value, selector),
    until: (condition) => page.driver.wait(condition, 10_000),
    /** Replaces a field's text with real keys, and calls `afterKey` after each. */
    async type(selector, keys, afterKey) {
      await page.run((selector) => {
        document.querySelector(selector).focus();
        document.querySelector(selector).select();
      }, selector);
      for (const key of keys) {
        await page.driver.actions().sendKeys(key).perform();
        await afterKey?.();
      }
    },
    async tab(name) {
      await page.run(
        (name) => [...document.querySelectorAll('[role=tab]')].find((tab) => tab.textContent === name).click(),
        name,
      );
      return text('#panel code');
    },
  };
}
