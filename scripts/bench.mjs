import { build } from './lib/build.mjs';

await build();
await import('../benches/run.mjs');
