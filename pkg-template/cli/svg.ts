import type { Drawing } from './motion.js';

const [WIDTH, HEIGHT] = [640, 300];
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 616, 24, 264];

/** A picture of the exact curve and the string's stops. It holds only numbers of ours, and no text of the user's. */
export function drawSvg({ kind, at, stops, duration, lowest, highest }: Drawing): string {
  const x = (progress: number): number => +(LEFT + progress * (RIGHT - LEFT)).toFixed(1);
  const y = (value: number): number => +(BOTTOM - ((value - lowest) / (highest - lowest)) * (BOTTOM - TOP)).toFixed(1);

  const samples = [...Array.from({ length: 281 }, (_, step) => step / 280), ...stops.map(({ progress }) => progress)];
  // A curve's stops show its jumps, which samples would slant.
  const points =
    kind === 'curve' ? stops : samples.sort((a, b) => a - b).map((progress) => ({ progress, value: at(progress) }));
  const line = points.map(({ progress, value }) => `${x(progress)},${y(value)}`);
  const dots = stops.map(({ progress, value }) => `<circle cx="${x(progress)}" cy="${y(value)}" r="2.6"/>`);
  // A level too near one already drawn would print over its label.
  const levels = [...new Set([1, highest, 0])].filter((level, index, all) =>
    all.slice(0, index).every((other) => Math.abs(y(other) - y(level)) > 12),
  );
  const rules = levels.map((level) => `M${LEFT} ${y(level)}H${RIGHT}`);
  const label = (left: number, top: number, anchor: string, text: string): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${text}</text>`;
  const percent = (value: number): string => `${+(value * 100).toFixed(1)}%`;

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img">
<title>A ${kind} that peaks at ${percent(highest)} and rests after ${duration} ms</title>
<rect width="${WIDTH}" height="${HEIGHT}" rx="10" fill="#fff"/>
<path d="${rules.join('')}" stroke="#c9ccd6" stroke-dasharray="4 4"/>
<polyline points="${line.join(' ')}" fill="none" stroke="#5145e5" stroke-width="2.5" stroke-linejoin="round"/>
<g fill="#fff" stroke="#5145e5" stroke-width="1.4">${dots.join('')}</g>
<g fill="#565b6b" font-family="system-ui, sans-serif" font-size="12">
${levels.map((level) => label(LEFT - 8, y(level) + 4, 'end', percent(level))).join('\n')}
${label(LEFT, BOTTOM + 22, 'start', '0 ms')}
${label(RIGHT, BOTTOM + 22, 'end', `${duration} ms`)}
</g>
</svg>`;
}
