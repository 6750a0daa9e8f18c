// The checks that `npm test` can run. Each is a *job*: some commands, or one file of tests.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from '../lib/shell.mjs';

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} step
 * @property {string[][]} commands Run in turn, until one fails.
 * @property {string} [after] The name of a job that must pass first.
 * @property {boolean} [usesBrowsers]
 * @property {boolean} [isRealTime] Whether it watches frames go by, so that a compiler beside it could upset it.
 */

const STEPS = ['lint', 'rust', 'node', 'browser', 'package'];
/** These test what only the real build does. */
export const NOT_FOR_DRAFTS = ['budgets.test.mjs', 'translated.test.mjs'];
const REAL_TIME = /^browser\/|^package\/react/;
/** A browser's tests count as real-time unless they are listed here, so that a new file is safe. */
const NOT_REAL_TIME =
  /^browser\/(curve-reader|curves|docs|easing|entries|goals|keyframes|minifiers|stylesheets|to-ease|values)$/;
/** These start first, so that no core waits for one of them at the end. */
const LONG = /\/(frameworks|source|docs|values|transitions|recipes-interfaces|playground-editing)$/;

const clippy = (/** @type {string[]} */ ...options) => [
  'cargo',
  'clippy',
  '--quiet',
  ...options,
  '--',
  '--deny=warnings',
];

/** @type {Job[]} */
const TOOL_JOBS = [
  {
    name: 'lint/rust',
    step: 'lint',
    commands: [
      ['cargo', 'fmt', '--check'],
      clippy('--all-targets', '--features=web,serde,wasm-tools'),
      clippy(),
      // Some code is in a page's modules alone.
      ...['--all-features', '--features=wasm-page,wasm-all', '--features=wasm-page,wasm-easing'].map((features) =>
        clippy(features, '--target=wasm32-unknown-unknown'),
      ),
      [
        'cargo',
        'doc',
        '--quiet',
        '--no-deps',
        '--features=web,serde',
        '--config=build.rustdocflags=["--deny=warnings"]',
      ],
    ],
  },
  { name: 'rust/tests', step: 'rust', commands: [['cargo', 'test', '--quiet', '--features=serde']] },
  {
    name: 'lint/scripts',
    step: 'lint',
    // The build has checked the types of pkg-template.
    after: 'build',
    commands: [
      ['biome', 'ci', '--error-on-warnings', '--colors=off'],
      ['tsc', '--project', 'tsconfig.json'],
    ],
  },
];

/** @param {string} step @param {boolean} isQuick @returns {Job[]} */
function filesOf(step, isQuick) {
  const folder = join(root, 'tests', step);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.test.mjs') && !(isQuick && NOT_FOR_DRAFTS.includes(file)))
    .map((file) => {
      const name = `${step}/${file.replace('.test.mjs', '')}`;
      return {
        name,
        step,
        commands: [[process.execPath, '--test-reporter=spec', join(folder, file)]],
        after: step === 'package' ? 'pack' : 'build',
        usesBrowsers: readFileSync(join(folder, file), 'utf8').includes('support/browser.mjs'),
        isRealTime: REAL_TIME.test(name) && !NOT_REAL_TIME.test(name),
      };
    });
}

/**
 * @param {string[]} words Steps, and parts of the names of jobs.
 * @param {boolean} isQuick
 * @returns {Job[]} Those that the words choose and those that they wait for, in the order in which they should start.
 */
export function chooseJobs(words, isQuick) {
  const [named, parts] = [words.filter((word) => STEPS.includes(word)), words.filter((word) => !STEPS.includes(word))];
  const steps = named.length > 0 ? named : isQuick ? ['rust', 'node'] : STEPS;
  const offered = [...TOOL_JOBS, ...['package', 'node', 'browser'].flatMap((step) => filesOf(step, isQuick))].filter(
    ({ step }) => steps.includes(step),
  );
  for (const part of parts) {
    if (!offered.some(({ name }) => name.includes(part)))
      fail(`"${part}" is no step (${STEPS.join(', ')}), and in none of: ${offered.map(({ name }) => name).join(', ')}`);
  }
  const jobs = offered.filter(({ name }) => parts.length === 0 || parts.some((part) => name.includes(part)));
  jobs.sort((a, b) => +LONG.test(b.name) - +LONG.test(a.name));

  /** @type {Job[]} */
  const preparations = [
    { name: 'pack', step: 'build', after: 'build', commands: [[process.execPath, 'scripts/testing/pack.mjs']] },
    {
      name: 'build',
      step: 'build',
      commands: [[process.execPath, 'scripts/build.mjs', ...(isQuick ? ['--draft'] : [])]],
    },
  ];
  for (const job of preparations) if (jobs.some(({ after }) => after === job.name)) jobs.unshift(job);
  return jobs;
}
