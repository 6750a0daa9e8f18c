// Calls whose results users may have copied or stored. tests/snapshots holds them, and `npm run snapshots` renews them.
import { createHash } from 'node:crypto';
import { seededRandom } from './grammar.mjs';

/** So many calls of each kind are written out. A digest stands for the rest. */
const SHOWN = 20;

/** The runtime's arithmetic is the platform's, whose last digits may differ. */
const rounded = (_, value) => (typeof value === 'number' ? +value.toFixed(7) : value);

/** The text of each file in tests/snapshots, by name. */
export function snapshots(fit) {
  const random = seededRandom(63);
  const between = (low, high) => +(low + (high - low) * random()).toFixed(3);
  const springs = Array.from({ length: 1500 }, (_, index) => ({
    ...[
      { overshoot: between(1, 4), elasticity: between(1, 9) },
      { overshoot: between(1, 2), duration: between(50, 2000) },
      { dampingRatio: between(0.05, 3), relativeVelocity: between(-20, 20), duration: between(50, 2000) },
      { stiffness: between(20, 2000), damping: between(2, 150), mass: between(0.5, 3) },
      { bounce: between(-0.9, 0.9), response: between(100, 900) },
    ][index % 5],
    tolerance: [0.002, 0.0001, 0.02][index % 3],
  }));
  const ends = () => ({
    width: between(0, 400),
    opacity: between(0, 1),
    color: `hsl(${between(0, 360)} 70% 50%)`,
    transform: `translate(${between(-99, 99)}px, 5%) rotate(${between(-720, 720)}deg)`,
    boxShadow: `0 ${between(0, 9)}px ${between(0, 9)}px #0008`,
  });
  const vector = () => ({ x: between(-9, 9), y: between(-9, 9), z: between(-9, 9) });
  const times = () => [between(0, 1), between(0, 0.1)];
  const [all, few] = [1500, 150].map((count) => [...fit.presets, ...springs.slice(0, count)]);

  const calls = {
    ...fit,
    springCurve(spring) {
      const { at, velocityAt, turningPoints } = fit.springCurve(spring);
      return { 'at(0.3)': at(0.3), 'velocityAt(0.7)': velocityAt(0.7), turningPoints };
    },
    /** Where an object is stopped, an eighth of the way to each goal in turn. */
    target(model, spring, goals) {
      const { target, stop, step } = fit.createAnimator();
      for (const goal of goals) {
        target(model, spring, goal);
        step(fit.springCurve(spring).duration / 8000);
      }
      return JSON.parse(JSON.stringify(stop(model), rounded));
    },
  };
  const argumentsOf = {
    springEasing: all.map((spring) => [spring]),
    springStops: few.map((spring) => [spring]),
    springCurve: all.map((spring) => [spring]),
    fitSpring: all.map((spring) => [spring]),
    springCss: few.map((spring) => ['a', spring]),
    springKeyframes: few.map((spring) => [ends(), ends(), spring]),
    springSmil: few.map((spring) => [{ r: between(0, 50) }, { r: between(0, 50) }, spring]),
    springDamper: few.map(() => [{ value: vector(), velocity: vector() }, vector(), between(0, 9), ...times()]),
    velocitySpringDamper: few.map(() => [
      { value: vector(), velocity: vector(), intermediate: vector() },
      vector(),
      5,
      ...times(),
    ]),
    springCharacterPredict: few.map(() => [
      { position: vector(), velocity: vector(), acceleration: vector() },
      vector(),
      ...times(),
      3,
    ]),
    criticalSpringDamperQuat: few.map(() => [
      { value: { ...vector(), w: 1 }, velocity: vector() },
      { ...vector(), w: 2 },
      ...times(),
    ]),
    target: few.map((spring) => [
      { at: vector(), fill: 'red', rotation: [0, 0, 0, 1] },
      spring,
      ['blue', '#0f08'].map((fill) => ({ at: vector(), fill, rotation: [...Object.values(vector()), 1] })),
    ]),
  };

  return Object.fromEntries(
    Object.entries(argumentsOf).map(([name, lists]) => {
      const entries = lists.map((args) => {
        // A stepper changes its arguments, so they are printed first.
        const call = `${name}(${JSON.stringify(args).slice(1, -1)})`;
        return `${call}\n${JSON.stringify(calls[name](...args)).replaceAll('},{', '},\n {')}\n`;
      });
      const count = name === 'springKeyframes' || name === 'springStops' ? 3 : SHOWN;
      const digest = createHash('sha256').update(entries.slice(count).join()).digest('hex');
      return [
        name,
        [...entries.slice(0, count), `${entries.length - count} more calls: sha256 ${digest}\n`].join('\n'),
      ];
    }),
  );
}
