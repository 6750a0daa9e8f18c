import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { ensurePacked } from '../../scripts/testing/pack.mjs';

/** Without the variables of the `npm test` that we run under, which would point npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries({
    ...process.env,
    // An install from a git URL builds the package, and need not compile the same Rust again.
    SPRINGFIT_REUSE: root,
    NEXT_TELEMETRY_DISABLED: '1',
    ASTRO_TELEMETRY_DISABLED: '1',
    NUXT_TELEMETRY_DISABLED: '1',
  }).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^NODE_TEST_CONTEXT$/.test(name)),
);

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, removed when the tests end. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'springfit-'));
  folders.push(folder);
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  write('package.json', '{ "private": true }');
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const spawn = (command, ...args) => spawnSync(command, args, { cwd: folder, env, encoding: 'utf8' });
  return { folder, write, run, spawn };
}

/** Such a folder, with the packed tarball installed, and any other packages. */
export function installTarball(...packages) {
  const [project, { tarball, modules }] = [emptyProject(), ensurePacked()];
  if (packages.length > 0) project.run('npm', 'install', '--prefer-offline', '--no-audit', tarball, ...packages);
  else cpSync(modules, join(project.folder, 'node_modules'), { recursive: true, verbatimSymlinks: true });
  return { ...project, tarball };
}
