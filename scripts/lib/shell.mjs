import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isWindows = process.platform === 'win32';

/** Progress goes to standard error, so that `npm start` prints only its result. @param {string} message */
export function say(message) {
  console.error(`springfit: ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Runs a program with its output on standard error.
 * @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function attempt(command, args, options = {}) {
  const [program, words, shell] = commandFor(command, args);
  return spawnSync(program, words, { cwd: root, stdio: ['ignore', 2, 2], ...options, ...shell }).status === 0;
}

/**
 * The arguments of `spawn`. On Windows, npm and the programs that it installs are batch files, which only a shell runs.
 * @param {string} command @param {string[]} args @returns {[string, string[], { shell?: boolean }]}
 */
export function commandFor(command, args) {
  const isBatch = isWindows && which(command)?.endsWith('.cmd');
  return isBatch ? [windowsLine(command, args), [], { shell: true }] : [command, args, {}];
}

/**
 * One line for cmd.exe, which would otherwise split a path at its spaces.
 * @param {string} command @param {string[]} args @returns {string}
 */
export function windowsLine(command, args) {
  // A backslash before the closing quote would escape it.
  const quote = (/** @type {string} */ word) => `"${word.replace(/(\\+)$/, '$1$1').replaceAll('"', '""')}"`;
  return [command, ...args].map((word) => (/^[\w@+=:./\\-]+$/.test(word) ? word : quote(word))).join(' ');
}

/** As `attempt`, but stops on failure. @type {(...args: Parameters<typeof attempt>) => void} */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`this failed: ${command} ${args.join(' ')}`);
}

/** What a program prints, or '' if it is missing. @param {string} command @param {string[]} args @returns {string} */
export function output(command, args) {
  return spawnSync(command, args, { cwd: root, encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** The first of these programs that is on the PATH. @param {string[]} names @returns {string | undefined} */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** A hash of the contents of files and folders in the project. @param {string[]} paths @returns {string} */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (/** @type {string} */ path) => {
    const full = join(root, path);
    if (!statSync(full).isDirectory()) return void hash.update(path).update(readFileSync(full));
    for (const name of readdirSync(full).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Whether a stamp file holds this fingerprint. @param {string} stamp @param {string} print @returns {boolean} */
export function isFresh(stamp, print) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === print;
}
