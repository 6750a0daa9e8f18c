// What `#engine` is in `springfit`. The modules are in files of their own, so that a bundler can drop either.
export { core } from './inline-core.js';
export { full } from './inline-full.js';
