import { build } from './lib/build.mjs';

await build({ isDraft: process.argv.includes('--draft') });
