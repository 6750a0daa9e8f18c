import type { Drawing } from './motion.js';

const ROWS = 14;
const MARGIN = 8;
/** A Braille character is 2 dots wide and 4 high. These are their bits, by row and then column. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** Draws the curve in characters, at most `terminalWidth` wide. */
export function drawPlot({ at, duration, lowest, highest }: Drawing, terminalWidth: number): string {
  const columns = Math.max(16, Math.min(terminalWidth, 80) - MARGIN - 2);
  const dotRow = (value: number): number => Math.round(((highest - value) / (highest - lowest)) * (ROWS * 4 - 1));

  const cells = new Uint8Array(ROWS * columns);
  let previous = dotRow(at(0));
  for (let x = 0; x < columns * 2; x++) {
    const next = dotRow(at(x / (columns * 2 - 1)));
    for (let y = Math.min(previous, next); y <= Math.max(previous, next); y++) {
      const cell = (y >> 2) * columns + (x >> 1);
      cells[cell] = (cells[cell] ?? 0) | (DOT_BITS[(y % 4) * 2 + (x % 2)] ?? 0);
    }
    previous = next;
  }

  const labels = new Map([0, highest, 1].map((level) => [dotRow(level) >> 2, `${+(level * 100).toFixed(1)}%`]));
  const lines = Array.from({ length: ROWS }, (_, row) => {
    const blank = row === dotRow(1) >> 2 ? '·' : ' ';
    const drawn = Array.from(cells.subarray(row * columns, (row + 1) * columns), (bits) =>
      bits ? String.fromCharCode(0x2800 + bits) : blank,
    );
    return `${(labels.get(row) ?? '').padStart(MARGIN - 1)} ${labels.has(row) ? '┤' : '│'}${drawn.join('')}`.trimEnd();
  });
  const indent = ' '.repeat(MARGIN);
  return [...lines, `${indent}└${'─'.repeat(columns)}`, `${indent}0${`${duration} ms`.padStart(columns)}`].join('\n');
}
