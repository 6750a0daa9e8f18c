// Writes all of a project's names for one language or tool.
import type { Settings } from '../../config/settings.js';
import { type Definition, describeTiming, type NativeSpring, type Timing, withTools } from '../../engine/tools.js';
import { REDUCED_DURATION } from '../../generated/constants/text.js';
import { header, REDUCED_MOTION, WITHOUT_LINEAR } from '../../plugins/conditions.js';
import { checkDistinct, identifier, RESERVED } from './identifiers.js';

interface Token extends Timing {
  name: string;
  native(): NativeSpring;
}

type Format = (tokens: Token[], settings: Settings) => string[];

const NOTICE = 'Written by `springfit tokens`. Change springfit.config.json, not this file.';

const block = (opening: string, lines: string[], indent = '  '): string[] => [
  `${opening} {`,
  ...lines.map((line) => line && indent + line),
  '}',
];
const round = (number: number): number => Number(number.toPrecision(6));
const deviation = ({ deviation }: NativeSpring): string =>
  `At most ${Math.ceil(round(deviation * 1000)) / 10}% of the travel from the exact motion.`;

/** Custom properties in a block, and what the settings add to them. */
function properties(opening: string, easing: (name: string) => string, duration: (name: string) => string): Format {
  return (tokens, settings) => {
    const under = (condition: typeof REDUCED_MOTION, line: (token: Token) => string): string[] =>
      block(header(condition), block(':root, :host', tokens.map(line)));
    return [
      `/* ${NOTICE} */`,
      ...block(
        opening,
        tokens.flatMap((token) => [
          `${duration(token.name)}: ${token.duration}ms;`,
          `${easing(token.name)}: ${token.easing};`,
        ]),
      ),
      ...(settings.fallback ? under(WITHOUT_LINEAR, ({ name, fallback }) => `${easing(name)}: ${fallback};`) : []),
      ...(settings.reducedMotion ? under(REDUCED_MOTION, ({ name }) => `${duration(name)}: ${REDUCED_DURATION};`) : []),
    ];
  };
}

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

function named(tokens: Token[], reserved: Set<string>): [string, Token][] {
  checkDistinct(
    tokens.map(({ name }) => name),
    (name) => [identifier(name, reserved)],
  );
  return tokens.map((token) => [identifier(token.name, reserved), token]);
}

const script =
  (ending: string): Format =>
  (tokens, settings) => [
    `// ${NOTICE}`,
    ...named(tokens, RESERVED.js).map(([name, { easing, duration, fallback }]) => {
      const data = { easing, duration, css: `${duration}ms ${easing}`, ...(settings.fallback && { fallback }) };
      return `export const ${name} = ${JSON.stringify(data, null, 2)}${ending};`;
    }),
  ];

const dtcg: Format = (tokens) => {
  const entries = tokens.map(({ name, duration, controlPoints, easing, tolerance, native }) => [
    name,
    {
      $type: 'transition',
      $value: {
        duration: { value: duration, unit: 'ms' },
        delay: { value: 0, unit: 'ms' },
        timingFunction: controlPoints,
      },
      $extensions: { springfit: { easing, duration, tolerance, nearestSpring: native() } },
    },
  ]);
  return [JSON.stringify(Object.fromEntries(entries), null, 2)];
};

/** `interpolatingSpring` is reported to take any damping ratio above 1 for 1, so it is never used. */
const swift: Format = (tokens) => {
  const lines = named(tokens, RESERVED.swift).flatMap(([name, token]) => {
    const spring = token.native();
    const call =
      token.duration === 0
        ? 'linear(duration: 0)'
        : `spring(response: ${round(spring.responseSeconds)}, dampingFraction: ${round(spring.dampingRatio)})`;
    return [`/// ${deviation(spring)}`, `public static let ${name} = Animation.${call}`];
  });
  return [`// ${NOTICE}`, 'import SwiftUI', '', ...block('public enum Springs', lines, '    ')];
};

const compose: Format = (tokens) => {
  const lines = named(tokens, RESERVED.kotlin).flatMap(([name, token]) => {
    const spring = token.native();
    const call =
      token.duration === 0
        ? 'snap<T>()'
        : `spring<T>(dampingRatio = ${round(spring.dampingRatio)}f, stiffness = ${round(spring.stiffness)}f)`;
    return [`/** ${deviation(spring)} */`, `fun <T> ${name}() = ${call}`];
  });
  const functions = ['snap', 'spring'].filter((name) => lines.some((line) => line.includes(`= ${name}<`)));
  return [
    `// ${NOTICE}`,
    ...functions.map((name) => `import androidx.compose.animation.core.${name}`),
    '',
    ...block('object Springs', lines, '    '),
  ];
};

export const TOKEN_FORMATS = new Map<string, Format>([
  [
    'css',
    properties(
      ':root, :host',
      (name) => `--${name}-easing`,
      (name) => `--${name}-duration`,
    ),
  ],
  ['scss', scss],
  [
    'tailwind',
    properties(
      '@theme',
      (name) => `--ease-${name}`,
      (name) => `--transition-duration-${name}`,
    ),
  ],
  ['js', script('')],
  ['ts', script(' as const')],
  ['dtcg', dtcg],
  ['swift', swift],
  ['compose', compose],
]);

export function tokensOf(names: Definition[]): Token[] {
  return names.map(({ name }) => ({
    name,
    ...describeTiming(names, [['preset', name]]),
    native: () => withTools((tools) => tools.nativeSpring(names, [['preset', name]])),
  }));
}
