// The JSON Schema of springfit.config.json, for editors. The limits of each number are Rust's to check.

/**
 * @param {Record<'SPRING_OPTIONS' | 'CURVE_OPTIONS' | 'BALL_OPTIONS' | 'BALL_MARKS', string[]>} lists From Rust.
 * @param {readonly string[]} presets @returns {object}
 */
export function configSchema({ SPRING_OPTIONS, CURVE_OPTIONS, BALL_OPTIONS, BALL_MARKS }, presets) {
  /** @param {readonly string[]} names @param {object} [more] */
  const options = (names, more = {}) => ({
    type: 'object',
    properties: { ...Object.fromEntries(names.map((name) => [name, { type: ['number', 'string'] }])), ...more },
    additionalProperties: false,
  });
  /** @param {string} description @param {object[]} kinds */
  const group = (description, kinds) => ({
    description,
    type: 'object',
    propertyNames: { pattern: '^[A-Za-z\\u0080-\\uffff][\\w\\u0080-\\uffff-]*$' },
    additionalProperties: { anyOf: kinds },
  });
  const preset = { description: 'A preset, or another name in this file.', type: 'string', examples: presets };
  const clamp = { description: 'Ends the motion when it first reaches its target.', type: 'boolean' };
  const curve = { description: 'An SVG path, a CSS easing or a Penner name.', type: 'string' };
  const ball = options(BALL_OPTIONS, { preset });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'springfit.config.json',
    allowComments: true,
    allowTrailingCommas: true,
    ...options([], {
      $schema: { type: 'string' },
      springs: group('Named springs. A name hides a preset that is spelt the same.', [
        preset,
        options(SPRING_OPTIONS, { preset, clamp }),
      ]),
      curves: group('Named balls and curves.', [
        curve,
        { ...options(CURVE_OPTIONS, { curve }), required: ['curve'] },
        { ...ball, anyOf: [...BALL_MARKS, 'preset'].map((name) => ({ required: [name] })) },
      ]),
      reducedMotion: { description: 'Makes durations all but 0 under prefers-reduced-motion.', type: 'boolean' },
      fallback: { description: 'Adds a cubic-bezier() for browsers without linear().', type: 'boolean' },
    }),
  };
}
