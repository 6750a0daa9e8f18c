// Packs the package and installs it in an empty project, once for all the tests of the tarball.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fingerprint, isFresh, root, run } from '../lib/shell.mjs';

const folder = join(root, 'target', 'packed');

/** @returns {{ tarball: string, modules: string }} The second is the project's node_modules. */
export function ensurePacked() {
  const [tarball, stamp] = [join(folder, 'springfit.tgz'), join(folder, '.stamp')];
  const print = fingerprint(['pkg/.stamp', 'README.md', 'CHANGELOG.md', 'docs']);
  if (!isFresh(stamp, print)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    run('npm', ['pack', '--silent', '--pack-destination', folder], { stdio: ['ignore', 'ignore', 2] });
    renameSync(join(folder, `${readdirSync(folder)[0]}`), tarball);
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    run('npm', ['install', '--silent', '--prefer-offline', '--no-audit', '--prefix', folder, tarball]);
    writeFileSync(stamp, print);
  }
  return { tarball, modules: join(folder, 'node_modules') };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensurePacked();
