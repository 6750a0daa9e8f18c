// Tokens for SwiftUI and for Jetpack Compose.
import { named, RESERVED } from './identifiers.js';
import { block, type Format, NOTICE, round, type Token } from './token.js';

/** How a platform writes each kind of motion. */
interface Platform {
  title: string;
  reserved: Set<string>;
  instant: string;
  spring(spring: ReturnType<Token['native']>): string;
  bezier(points: number[], milliseconds: number): string;
  declare(name: string, comment: string, call: string): string[];
}

const distance = (deviation: number): string =>
  `At most ${Math.ceil(round(deviation * 1000)) / 10}% of the travel from the exact motion.`;

function declarations(tokens: Token[], platform: Platform): string[] {
  return named(tokens, platform.reserved).flatMap(([name, token]) => {
    if (token.duration === 0) return platform.declare(name, 'It arrives at once.', platform.instant);
    if (token.kind === 'bezier')
      return platform.declare(name, 'The exact curve.', platform.bezier(token.controlPoints, token.duration));
    if (token.clampedDeviation !== undefined) {
      const comment = `A ${platform.title} spring cannot be clamped, so this is a curve. ${distance(token.clampedDeviation)}`;
      return platform.declare(name, comment, platform.bezier(token.controlPoints, token.duration));
    }
    if (token.kind === 'spring') {
      const spring = token.native();
      return platform.declare(name, distance(spring.deviation), platform.spring(spring));
    }
    const notice = `${token.name} is left out: ${platform.title} tokens hold a spring or a cubic-bezier(), and it is neither.`;
    console.error(`springfit: ${notice} For a spring near it, see --format nearest.`);
    return `// ${notice}`;
  });
}

const SWIFT: Platform = {
  title: 'Swift',
  reserved: RESERVED.swift,
  instant: 'linear(duration: 0)',
  // `interpolatingSpring` is reported to take any damping ratio above 1 for 1, so it is never used.
  spring: ({ responseSeconds, dampingRatio }) =>
    `spring(response: ${round(responseSeconds)}, dampingFraction: ${round(dampingRatio)})`,
  bezier: (points, milliseconds) =>
    `timingCurve(${points.map(round).join(', ')}, duration: ${round(milliseconds / 1000)})`,
  declare: (name, comment, call) => [`/// ${comment}`, `public static let ${name} = Animation.${call}`],
};

const COMPOSE: Platform = {
  title: 'Compose',
  reserved: RESERVED.kotlin,
  instant: 'snap<T>()',
  spring: ({ dampingRatio, stiffness }) =>
    `spring<T>(dampingRatio = ${round(dampingRatio)}f, stiffness = ${round(stiffness)}f, visibilityThreshold = visibilityThreshold)`,
  bezier(points, milliseconds) {
    const easing = `CubicBezierEasing(${points.map((number) => `${round(number)}f`).join(', ')})`;
    return `tween<T>(durationMillis = ${Math.round(milliseconds)}, easing = ${easing})`;
  },
  declare(name, comment, call) {
    // By default Compose ends a spring 0.01 from its goal, which is much of a small motion.
    const parameter = call.startsWith('spring') ? 'visibilityThreshold: T? = null' : '';
    return [`/** ${comment} */`, `fun <T> ${name}(${parameter}) = ${call}`];
  },
};

export const swift: Format = (tokens) => [
  `// ${NOTICE}`,
  'import SwiftUI',
  '',
  ...block('public enum Springs', declarations(tokens, SWIFT), '    '),
];

export const compose: Format = (tokens) => {
  const lines = declarations(tokens, COMPOSE);
  const isUsed = (name: string): boolean => lines.some((line) => new RegExp(`= ${name}[<(]`).test(line));
  return [
    `// ${NOTICE}`,
    ...['CubicBezierEasing', 'snap', 'spring', 'tween']
      .filter(isUsed)
      .map((name) => `import androidx.compose.animation.core.${name}`),
    '',
    ...block('object Springs', lines, '    '),
  ];
};
