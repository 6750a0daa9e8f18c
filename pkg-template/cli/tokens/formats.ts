// Writes all of a project's names for one language or tool.
import { REDUCED_DURATION } from '../../generated/constants/text.js';
import { header, REDUCED_MOTION, WITHOUT_LINEAR } from '../../plugins/conditions.js';
import { checkDistinct, named, RESERVED } from './identifiers.js';
import { compose, swift } from './native.js';
import { block, type Format, NOTICE, round, type Token } from './token.js';

const under = (condition: typeof REDUCED_MOTION, lines: string[]): string[] =>
  block(header(condition), block(':root, :host', lines));

const css: Format = (tokens, { fallback, reducedMotion }) => [
  `/* ${NOTICE} */`,
  ...block(
    ':root, :host',
    tokens.flatMap(({ name, duration, easing }) => [
      `--${name}-duration: ${duration}ms;`,
      `--${name}-easing: ${easing};`,
    ]),
  ),
  ...(fallback
    ? under(
        WITHOUT_LINEAR,
        tokens.map((token) => `--${token.name}-easing: ${token.fallback};`),
      )
    : []),
  ...(reducedMotion
    ? under(
        REDUCED_MOTION,
        tokens.map(({ name }) => `--${name}-duration: ${REDUCED_DURATION};`),
      )
    : []),
];

/** Under a prefix Tailwind renames the theme's variables, so the special cases set variables of our own, which those read. */
const tailwind: Format = (tokens, { fallback, reducedMotion }) => {
  const [reduced, plain] = ['--springfit-reduced', (name: string): string => `--springfit-fallback-${name}`];
  return [
    `/* ${NOTICE} */`,
    ...block(
      '@theme',
      tokens.flatMap(({ name, duration, easing }) => [
        `--transition-duration-${name}: ${reducedMotion ? `var(${reduced}, ${duration}ms)` : `${duration}ms`};`,
        `--ease-${name}: ${fallback ? `var(${plain(name)}, ${easing})` : easing};`,
      ]),
    ),
    ...(fallback
      ? under(
          WITHOUT_LINEAR,
          tokens.map((token) => `${plain(token.name)}: ${token.fallback};`),
        )
      : []),
    ...(reducedMotion ? under(REDUCED_MOTION, [`${reduced}: ${REDUCED_DURATION};`]) : []),
  ];
};

const scss: Format = (tokens, { fallback }) => {
  const variables = (token: Token): [string, string][] => [
    [`$${token.name}-duration`, `${token.duration}ms`],
    [`$${token.name}-easing`, token.easing],
    [`$${token.name}`, `$${token.name}-duration $${token.name}-easing`],
    ...(fallback ? [[`$${token.name}-fallback`, token.fallback] as [string, string]] : []),
  ];
  const byName = new Map(tokens.map((token) => [token.name, variables(token)]));
  // To Sass, - and _ are one character.
  checkDistinct(
    [...byName.keys()],
    (name) => byName.get(name)?.map(([variable]) => variable.replaceAll('_', '-')) ?? [],
  );
  return [`// ${NOTICE}`, ...[...byName.values()].flat().map(([variable, value]) => `${variable}: ${value};`)];
};

function scriptData(token: Token, hasFallback: boolean): object {
  const { kind, easing, linear, duration, fallback } = token;
  const native = duration > 0 && token.native();
  return {
    easing,
    duration,
    css: `${duration}ms ${easing}`,
    ...(hasFallback && { fallback }),
    // What has no wasm can play only a `linear()`.
    ...(kind === 'bezier' && { linear }),
    ...(kind === 'spring' && { spring: token.options() }),
    ...(native && { nearest: { stiffness: round(native.stiffness), damping: round(native.damping), mass: 1 } }),
  };
}

/** As in a result of `springEasing`, `toString` is not enumerable, so that a token stays plain data. */
const script =
  (isTyped: boolean): Format =>
  (tokens, { fallback }) => [
    `// ${NOTICE}`,
    `const $token = ${isTyped ? '<Token extends { css: string }>(token: Token): Token' : '(token)'} =>`,
    "  Object.defineProperty(token, 'toString', { value: () => token.css });",
    ...named(tokens, RESERVED.js).map(([name, token]) => {
      const data = JSON.stringify(scriptData(token, fallback), null, 2);
      return `export const ${name} = /* @__PURE__ */ $token(${data}${isTyped ? ' as const' : ''});`;
    }),
  ];

const dtcg =
  (time: (milliseconds: number) => unknown): Format =>
  (tokens) => {
    const entries = tokens.map(({ name, duration, controlPoints, easing, tolerance, options, native }) => [
      name,
      {
        $type: 'transition',
        $value: { duration: time(duration), delay: time(0), timingFunction: controlPoints },
        $extensions: { springfit: { easing, duration, tolerance, nearestSpring: native(), options: options() } },
      },
    ]);
    return [JSON.stringify(Object.fromEntries(entries), null, 2)];
  };

export const TOKEN_FORMATS = new Map<string, Format>([
  ['css', css],
  ['scss', scss],
  ['tailwind', tailwind],
  ['js', script(false)],
  ['ts', script(true)],
  ['dtcg', dtcg((value) => ({ value, unit: 'ms' }))],
  // The standard's drafts had a time as a string, and Style Dictionary 4 reads only that.
  ['dtcg-legacy', dtcg((value) => `${value}ms`)],
  ['swift', swift],
  ['compose', compose],
]);
