/**
 * Starts a Markdown table, and returns the function that prints a row of it.
 * @param {string[]} headings @returns {(label: string, cells: string[]) => void}
 */
export function table(headings) {
  const print = (/** @type {string[]} */ cells) =>
    console.log(`| ${headings.map((_, index) => cells[index] ?? '').join(' | ')} |`);
  console.log();
  print(headings);
  print(headings.map(() => '---'));
  return (label, cells) => print([label, ...cells]);
}

/** @param {number} bytes @returns {string} */
export function formatSize(bytes) {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} KB`;
}

/** @param {number} one @param {number} other @returns {string} */
export function formatRatio(one, other) {
  return `${(one / other).toFixed(one / other < 10 ? 2 : 1)}×`;
}
