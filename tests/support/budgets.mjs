import { output } from '../../scripts/lib/shell.mjs';

const [, minor] = /^rustc 1\.(\d+)/.exec(output('rustc', ['--version']));

/** The bytes that a bundle may take. The limits are for Rust 1.95 and later: 1.88's modules are up to 2% larger. */
export const budget = (bytes) => Math.round(Number(minor) < 95 ? bytes * 1.02 : bytes);

export const EASING_BUDGET = budget(19_100);
