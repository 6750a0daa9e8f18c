/** Integrates a spring numerically for `seconds`, and returns [position, velocity]. */
export function integrate([position, velocity], goal, { frequency, dampingRatio }, seconds) {
  const [omega, steps] = [2 * Math.PI * frequency, 2000];
  const h = seconds / steps;
  const pull = (x, v) => omega * (omega * (goal - x) - 2 * dampingRatio * v);
  let [x, v] = [position, velocity];
  for (let step = 0; step < steps; step++) {
    const a1 = pull(x, v);
    const a2 = pull(x + (v * h) / 2, v + (a1 * h) / 2);
    const a3 = pull(x + ((v + (a1 * h) / 2) * h) / 2, v + (a2 * h) / 2);
    const a4 = pull(x + (v + (a2 * h) / 2) * h, v + a3 * h);
    [x, v] = [x + h * (v + (h / 6) * (a1 + a2 + a3)), v + (h / 6) * (a1 + 2 * a2 + 2 * a3 + a4)];
  }
  return [x, v];
}
