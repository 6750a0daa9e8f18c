// Rewrites tests/snapshots from today's build. `git diff` then shows what users would see change.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.mjs';
import { root } from './lib/shell.mjs';

await build();
// By URL, which keeps the untyped test helpers out of tsc's sight.
const { snapshots } = await import(new URL('../tests/support/snapshots.mjs', import.meta.url).href);
for (const [name, text] of Object.entries(snapshots(await import('springfit'))))
  writeFileSync(join(root, 'tests', 'snapshots', `${name}.txt`), text);
