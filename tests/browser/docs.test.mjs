// Runs the examples in the README and the manual.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import postcss from 'postcss';
import plugin from 'springfit/postcss';
import { inEachBrowser } from '../support/browser.mjs';

const files = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (file) => readFileSync(file, 'utf8');

function examples(language) {
  const found = files.flatMap((file) =>
    [...read(file).matchAll(new RegExp(`^\`{3}${language}\\r?\\n([^]*?)^\`{3}`, 'gm'))].map(([, code]) => code),
  );
  assert.ok(found.length > 0);
  return found;
}

test('every link leads to a file', () => {
  for (const file of files) {
    for (const [, path] of read(file).matchAll(/\]\((?!https:)([^)#]+)/g))
      assert.ok(existsSync(join(dirname(file), path)), `${file}: ${path}`);
  }
});

test('the commands and the stylesheets work', () => {
  for (const [, args] of examples('sh')
    .join('')
    .matchAll(/^npx springfit (.*)/gm)) {
    assert.ok(execSync(`node pkg/esm/cli.js ${args}`, { stdio: 'pipe' }).length > 0);
  }
  for (const css of examples('css'))
    assert.doesNotMatch(postcss([plugin]).process(css, { from: undefined }).css, /spring[-a-z]*\(/);
});

inEachBrowser('the manual', (page) => {
  test('has scripts that run', async () => {
    for (const script of examples('js')) {
      await page.open(`<script type="importmap">{ "imports": { "springfit": "/pkg/esm/index.js" } }</script><div id="element">x</div>
        <script>window.run = (code) => import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));</script>`);
      await assert.doesNotReject(
        page.run(async (script) => void (await window.run(script)), script),
        script,
      );
    }
  });
});
