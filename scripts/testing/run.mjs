// Runs jobs side by side, in *lanes*. A lane keeps one browser of each engine, which its jobs use in turn.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { commandFor, root, say } from '../lib/shell.mjs';

/** @typedef {import('./jobs.mjs').Job} Job */
/** @typedef {import('../lib/browsers.mjs').Browsers} Browsers */
/** @typedef {{ job: Job, hasPassed: boolean, seconds: number, output: string }} Result */

/** With a third, the tests that watch frames go by begin to miss some. */
const LANES = 2;
const LONGEST_COMMAND_MS = 30 * 60_000;
const SLOWEST_SHOWN = 10;
const FAILED_LINES_SHOWN = 40;

/** @param {Job} job @param {NodeJS.ProcessEnv} env @returns {Promise<Result>} */
async function runJob(job, env) {
  const start = performance.now();
  let [output, hasPassed] = ['', true];
  for (const [program = '', ...args] of job.commands) {
    const [command, words, options] = commandFor(program, args);
    const child = spawn(command, words, { ...options, cwd: root, env, timeout: LONGEST_COMMAND_MS });
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    hasPassed = (await once(child, 'close'))[0] === 0;
    if (!hasPassed) break;
  }
  return { job, hasPassed, seconds: (performance.now() - start) / 1000, output };
}

/** A lane starts its browsers when a job first needs them. @param {Browsers} browsers */
function createLane(browsers) {
  /** @type {Awaited<ReturnType<typeof import('./sessions.mjs').startSession>>[]} */
  let sessions = [];
  const close = async () => void (await Promise.all(sessions.splice(0).map((session) => session.close())));
  return {
    close,
    /** @param {Job} job @returns {Promise<Result>} */
    async run(job) {
      if (job.usesBrowsers && sessions.length === 0) {
        const { startSession } = await import('./sessions.mjs');
        sessions = await Promise.all(Object.keys(browsers).map((engine) => startSession(engine, browsers)));
      }
      const addresses = Object.fromEntries(sessions.map(({ engine, address }) => [engine, address]));
      const shared = { SPRINGFIT_BROWSERS: JSON.stringify(browsers), SPRINGFIT_SESSIONS: JSON.stringify(addresses) };
      const result = await runJob(job, { ...process.env, ...shared });
      // A browser that hung or crashed must not fail the next file too.
      if (job.usesBrowsers && !result.hasPassed) await close();
      return result;
    },
  };
}

/** A job whose `after` failed is not run. @param {Job[]} jobs @param {Browsers} browsers @returns {Promise<Result[]>} */
export async function runJobs(jobs, browsers) {
  const lanes = Array.from({ length: LANES }, () => createLane(browsers));
  /** @type {Map<string, Result>} */
  const results = new Map();
  /** @type {Set<Promise<void>>} */
  const running = new Set();

  /** @param {ReturnType<typeof createLane>} lane @param {Job[]} waiting */
  async function work(lane, waiting) {
    for (;;) {
      const index = waiting.findIndex(({ after }) => !after || results.get(after)?.hasPassed);
      const [job] = index < 0 ? [] : waiting.splice(index, 1);
      if (!job && (waiting.length === 0 || running.size === 0)) return;
      if (!job) {
        await Promise.race(running);
        continue;
      }
      const done = lane.run(job).then((result) => {
        running.delete(done);
        results.set(job.name, result);
        say(`${job.name} ${result.hasPassed ? 'passed' : 'FAILED'} in ${clock(result.seconds)}`);
        process.stdout.write(result.output);
      });
      running.add(done);
      await done;
    }
  }

  try {
    for (const isRealTime of [false, true]) {
      const waiting = jobs.filter((job) => Boolean(job.isRealTime) === isRealTime);
      await Promise.all(lanes.map((lane) => work(lane, waiting)));
    }
  } finally {
    await Promise.all(lanes.map((lane) => lane.close()));
  }
  return [...results.values()];
}

/** @param {number} seconds @returns {string} */
function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;
}

/** @param {Result[]} results */
export function printSummary(results) {
  // A long log is read from its end, and each tool ends with why it failed.
  for (const { job, output } of results.filter(({ hasPassed }) => !hasPassed))
    say(`the end of ${job.name}:\n${output.split('\n').slice(-FAILED_LINES_SHOWN).join('\n')}`);
  /** @type {Map<string, number>} */
  const steps = new Map();
  for (const { job, seconds } of results) steps.set(job.step, (steps.get(job.step) ?? 0) + seconds);
  const slowest = results.toSorted((a, b) => b.seconds - a.seconds).slice(0, SLOWEST_SHOWN);
  say(`by step, as a sum of its jobs: ${[...steps].map(([step, seconds]) => `${step} ${clock(seconds)}`).join(', ')}`);
  say(`slowest: ${slowest.map(({ job, seconds }) => `${job.name} ${clock(seconds)}`).join(', ')}`);
  say(`in all: ${clock(process.uptime())}`);
  const output = results.map((result) => result.output).join('');
  const total = (/** @type {RegExp} */ pattern) =>
    [...output.matchAll(pattern)].reduce((sum, [, node, cargo]) => sum + Number(node ?? cargo), 0);
  console.log(`${total(/^ℹ pass (\d+)|(\d+) passed;/gm)} passed, ${total(/^ℹ fail (\d+)|(\d+) failed;/gm)} failed`);
}
