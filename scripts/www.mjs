// Serves the playground (dev) or writes it to www/dist (build). Further arguments go to Vite.
import { build } from './lib/build.mjs';
import { run } from './lib/shell.mjs';

const [command = 'dev', ...options] = process.argv.slice(2);
await build();
run('vite', [command, 'www', ...options], { stdio: 'inherit' });
