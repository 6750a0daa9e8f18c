// Runs the examples in the README and the manual.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import postcss from 'postcss';
import * as springfit from 'springfit';
import plugin from 'springfit/postcss';
import { root } from '../../scripts/lib/shell.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { emptyProject } from '../support/install.mjs';
import { blocksOf, pages, read } from '../support/manual.mjs';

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

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const file of pages) {
    for (const [, path, anchor] of read(file).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const other = path ? join(dirname(file), path) : file;
      assert.ok(existsSync(other) && (!anchor || anchorsOf(other).includes(anchor)), `${file}: ${path}#${anchor}`);
    }
  }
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
