// Code for engines that take only a constant spring, and what is lost on the way.
import { digits } from '../dom.js';
import { solveSpring } from '../state/model.js';
import { describeDeviation, optionsOf } from '../state/vocabulary.js';
import type { Writer } from './arguments.js';
import { newBox, roomOneWay } from './web.js';

type Constants = Record<
  'stiffness' | 'damping' | 'mass' | 'dampingRatio' | 'frequency' | 'responseSeconds' | 'relativeVelocity',
  number
>;

/** A deviation that the eye does not catch. */
const UNSEEN = 0.01;
/** Above this peak, a spring from rest rings for dozens of swings. */
const HIGHEST_FROM_REST = 1.8;

function constantSpring(
  engine: string,
  write: (constants: Constants) => string,
  takesVelocity: (constants: Constants) => boolean = () => true,
): Writer {
  return (model) => {
    // A starting velocity is for a curve that has one, or a peak that no spring from rest has.
    const launched = model.nearest(
      (model.kind === 'spring' && model.curve.velocityAt(0) !== 0) || model.highest > HIGHEST_FROM_REST,
    );
    const nearest = launched && takesVelocity(launched) ? launched : model.nearest();
    if (!nearest) return { code: '', note: 'The nearest constant spring would ring for over ten minutes.' };
    if (nearest.duration === 0)
      return { code: '', note: 'This spring arrives at once: set the value without an animation.' };
    const rounded = Object.entries(nearest).map(([name, value]) => [name, digits(Number(value), 5)]);
    const constants = Object.fromEntries(rounded) as Constants;
    const code = write(constants);
    if (launched?.relativeVelocity && !takesVelocity(launched))
      return { code, note: `Not exact: ${engine} takes no starting velocity for this spring, so it starts from rest.` };
    if (nearest.exact) return { code };
    const verdict = nearest.deviation < UNSEEN ? 'All but exact' : 'Not exact';
    const takes = model.options.clamp ? 'a constant spring, with no clamp' : 'a constant spring';
    return { code, note: `${verdict}: ${engine} takes ${takes}. The nearest ${describeDeviation(nearest)}.` };
  };
}

/** SwiftUI's `interpolatingSpring` is reported to take any damping ratio above 1 for 1. */
const interpolates = ({ dampingRatio }: Constants): boolean => dampingRatio <= 1;

export const ENGINE_SNIPPETS: Record<string, Writer> = {
  Motion: constantSpring('Motion', (spring) => {
    const played = solveSpring({ ...optionsOf(spring), relativeVelocity: `${spring.relativeVelocity}` });
    const [travel, margin] = roomOneWay(played);
    return `import { animate } from 'motion';

${newBox(margin)}

const travel = ${travel};
animate(box, { x: travel }, {
  type: 'spring',
  stiffness: ${spring.stiffness},
  damping: ${spring.damping},
  mass: ${spring.mass},${spring.relativeVelocity ? `\n  velocity: ${spring.relativeVelocity} * travel,` : ''}
});`;
  }),
  SwiftUI: constantSpring(
    'SwiftUI',
    (spring) => {
      const animation = interpolates(spring)
        ? `.interpolatingSpring(
    mass: ${spring.mass},
    stiffness: ${spring.stiffness},
    damping: ${spring.damping},
    initialVelocity: ${spring.relativeVelocity}
)`
        : `.spring(response: ${spring.responseSeconds}, dampingFraction: ${spring.dampingRatio})`;
      return `withAnimation(${animation}) {\n    offset = 200\n}`;
    },
    interpolates,
  ),
  Compose: constantSpring(
    'Jetpack Compose',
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
    (spring) => `spr.target(frame, ${spring.dampingRatio}, ${spring.frequency}, {
    Position = UDim2.fromOffset(200, 0),
})`,
    () => false,
  ),
};
