// Finds where a condition turns false.

type Condition = (at: number) => boolean;

/** The point between `low` and `high` at which `isBelow` turns false, approached from above. */
export function bisect(low: number, high: number, isBelow: Condition): number {
  // One halving for each bit of a number.
  for (let bit = 0; bit < 53; bit++) {
    const middle = (low + high) / 2;
    if (isBelow(middle)) low = middle;
    else high = middle;
  }
  return high;
}

/** The point above 0 at which `isBelow` turns false, searching upward from `guess`. */
export function threshold(guess: number, isBelow: Condition): number {
  let [low, high] = [0, guess];
  while (high > 0 && high < Infinity && isBelow(high)) [low, high] = [high, high * 2];
  return bisect(low, high, isBelow);
}
