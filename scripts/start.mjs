import { build } from './lib/build.mjs';

await build();
await import(new URL('../pkg/esm/cli.js', import.meta.url).href);
