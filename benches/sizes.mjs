import { bundledSize, foldedSize, sizeOverMini } from './bundle.mjs';
import { formatSize, table } from './table.mjs';

/** @type {[names: string, from: string][]} */
const IMPORTS = [
  ['toEase', 'springfit'],
  ['keepVelocity', 'springfit/transitions'],
  ['springEasing', 'springfit'],
  ['springEasing', 'springfit/js'],
  ['linearEasing', 'springfit'],
  ['springDamper', 'springfit'],
  ['springKeyframes', 'springfit'],
  ['springValue', 'springfit/mini'],
  ['target', 'springfit/mini'],
  ['target', 'springfit'],
  ['springEasing, target', 'springfit'],
  ['spring', 'motion'],
  ['animate', 'motion'],
];

const row = table(['Import', 'Adds to a page']);
row('A constant `springEasing` call, with the bundler plugin', [formatSize(await foldedSize())]);
for (const [names, from] of IMPORTS) row(`\`${names}\` from \`${from}\``, [formatSize(await bundledSize(names, from))]);

const addition = table(["Added to mini's `target`", 'Adds']);
addition('`flip`', [formatSize(await sizeOverMini("export { flip } from 'springfit/mini';"))]);
addition('`drag`', [formatSize(await sizeOverMini("export { drag } from 'springfit/mini';"))]);
const everything = "export * from 'springfit/mini'; export * from 'springfit/react';";
addition('All of mini and `springfit/react`', [formatSize(await sizeOverMini(everything))]);
