// Runs every check, or only the named ones: npm test -- node browser
// With --quick, it tests a draft of the package, which takes two short builds in place of ten long ones.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowsers } from './lib/browsers.mjs';
import { build } from './lib/build.mjs';
import { fail, root, run, say } from './lib/shell.mjs';
import { ensureRustComponents, ensureWasmTools } from './lib/toolchain.mjs';

const isQuick = process.argv.includes('--quick');
/** These test what only the real build does. */
const NOT_FOR_DRAFTS = ['budgets.test.mjs', 'translated.test.mjs'];

/** @param {string} folder @param {NodeJS.ProcessEnv} [env] */
function nodeTests(folder, env) {
  const files = readdirSync(join(root, 'tests', folder)).filter(
    (name) => name.endsWith('.test.mjs') && !(isQuick && NOT_FOR_DRAFTS.includes(name)),
  );
  const args = [
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${folder === 'node' ? 2 : 1}`,
    ...files.map((name) => `tests/${folder}/${name}`),
  ];
  run(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
}

/** @type {Record<string, () => void>} */
const STEPS = {
  lint() {
    ensureWasmTools();
    ensureRustComponents(['rustfmt', 'clippy']);
    run('cargo', ['fmt', '--check']);
    const features = ['web', 'serde', 'wasm-tools'].join();
    run('cargo', ['clippy', '--quiet', '--all-targets', '--features', features, '--', '--deny', 'warnings']);
    run('cargo', ['clippy', '--quiet', '--', '--deny', 'warnings']);
    // Some code is in a page's modules alone.
    for (const choice of ['--all-features', '--features=wasm-page,wasm-all', '--features=wasm-page,wasm-easing'])
      run('cargo', ['clippy', '--quiet', choice, '--target', 'wasm32-unknown-unknown', '--', '--deny', 'warnings']);
    const env = { ...process.env, RUSTDOCFLAGS: '--deny warnings' };
    run('cargo', ['doc', '--quiet', '--no-deps', '--features', 'web,serde'], { env });
    run('biome', ['ci', '--error-on-warnings', '--colors=off']);
    // The build has checked pkg-template.
    run('tsc', ['--project', 'tsconfig.json']);
  },
  rust: () => run('cargo', ['test', '--quiet', '--features', 'serde'], { stdio: 'inherit' }),
  node: () => nodeTests('node'),
  browser: () => nodeTests('browser', browserVariables),
  package() {
    // The crate's web example needs wasm-bindgen on the PATH.
    ensureWasmTools();
    nodeTests('package', browserVariables);
  },
};

const named = process.argv.slice(2).filter((name) => name !== '--quick');
const chosen = named.length > 0 ? named : isQuick ? ['rust', 'node'] : Object.keys(STEPS);
const steps = chosen.map(
  (name) => STEPS[name] ?? fail(`there is no step "${name}". Use: ${Object.keys(STEPS).join(', ')}`),
);
// Browsers come first, so that a machine which cannot have one says so at once.
const found = chosen.some((name) => ['browser', 'package'].includes(name)) ? ensureBrowsers() : undefined;
const browserVariables = { SPRINGFIT_BROWSERS: JSON.stringify(found?.browsers) };
await build({ isDraft: isQuick });
steps.forEach((step, index) => {
  say(`testing: ${chosen[index]}`);
  step();
});
say(`passed: ${chosen.join(', ')}`);
if (isQuick) say(`not run, because they need the real build: ${NOT_FOR_DRAFTS.join(', ')}`);
if (found?.missing.length) say(`not run, because they are not installed: ${found.missing.join(', ')}`);
