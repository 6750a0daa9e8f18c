import type { SpringPoint } from 'springfit';

/** The points of a `linear()` that the library printed. Those with no percentage lie evenly between their neighbours. */
export function readStops(easing: string): SpringPoint[] {
  const written = easing.slice('linear('.length, -1).split(',');
  const stops: SpringPoint[] = [];
  let unplaced: number[] = [];
  written.forEach((stop, index) => {
    const [value = 0, ...percents] = stop.trim().split(' ').map(Number.parseFloat);
    if (percents.length === 0 && index === 0) percents.push(0);
    if (percents.length === 0 && index === written.length - 1) percents.push(100);
    if (percents.length === 0) unplaced.push(value);
    for (const percent of percents) {
      const start = stops.at(-1)?.progress ?? 0;
      const gap = (percent / 100 - start) / (unplaced.length + 1);
      for (const [place, value] of unplaced.entries()) stops.push({ progress: start + gap * (place + 1), value });
      stops.push({ progress: percent / 100, value });
      unplaced = [];
    }
  });
  return stops;
}
