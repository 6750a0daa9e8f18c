// Seeded easings, from the grammar of CSS Easing Functions Level 2.

/** A `linear()` with missing, doubled, out-of-order and outlying positions, spelt in every way that is allowed. */
export function randomLinear(random) {
  const pick = (...list) => list[Math.floor(random() * list.length)];
  const spell = (number) => pick(`${number}`, `${number}`.replace(/^(-?)0\./, '$1.'), `${number * 10}e-1`);
  const percent = () => `${spell(pick(0, 100, 50, 10 * Math.round(random() * 14 - 2), Math.round(random() * 100)))}%`;
  const stop = () => [
    spell(Math.round(random() * 160 - 30) / 100),
    ...Array.from({ length: pick(0, 0, 1, 1, 2) }, percent),
  ];
  const stops = Array.from({ length: 2 + Math.floor(random() * 6) }, () => stop().join(pick(' ', '  ', '\n')));
  return `${pick('linear', 'LINEAR')}(${pick('', ' ')}${stops.join(pick(',', ', ', ' /* next */ ,'))})`;
}

/** Runs in the page: what the browser makes of each easing at each progress, which may lie outside 0 to 1. */
export function sampleEasings(easings, progresses) {
  CSS.registerProperty({ name: '--level', syntax: '<number>', inherits: false, initialValue: '0' });
  return easings.map((easing) =>
    progresses.map((progress) => {
      // The effect's own easing gives the keyframe's its input.
      const timing = { duration: 1, fill: 'both', easing: `linear(${progress}, ${progress})` };
      const animation = document.body.animate([{ '--level': 0, easing }, { '--level': 1 }], timing);
      const level = Number(getComputedStyle(document.body).getPropertyValue('--level'));
      animation.cancel();
      return level;
    }),
  );
}
