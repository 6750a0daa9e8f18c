// Code that plays the exact curve. Each moves something up to 200 px, and a first comment gives the one line that it needs.
import { springCss, springKeyframes, springKeyframesCss, springSmil } from 'springfit';
import { digits } from '../dom.js';
import { attempt, type Model, whyNotKept } from '../state/model.js';
import {
  javaScriptArgument,
  javaScriptString,
  presetOf,
  stylesheetArguments,
  tailwindClasses,
  values,
  type Writer,
} from './arguments.js';

const CLICKED_BOX = `/* In your page: <button class="box" onclick="this.classList.toggle('moved')">Click me</button> */`;

const WIDEST_SWING = 700;

export function newBox(margin: number): string {
  return `const box = document.body.appendChild(document.createElement('div'));
box.textContent = 'Hello';${margin > 0 ? `\nbox.style.marginLeft = '${margin}px';` : ''}`;
}

type Room = [travel: number, margin: number];

/** A travel and a left margin that keep a box on a page, if it goes so many travels behind and ahead of its start. */
function roomBetween(behind: number, ahead: number): Room {
  const travel = Math.max(1, Math.min(200, Math.floor(WIDEST_SWING / (ahead + behind))));
  return [travel, Math.ceil(behind * travel)];
}

export const roomOneWay = ({ lowest, highest }: Model): Room => roomBetween(-lowest, highest);

/** For a box that may be sent back from its peak. */
const roomFor = ({ lowest, highest }: Model): Room => roomBetween(Math.max(-lowest, highest * (highest - 1)), highest);

function transition(model: Model, timing: string): string {
  const [travel, margin] = roomFor(model);
  return `.box {${margin > 0 ? `\n  margin-left: ${margin}px;` : ''}
  transition: translate ${timing};
}
.box.moved {
  translate: ${travel}px;
}`;
}

/** Only a spring goes through several goals, and only if they take under ten minutes. */
function pulseOf({ kind, argument }: Model): string {
  const goals = [{ scale: 1.2 }, { scale: 1 }];
  const rules = attempt(() => {
    const { duration } = springKeyframes({ scale: 1 }, goals, argument).options;
    return `\n\n${springKeyframesCss('pulse', { scale: 1 }, goals, argument)}\n.pulse:hover {\n  animation: pulse ${duration}ms;\n}`;
  });
  return kind === 'spring' && typeof rules === 'string' ? rules : '';
}

function easingCall(model: Model): [name: string, parameters: string] {
  const options = javaScriptArgument(model);
  if (model.kind !== 'pasted') return [model.kind === 'ball' ? 'bounceEasing' : 'springEasing', options];
  return ['linearEasing', [javaScriptString(model.options.curve ?? ''), options].filter(Boolean).join(', ')];
}

/** What `target` must import for a curve, and its argument. */
function timingOf(model: Model): [names: string[], argument: string] {
  const [name, parameters] = easingCall(model);
  return model.kind === 'spring' ? [[], parameters] : [[name], `${name}(${parameters})`];
}

/** The circle's centre, for a value of the curve. */
const centreAt = (value: number): number => digits(20 + 100 * value, 6);

function smilOf({ kind, argument, stops, easing }: Model): object {
  if (kind !== 'pasted') return springSmil({ cx: centreAt(0) }, { cx: centreAt(1) }, argument);
  return {
    attributeName: 'cx',
    values: stops.map(({ value }) => centreAt(value)).join(';'),
    keyTimes: stops.map(({ progress }) => digits(progress, 6)).join(';'),
    // SMIL ignores an animation that takes no time.
    dur: `${Math.max(1, easing.duration)}ms`,
    fill: 'freeze',
  };
}

export const WEB_SNIPPETS: Record<string, Writer> = {
  CSS: (model) => {
    const { kind, argument, easing } = model;
    const timing = kind === 'pasted' ? easing.css : `var(--${kind}-duration) var(--${kind}-easing)`;
    return {
      code: `${CLICKED_BOX}\n${kind === 'pasted' ? '' : `${springCss(kind, argument)}\n`}${transition(model, timing)}`,
    };
  },
  '@keyframes': (model) => {
    const [{ kind, argument, easing }, [travel, margin], pulse] = [model, roomOneWay(model), pulseOf(model)];
    const rule =
      kind === 'pasted'
        ? `@keyframes slide {\n  from { translate: 0px; }\n  to { translate: ${travel}px; }\n}\n`
        : springKeyframesCss('slide', { translate: 0 }, { translate: travel }, argument);
    return {
      code: `/* In your page: <div class="box">Hello</div>${pulse && '<button class="pulse">Point at me</button>'} */
${rule}
.box {
  width: fit-content;${margin > 0 ? `\n  margin-left: ${margin}px;` : ''}
  animation: slide ${kind === 'pasted' ? easing.css : `${easing.duration}ms`} both;
}${pulse}`,
    };
  },
  JavaScript: (model) => {
    const [[name, parameters], [travel, margin]] = [easingCall(model), roomOneWay(model)];
    return {
      code: `import { ${name} } from 'springfit';

${newBox(margin)}

const timing = ${name}(${parameters});
box.animate({ translate: ['0px', '${travel}px'] }, { ...timing, fill: 'both' });`,
    };
  },
  'keepVelocity()': (model) => ({
    code: whyNotKept(model) ? '' : `import { keepVelocity } from 'springfit/transitions';\n\nkeepVelocity();`,
    note:
      whyNotKept(model) ?? 'Add this to the CSS tab, and the box keeps its velocity when it is clicked in mid-flight.',
  }),
  'target()': (model) => {
    const [[names, timing], [travel, margin]] = [timingOf(model), roomOneWay(model)];
    return {
      code: `${names.map((name) => `import { ${name} } from 'springfit';\n`).join('')}import { target } from 'springfit/mini';

${newBox(margin)}

// Call it again in mid-flight, and ${model.kind === 'spring' ? 'the box keeps its velocity' : 'it goes on from there'}.
target(box, ${timing}, { x: ${travel} });`,
    };
  },
  React: (model) => {
    const timing =
      model.kind === 'spring'
        ? javaScriptArgument(model)
        : JSON.stringify({ easing: model.easing.easing, duration: `${model.easing.duration}ms` });
    const [travel, margin] = roomFor(model);
    return {
      code: `import { useState } from 'react';
import { useTarget } from 'springfit/react';

export default function Box() {
  const [isMoved, setMoved] = useState(false);
  const ref = useTarget(${timing}, { x: isMoved ? ${travel} : 0 });
  return <button ref={ref}${margin > 0 ? ` style={{ marginLeft: ${margin} }}` : ''} onClick={() => setMoved(!isMoved)}>Click me</button>;
}`,
    };
  },
  PostCSS: (model) =>
    model.kind === 'pasted'
      ? { code: '', note: 'A pasted curve needs a name. Copy the Config tab, then write spring(brand).' }
      : {
          code: `${CLICKED_BOX}\n${transition(model, `spring(${stylesheetArguments(model)})`)}`,
          note: 'It needs springfit/postcss among your PostCSS plugins, or springfit/vite.',
        },
  Tailwind: (model) => {
    const plugin = model.kind === 'pasted' ? '' : '<!-- In your stylesheet: @plugin "springfit/tailwind"; -->\n';
    const [travel, margin] = roomOneWay(model);
    const place = `${margin > 0 ? `ml-[${margin}px] ` : ''}translate-x-${travel / 4}`;
    return {
      code: `${plugin}<div class="${place} transition ${tailwindClasses(model)} starting:translate-x-0">Hello</div>`,
    };
  },
  Config: (model) => {
    const { curve } = model.options;
    const brand = presetOf(model) ?? { ...(curve && { curve }), ...values(model) };
    const config = {
      $schema: './node_modules/springfit/pkg/schema.json',
      [model.kind === 'spring' ? 'springs' : 'curves']: { brand },
    };
    return {
      code: JSON.stringify(config, null, 2),
      note: 'Save it as springfit.config.json. Then spring(brand), ease-spring-brand and npx springfit tokens use it.',
    };
  },
  SVG: (model) => {
    const attributes = Object.entries(smilOf(model)).map(([name, value]) => `      ${name}="${value}"`);
    const left = Math.floor(centreAt(model.lowest)) - 20;
    const width = Math.max(240, Math.ceil(centreAt(model.highest)) + 20 - left);
    return {
      code: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} 0 ${width} 40">
  <circle cy="20" r="16">
    <animate
${attributes.join('\n')}
    />
  </circle>
</svg>`,
    };
  },
};

/** Whether a tab's code snaps under `prefers-reduced-motion`. The call of `keepVelocity` goes by the CSS. */
export function followsReducedMotion(tab: string, { kind }: Model): boolean {
  return ['keepVelocity()', 'target()', 'React'].includes(tab) || (tab === 'CSS' && kind !== 'pasted');
}
