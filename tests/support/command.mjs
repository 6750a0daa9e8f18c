import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';

/** Runs the command. A line is split at its spaces. */
export function command(line, options = {}) {
  const args = typeof line === 'string' ? line.split(' ').filter(Boolean) : line;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'pkg/esm/cli.js'), ...args], {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}

const { NODE_TEST_CONTEXT, ...env } = process.env;

/** What Node prints, outside this test run. */
export const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8', env });
