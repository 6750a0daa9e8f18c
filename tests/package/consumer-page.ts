import { completed, springEasing, springKeyframes, stop, target } from 'springfit';
import { drag } from 'springfit/mini';
import { init } from 'springfit/slim';

const card = document.createElement('div');
card.animate({ scale: [1, 1.1] }, springEasing({ overshoot: 1.5, elasticity: 2 }));
const { keyframes, options } = springKeyframes({ opacity: 0 }, { opacity: 1 }, 'smooth', { colorSpace: 'luv' });
card.animate(keyframes, options);
target(card, 'bouncy', { x: 200, backgroundColor: 'tomato' }, { velocity: { x: 900 }, from: { x: 0 } });
target(document.createElementNS('http://www.w3.org/2000/svg', 'circle'), undefined, { fill: 'red' });
export const caught: number = stop(card, 'x').x.value;
export const rested: boolean = await completed(card);
await init(fetch('/springfit.wasm'));

// A drag's callbacks have just the axes that it declares.
drag(document.body, 'snappy', {
  y: { snap: [0, '50%'], snapStop: 'always' },
  autoScroll: true,
  longPress: 300,
  onMove: (_, { progress }) => progress.y.toFixed(),
  // @ts-expect-error
  onRelease: (goals, { cancelled }) => cancelled || goals.x,
});
