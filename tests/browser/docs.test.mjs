// Runs the examples in the README and the manual.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import postcss from 'postcss';
import * as springfit from 'springfit';
import plugin from 'springfit/postcss';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { emptyProject } from '../support/install.mjs';
import { blocksOf, deadLinks, pages, read, sectionsOf } from '../support/manual.mjs';
import { visitRecipe } from '../support/recipes.mjs';

/** The recipes have tests of their own. */
function examples(language) {
  const found = pages.filter((file) => !file.includes('recipes')).flatMap((file) => blocksOf(read(file), language));
  assert.ok(found.length > 0);
  return found;
}

test('every export has an example', () => {
  const code = examples('js')
    .join('')
    .replace(/^import .*/gm, '');
  assert.deepEqual(
    Object.keys(springfit).filter((name) => !new RegExp(`\\b${name}\\b`).test(code)),
    [],
  );
});

test('the scripts for Node run', () => {
  for (const script of examples('mjs'))
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root });
});

test('every link leads to a file, and to a heading in it', () => assert.deepEqual(deadLinks(root), []));

test('the index lists every page', () => {
  const index = read('docs/README.md');
  assert.deepEqual(
    pages.filter((file) => !index.includes(`${basename(file)})`)),
    [],
  );
});

test("the table of presets has each preset's duration and peak", () => {
  const rows = [
    ...sectionsOf('docs/springs.md')
      .get('Presets')
      .matchAll(/^\| `(.*?)` +\| (\d+) +\| ([\d.]+) +\| (\d+) /gm),
  ];
  const figuresOf = (preset) => {
    const [whole, clamped] = [false, true].map((clamp) => springfit.springEasing({ preset, clamp }));
    return [whole.duration, +whole.overshoot.toFixed(2), Math.round(clamped.duration)];
  };
  assert.deepEqual(
    Object.fromEntries(rows.map(([, name, ...figures]) => [name, figures.map(Number)])),
    Object.fromEntries(springfit.presets.map((name) => [name, figuresOf(name)])),
  );
});

test('the commands and the stylesheets work', () => {
  const { folder, write } = emptyProject();
  write('springfit.config.json', examples('json')[0]);
  write('easings.css', ':root { --menu: 200ms ease-out }');
  for (const [, args] of examples('sh')
    .join('')
    .matchAll(/^npx springfit (.*?)(?: +# .*)?$/gm)) {
    const printed = execSync(`node "${join(root, 'pkg/esm/cli.js')}" ${args}`, { cwd: folder, stdio: 'pipe' });
    const written = args.endsWith('--write') ? 'springfit.config.json' : args.split('--out ')[1];
    assert.ok(printed.length > 0 || existsSync(join(folder, written)), args);
  }
  for (const css of examples('css'))
    assert.doesNotMatch(postcss([plugin]).process(css, { from: undefined }).css, /spring[-a-z]*\(/);
});

inEachBrowser('the manual', (page) => {
  test('has a React example that runs', async () => {
    await visitRecipe(page, read('docs/react.md'));
    const clicks = () => document.querySelector('button')?.click() ?? Boolean(document.querySelector('button'));
    await page.driver.wait(() => page.run(clicks), 10_000);
    await page.driver.wait(() => page.run(() => document.querySelector('button').style.translate === '40px'), 10_000);
  });

  test('has scripts that run', async () => {
    for (const script of examples('js')) {
      await page.open(`<script type="importmap">{ "imports": { "springfit": "/pkg/esm/index.js", "springfit/mini": "/pkg/esm/mini.js", "springfit/transitions": "/pkg/esm/transitions.js" } }</script><div id="element">x</div>
        <script>window.run = (code) => import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));</script>`);
      await assert.doesNotReject(
        page.run(async (script) => void (await window.run(script)), script),
        script,
      );
    }
  });
});
