// Runs every check, or only the named ones: npm test -- node browser
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowsers } from './lib/browsers.mjs';
import { build } from './lib/build.mjs';
import { fail, root, run, say } from './lib/shell.mjs';
import { ensureRustComponents, ensureWasmTools } from './lib/toolchain.mjs';

/** @param {string} folder @param {NodeJS.ProcessEnv} [env] */
function nodeTests(folder, env) {
  const files = readdirSync(join(root, 'tests', folder)).filter((name) => name.endsWith('.test.mjs'));
  const args = [
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=1',
    ...files.map((name) => `tests/${folder}/${name}`),
  ];
  run(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
}

/** @type {string[]} */
let enginesNotRun = [];

/** @type {Record<string, () => void>} */
const STEPS = {
  lint() {
    ensureWasmTools();
    ensureRustComponents(['rustfmt', 'clippy']);
    run('cargo', ['fmt', '--check']);
    const features = ['web', 'serde', 'wasm-tools'].join();
    run('cargo', ['clippy', '--quiet', '--all-targets', '--features', features, '--', '--deny', 'warnings']);
    run('cargo', ['clippy', '--quiet', '--', '--deny', 'warnings']);
    // Some code is in a page's modules alone, and some in the easing module alone.
    const pageFeatures = 'wasm-easing,wasm-steppers,wasm-curves,wasm-fit,wasm-keyframes,wasm-values';
    for (const choice of ['--all-features', `--features=${pageFeatures}`, '--features=wasm-easing'])
      run('cargo', ['clippy', '--quiet', choice, '--target', 'wasm32-unknown-unknown', '--', '--deny', 'warnings']);
    const env = { ...process.env, RUSTDOCFLAGS: '--deny warnings' };
    run('cargo', ['doc', '--quiet', '--no-deps', '--features', 'web,serde'], { env });
    run('biome', ['ci', '--error-on-warnings', '--colors=off']);
    // The build has checked pkg-template.
    run('tsc', ['--project', 'tsconfig.json']);
  },
  rust: () => run('cargo', ['test', '--quiet', '--features', 'serde'], { stdio: 'inherit' }),
  node: () => nodeTests('node'),
  browser: () => withBrowsers('browser'),
  package: () => withBrowsers('package'),
};

/** @param {string} folder */
function withBrowsers(folder) {
  const { browsers, missing } = ensureBrowsers();
  enginesNotRun = missing;
  nodeTests(folder, { SPRINGFIT_BROWSERS: JSON.stringify(browsers) });
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
const steps = chosen.map(
  (name) => STEPS[name] ?? fail(`there is no step "${name}". Use: ${Object.keys(STEPS).join(', ')}`),
);
await build();
steps.forEach((step, index) => {
  say(`testing: ${chosen[index]}`);
  step();
});
say(`passed: ${chosen.join(', ')}`);
if (enginesNotRun.length > 0) say(`not run, because they are not installed: ${enginesNotRun.join(', ')}`);
