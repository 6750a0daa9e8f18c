// Seeded calls whose results must stay as they were released. tests/data/released.json.br holds them.
import { seededRandom } from './grammar.mjs';

export function results(fit) {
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
  const few = springs.slice(0, 150);
  return {
    easings: springs.map(fit.springEasing).map(({ spring, ...released }) => released),
    stops: few.map(fit.springStops),
    curves: springs
      .map(fit.springCurve)
      .map(({ at, velocityAt, turningPoints }) => [at(0.3), velocityAt(0.7), turningPoints]),
    fits: springs.map(fit.fitSpring).map(({ deviation, ...released }) => released),
    css: few.map((spring) => fit.springCss('a', spring).replaceAll(', :host', '')),
    keyframes: few.map((spring) => fit.springKeyframes(ends(), ends(), spring).keyframes),
    smil: few.map((spring) => fit.springSmil({ r: between(0, 50) }, { r: between(0, 50) }, spring)),
    steppers: few.map(() => [
      fit.springDamper({ value: vector(), velocity: vector() }, vector(), between(0, 9), ...times()),
      fit.velocitySpringDamper(
        { value: vector(), velocity: vector(), intermediate: vector() },
        vector(),
        5,
        ...times(),
      ),
      fit.springCharacterPredict(
        { position: vector(), velocity: vector(), acceleration: vector() },
        vector(),
        ...times(),
        3,
      ),
      fit.criticalSpringDamperQuat(
        { value: { ...vector(), w: 1 }, velocity: vector() },
        { ...vector(), w: 2 },
        ...times(),
      ),
    ]),
    runtime: few.map((spring) => {
      const { target, stop, step } = fit.createAnimator();
      const model = { at: vector(), fill: 'red', rotation: [0, 0, 0, 1] };
      for (const fill of ['blue', '#0f08']) {
        target(model, spring, { at: vector(), fill, rotation: [...Object.values(vector()), 1] });
        step(fit.springCurve(spring).duration / 8000);
      }
      return stop(model);
    }),
  };
}
