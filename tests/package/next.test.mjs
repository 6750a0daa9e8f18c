// The packed tarball in a real Next app, which Turbopack bundles.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { springEasing } from 'springfit';
import { bundledSize } from '../../benches/bundle.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { buildNextApp } from '../support/next.mjs';

const USES = {
  bare: ['', '', "'none'"],
  easing: ['springEasing', 'springfit', 'springEasing({ overshoot: 1.5 }).css'],
  stepper: ['springDamper', 'springfit', 'springDamper({ value: 0, velocity: 0 }, 1, 2, 1, 60).value'],
  mini: ['target', 'springfit/mini', "target(document.body, 'pop', { x: 1 })"],
};
const pageUsing = ([name, from, call]) => `'use client';
  ${name && `import { ${name} } from '${from}';`}
  export default function Page() {
    return <button type="button" onClick={async (event) => { event.target.textContent = await ${call}; }}>Go</button>;
  }`;

const { out } = buildNextApp(
  Object.fromEntries(Object.entries(USES).map(([route, use]) => [`app/${route}/page.jsx`, pageUsing(use)])),
);
const site = await serve(out);
after(site.close);

function weightOf(route) {
  const scripts = new Set(readFileSync(join(out, route, 'index.html'), 'utf8').match(/\/_next\/static\/[^"\\]+\.js/g));
  return [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(out, path)), { level: 9 }).length, 0);
}

for (const [route, [name, from]] of Object.entries(USES).slice(1)) {
  test(`${name} adds at most 15% more to a Next page than under esbuild`, async (context) => {
    const [added, reference] = [weightOf(route) - weightOf('bare'), await bundledSize(name, from)];
    context.diagnostic(`${added} bytes against ${reference}`);
    assert.ok(added > reference / 2 && added <= reference * 1.15, `${added} against ${reference}`);
  });
}

inEachBrowser('a Next page', (page) => {
  for (const [route, expected] of [
    ['easing', springEasing({ overshoot: 1.5 }).css],
    ['stepper', '1'],
    ['mini', 'true'],
  ]) {
    test(`runs its ${route}`, async () => {
      await page.driver.get(`${site.url}/${route}/`);
      // A click does nothing until React has hydrated.
      const clicked = () => {
        const button = document.querySelector('button');
        return button.textContent === 'Go' ? button.click() : button.textContent;
      };
      assert.equal(await page.driver.wait(() => page.run(clicked), 30_000, route, 800), expected);
    });
  }
});
