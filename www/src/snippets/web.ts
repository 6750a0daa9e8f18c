import { type FittedSpring, fitSpring, springCss, springKeyframesCss, springSmil } from 'springfit';
import { digits } from './dom.js';
import type { Model } from './model.js';
import { wordsOf } from './vocabulary.js';

export interface Snippet {
  code: string;
  note?: string;
}

/** The library has accepted each value, so it is a number, with or without a unit, or a preset's name. */
function entries({ options }: Model): [string, string][] {
  return Object.entries(options).map(([name, text]) => [name, text.replace(/[\s\u200b]/g, '')]);
}

function javaScriptArgument(model: Model): string {
  const list = entries(model).map(
    ([name, text]) => `${name}: ${Number.isNaN(Number(text)) ? `'${text}'` : Number(text)}`,
  );
  return `{ ${list.join(', ')} }`;
}

function stylesheetArguments(model: Model): string {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return entries(model)
    .map(([name, text]) => (name === 'preset' ? text : `${kebab(name)} ${text}`))
    .join(', ');
}

function tailwindClass(model: Model): string {
  const { preset, overshoot, elasticity = '2', frequency = '2', ...others } = Object.fromEntries(entries(model));
  const isShort = frequency === '2' && Object.keys(others).length === 0;
  if (preset && Object.keys(model.options).length === 1) return `ease-spring-${preset.toLowerCase()}`;
  const short = `${digits(model.easing.overshoot * 100 - 100, 8)}/${Number(elasticity)}`;
  if (overshoot && isShort && !short.includes('e')) return `ease-spring-${short}`;
  return `ease-spring-[${stylesheetArguments(model).replaceAll(', ', ',').replaceAll(' ', '_')}]`;
}

type Constants = Record<'stiffness' | 'damping' | 'mass' | 'dampingRatio' | 'frequency' | 'relativeVelocity', number>;

/** Code for an engine that takes only a constant spring, and what is lost on the way. */
function constantSpring(
  engine: string,
  takesLaunch: boolean,
  write: (constants: Constants) => string,
): (model: Model) => Snippet {
  return ({ fit, options }) => {
    if (!fit) return { code: '', note: 'The nearest constant spring would ring for over ten minutes.' };
    if (fit.duration === 0)
      return { code: '', note: 'This spring arrives at once: set the value without an animation.' };
    const rounded = Object.fromEntries(Object.entries(fit).map(([name, value]) => [name, digits(Number(value), 5)]));
    return {
      code: write(rounded as Constants),
      note: caveat(engine, fit, takesLaunch, wordsOf(options).shape === 'overshoot'),
    };
  };
}

function caveat(engine: string, fit: FittedSpring, takesLaunch: boolean, isFitted: boolean): string {
  const summary = ({ overshoot, elasticity }: FittedSpring): string =>
    `peaks at ${digits(overshoot * 100, 4)}% and turns ${elasticity === 1 ? 'once' : `${elasticity} times`}`;
  if (!takesLaunch && fit.relativeVelocity !== 0) {
    return `${engine} takes no launch velocity. From rest, this spring ${summary(fitSpring({ dampingRatio: fit.dampingRatio, duration: 1000 }))}.`;
  }
  if (!fit.exact) return `Not exact: no constant spring can do this. The nearest ${summary(fit)}.`;
  return isFitted ? `${engine} takes a constant spring. This one also ${summary(fit)}, but its path differs.` : '';
}

export const SNIPPETS: Record<string, (model: Model) => Snippet> = {
  CSS: ({ options }) => ({
    code: `${springCss('spring', options)}
.box {
  transition: translate var(--spring-duration) var(--spring-easing);
}
.box.moved {
  translate: 200px;
}`,
  }),
  '@keyframes': ({ options, easing }) => ({
    code: `${springKeyframesCss('spring', { translate: 0 }, { translate: 200 }, options)}
.box {
  animation: spring ${easing.duration}ms both;
}`,
  }),
  JavaScript: (model) => ({
    code: `import { springEasing, target } from 'springfit';

const spring = ${javaScriptArgument(model)};
element.animate({ translate: ['0px', '200px'] }, springEasing(spring));

// Or, to keep the velocity when it is interrupted:
// target(element, spring, { x: 200 });`,
  }),
  PostCSS: (model) => ({
    code: `/* With springfit/postcss among your PostCSS plugins */
.box {
  transition: translate spring(${stylesheetArguments(model)});
}`,
  }),
  Tailwind: (model) => ({
    code: `<!-- With @plugin "springfit/tailwind"; in your stylesheet -->
<div class="transition ${tailwindClass(model)} hover:translate-x-12"></div>`,
  }),
  SVG: ({ options }) => {
    const attributes = Object.entries(springSmil({ cx: 20 }, { cx: 120 }, options)).map(
      ([name, value]) => `      ${name}="${value}"`,
    );
    return {
      code: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 40">
  <circle cy="20" r="16">
    <animate
${attributes.join('\n')}
    />
  </circle>
</svg>`,
    };
  },
  Motion: constantSpring(
    'Motion',
    true,
    (spring) => `import { animate } from 'motion';

const travel = 200;
animate(element, { x: travel }, {
  type: 'spring',
  stiffness: ${spring.stiffness},
  damping: ${spring.damping},
  mass: ${spring.mass},
  velocity: ${spring.relativeVelocity} * travel,
});`,
  ),
  SwiftUI: constantSpring(
    'SwiftUI',
    true,
    (spring) => `withAnimation(.interpolatingSpring(
    mass: ${spring.mass},
    stiffness: ${spring.stiffness},
    damping: ${spring.damping},
    initialVelocity: ${spring.relativeVelocity}
)) {
    offset = 200
}`,
  ),
  'Jetpack Compose': constantSpring(
    'Compose',
    true,
    (spring) => `// offset is an Animatable(0f)
val travel = 200f
offset.animateTo(
    targetValue = travel,
    animationSpec = spring(dampingRatio = ${spring.dampingRatio}f, stiffness = ${digits(spring.stiffness / spring.mass, 5)}f),
    initialVelocity = ${spring.relativeVelocity}f * travel,
)`,
  ),
  spr: constantSpring(
    'spr',
    false,
    (spring) => `spr.target(frame, ${spring.dampingRatio}, ${spring.frequency}, {
    Position = UDim2.fromOffset(200, 0),
})`,
  ),
};
