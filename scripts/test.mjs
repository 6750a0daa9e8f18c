// Runs every check. Steps choose among them, and other words among their files: npm test -- browser drag
// With --quick, it tests a draft of the package, which takes two short builds in place of nine long ones.
import { ensureBrowsers } from './lib/browsers.mjs';
import { fail, say } from './lib/shell.mjs';
import { ensurePackages, ensureRustComponents, ensureWasmTools } from './lib/toolchain.mjs';
import { chooseJobs, NOT_FOR_DRAFTS } from './testing/jobs.mjs';

const isQuick = process.argv.includes('--quick');
const words = process.argv.slice(2).filter((word) => word !== '--quick');
const jobs = chooseJobs(words, isQuick);
const steps = [...new Set(jobs.map(({ step }) => step))];

// Browsers come first, so that a machine which cannot have one says so at once.
const found = jobs.some(({ usesBrowsers }) => usesBrowsers) ? ensureBrowsers() : undefined;
if (steps.some((step) => step !== 'rust')) ensurePackages();
// The crate's web example, among the package's tests, needs wasm-bindgen on the PATH.
if (steps.includes('lint') || steps.includes('package')) ensureWasmTools();
if (steps.includes('lint')) ensureRustComponents(['rustfmt', 'clippy']);

const { runJobs, printSummary } = await import('./testing/run.mjs');
const results = await runJobs(jobs, found?.browsers ?? {});
printSummary(results);
if (isQuick) say(`not run, because they need the real build: ${NOT_FOR_DRAFTS.join(', ')}`);
if (found?.missing.length) say(`not run, because they are not installed: ${found.missing.join(', ')}`);
const failed = results.filter(({ hasPassed }) => !hasPassed);
if (failed.length > 0) fail(`failed: ${failed.map(({ job }) => job.name).join(', ')}`);
say(`passed: ${steps.join(', ')}`);
