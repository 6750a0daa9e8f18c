// Runs in the browser. Each scene sets a page up, and returns the work to time.
import { animate } from 'motion';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { target } from 'springfit/mini';
import { CARDS, LISTS, TABS } from './react-page.mjs';

/** @typedef {(subject: HTMLElement | HTMLElement[], goals: Record<string, string | number>) => unknown} Move */

const SPRING = { stiffness: 170, damping: 20 };
const FRAMES = 30;

/** @type {Record<string, Move>} */
const MOVES = {
  springfit: (subject, goals) => target(subject, SPRING, goals),
  Motion: (subject, goals) => animate(subject, goals, { type: 'spring', ...SPRING }),
};

const nextFrame = () => new Promise(requestAnimationFrame);

/** A timer could be kept waiting by a further frame. @returns {Promise<unknown>} */
const endOfFrame = () => nextFrame().then(() => scheduler.postTask(() => {}, { priority: 'user-blocking' }));

/** @param {number} count @param {string} [style] @returns {HTMLElement[]} */
function boxes(count, style = 'position:absolute;width:8px;height:8px;background:teal') {
  document.body.innerHTML = `<div style="${style}">.</div>`.repeat(count);
  return [...document.body.querySelectorAll('div')];
}

/**
 * Gives a function that renders it again.
 * @template {object} Props @param {import('react').FunctionComponent<Props> | undefined} component @param {Props} first
 */
function render(component, first) {
  document.body.innerHTML = '<div></div>';
  const root = createRoot(/** @type {Element} */ (document.body.firstElementChild));
  const show = (/** @type {Props} */ props) =>
    flushSync(() => root.render(component && createElement(component, props)));
  show(first);
  return show;
}

/** @param {(x: number, y: number) => void} follow */
const circling = (follow) => async () => {
  for (let frame = 0; frame < FRAMES; frame++) {
    follow(300 + 200 * Math.cos(frame / 10), 250 + 200 * Math.sin(frame / 10));
    await nextFrame();
  }
};

/** @type {Record<string, (move: Move, count: number, library: string) => () => unknown>} */
const SCENES = {
  first(move) {
    const elements = boxes(1);
    return () => void move(elements, { x: 200, opacity: 0.5 });
  },
  list(move, count) {
    const elements = boxes(count);
    return () => void move(elements, { x: 200, opacity: 0.5 });
  },
  loop(move, count) {
    const elements = boxes(count);
    return () => {
      for (const element of elements) move(element, { x: 200, opacity: 0.5 });
    };
  },
  height(move, count) {
    const elements = boxes(count, 'height:0;overflow:hidden');
    return () => void move(elements, { height: 'auto' });
  },
  follow(move, count) {
    const elements = boxes(count);
    return circling((x, y) => {
      for (const [index, element] of elements.entries()) move(element, { x: x + index, y });
    });
  },
  rows(_move, count, library) {
    const ids = Array.from({ length: count }, (_, id) => id);
    const show = render(LISTS[library], { ids });
    return () => {
      show({ ids: ids.filter((id) => id % 10 !== 0).reverse() });
      return circling(() => {})();
    };
  },
  drag(_move, _count, library) {
    render(CARDS[library], {});
    const card = /** @type {Element} */ (document.querySelector('p'));
    // A pointer that the browser does not know cannot be captured.
    card.setPointerCapture = () => {};
    const send = (/** @type {string} */ type, /** @type {number} */ clientX) =>
      card.dispatchEvent(
        new PointerEvent(type, {
          clientX,
          clientY: 20,
          bubbles: true,
          isPrimary: true,
          pointerType: 'mouse',
          buttons: 1,
        }),
      );
    return async () => {
      send('pointerdown', 20);
      for (let frame = 1; frame <= 60; frame++) {
        send('pointermove', 20 + 5 * frame);
        await nextFrame();
      }
      if (card.getBoundingClientRect().left < 250) throw new Error(`${library} did not drag`);
      send('pointerup', 320);
    };
  },
  shared(_move, _count, library) {
    const show = render(TABS[library], { active: 0 });
    return async () => {
      for (const active of [2, 1]) {
        show({ active });
        await circling(() => {})();
      }
    };
  },
  glow(move) {
    const style = '--x:0px;--y:0px;width:20px;height:20px;background:teal;translate:var(--x) var(--y)';
    const [element] = boxes(1, style);
    return circling((x, y) => element && move(element, { '--x': `${x}px`, '--y': `${y}px` }));
  },
};

/** @type {(() => unknown) | undefined} */
let work;

/** Plays the scene once, to warm the compilers up, and sets it up afresh. @param {string} scene @param {string} library @param {number} count */
export async function prepare(scene, library, count) {
  const [setUp, move] = [SCENES[scene], MOVES[library]];
  if (!setUp || !move) throw new Error(`There is no ${scene} for ${library}`);
  if (scene !== 'first') await setUp(move, Math.min(count, 200), library)();
  await new Promise((resolve) => setTimeout(resolve, 1200));
  work = setUp(move, count, library);
  await endOfFrame();
}

/** Motion starts in the next frame, and the compositor takes an animation over in the one after, so both count. */
export async function perform() {
  await endOfFrame();
  performance.mark('work starts');
  await work?.();
  // Asked for later, the second frame would come at once for a library that wants one itself, and late for the other.
  await nextFrame();
  await endOfFrame();
  performance.mark('work ends');
}
