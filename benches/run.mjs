// Prints the tables of docs/benchmarks.md, or only the named ones: npm run bench -- sizes curves
import { cpus } from 'node:os';
import { fail } from '../scripts/lib/shell.mjs';

const TABLES = ['peers', 'sizes', 'calls', 'curves', 'transitions', 'runtime'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : TABLES;
for (const name of chosen) if (!TABLES.includes(name)) fail(`there is no table "${name}". Use: ${TABLES.join(', ')}`);

console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores`);
for (const name of chosen) await import(`./${name}.mjs`);
