// Draws docs/images/reversal.svg from the frames that Chromium plays.
import { writeFileSync } from 'node:fs';
import { build } from './lib/build.mjs';

await build();
// By URL, which keeps the untyped test helpers, and the package that was just built, out of tsc's sight.
const load = (/** @type {string} */ path) => import(new URL(`../${path}`, import.meta.url).href);
const [{ launch }, { open }, { springEasing }] = await Promise.all(
  ['tests/support/browser.mjs', 'tests/support/transitions.mjs', 'pkg/esm/index.js'].map(load),
);

const page = await launch('chromium');
/** @param {string} setUp @returns {Promise<{ frames: [number, number][], times: [number, number] }>} */
async function measure(setUp) {
  await open(page, `#box { transition: translate ${springEasing('bouncy')} } #box.on { translate: 300px }`);
  return page.run(`() => { ${setUp}; const toggle = () => box.classList.toggle('on');
    return record([[0, toggle], [90, toggle]], () => parseFloat(getComputedStyle(box).translate) || 0); }`);
}
const [plain, kept] = [await measure(''), await measure('keepVelocity()')];
await page.close();

const x = (/** @type {number} */ ms) => (56 + ms * 0.72).toFixed(1);
const y = (/** @type {number} */ px) => (236 - px * 1.2).toFixed(1);
/** @param {typeof plain} recording @param {string} colour */
function draw({ frames, times: [start] }, colour) {
  const points = frames
    .filter(([time]) => time >= start && time - start < 780)
    .map(([time, px]) => [x(time - start), y(px)]);
  const dots = points.map(([left, top]) => `<circle cx="${left}" cy="${top}" r="2.4"/>`).join('');
  return `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="2"/>\n<g fill="${colour}">${dots}</g>`;
}
const turn = kept.times[1] - kept.times[0];
const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 300" width="640" height="300" role="img">
<title>A transition toward 300 px that is reversed after ${Math.round(turn)} ms. Each dot is a frame in Chromium.</title>
<rect width="640" height="300" rx="10" fill="#fff"/>
<path d="M56 ${y(0)}H616M56 ${y(150)}H616M${x(turn)} 40V264" stroke="#c9ccd6" stroke-dasharray="4 4"/>
${draw(plain, '#b4552d')}
${draw(kept, '#5145e5')}
<g fill="#565b6b" font-family="system-ui, sans-serif" font-size="12">
<text x="48" y="${Number(y(0)) + 4}" text-anchor="end">0</text><text x="48" y="${Number(y(150)) + 4}" text-anchor="end">150 px</text>
<text x="${x(turn)}" y="30" text-anchor="middle">Reversed</text><text x="56" y="286">0 ms</text><text x="616" y="286" text-anchor="end">780 ms</text>
<text x="400" y="110" fill="#5145e5" font-size="14">With keepVelocity()</text><text x="400" y="132" fill="#b4552d" font-size="14">Without</text>
</g>
</svg>
`;
writeFileSync(new URL('../docs/images/reversal.svg', import.meta.url), svg);
