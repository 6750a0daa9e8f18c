// Follows the README in an empty Vite project with the tarball.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { By } from 'selenium-webdriver';
import { springEasing } from 'springfit';
import { root } from '../../scripts/lib/shell.mjs';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';
import { blocksOf, deadLinks, sectionsOf } from '../support/manual.mjs';

const steps = sectionsOf('README.md').get('Springs in your CSS');
const project = installTarball();
// The first line of each block names its file.
for (const code of blocksOf(steps, '(?:mjs|html|css|js)')) project.write(code.split(/\s/)[1], code);
project.run(process.execPath, join(root, 'node_modules/vite/bin/vite.js'), 'build');
const site = await serve(join(project.folder, 'dist'));
after(site.close);

test('the links and pictures work in the installed package', () =>
  assert.deepEqual(deadLinks(join(project.folder, 'node_modules/springfit')), []));

test('the command prints what the README shows', () => {
  const [, preset, start, end] = /^npx springfit (\w+) +# (.*)…(.*)$/m.exec(steps);
  const printed = project.run('npx', '--no', '--', 'springfit', preset);
  assert.ok(printed.startsWith(start) && printed.endsWith(end), printed);
});

inEachBrowser("the README's page", (page) => {
  test('has a press and a dialog that spring, and a fade that does not', async () => {
    await page.driver.get(`${site.url}/`);
    await page.run(() => {
      window.seen = {};
      // Seeking gives the whole motion, however slow the frames are.
      addEventListener('transitionrun', ({ target, propertyName }) => {
        const transition = target.getAnimations().find((each) => each.transitionProperty === propertyName);
        if (!transition) return;
        const { duration } = transition.effect.getTiming();
        const values = Array.from({ length: 200 }, (_, step) => {
          transition.currentTime = (duration * step) / 200;
          return +getComputedStyle(target)[propertyName];
        });
        transition.finish();
        seen[`${target.localName} ${propertyName}`] = [duration, Math.max(...values)];
      });
    });
    const origin = await page.driver.findElement(By.css('button'));
    await page.driver.actions().move({ origin }).press().perform();
    await page.driver.wait(async () => (await origin.getCssValue('scale')) === '0.94', 10_000);
    await page.driver.actions().release().perform();
    await page.driver.wait(() => page.run(() => 'dialog scale' in seen), 10_000);
    const seen = await page.run(() => seen);
    const [pop, nudge] = ['pop', 'nudge'].map((name) => springEasing(name));
    assertNear(seen['button scale'], [pop.duration, 0.94 + 0.06 * pop.overshoot], 0.001);
    assertNear(seen['dialog scale'], [nudge.duration, 0.8 + 0.2 * nudge.overshoot], 0.001);
    const durations = await page.run(() => getComputedStyle(document.querySelector('dialog')).transitionDuration);
    assertNear(1000 * parseFloat(durations), springEasing({ preset: 'nudge', clamp: true }).duration, 0.001);
  });
});
