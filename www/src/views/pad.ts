// Two followers of the pointer: one on target(), and one on a CSS transition.
import { target } from 'springfit/mini';
import { clamp, find } from '../dom.js';
import type { Editor } from '../state/editor.js';
import { attempt, springFor } from '../state/model.js';
import { reachOf } from './room.js';

/** The radius of the larger follower. */
const RADIUS = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function createPad(editor: Editor): void {
  const pad = find('#pad');
  let [x, y] = [0, 0];

  function moveTo(left: number, top: number, spring = springFor(editor.model())): void {
    const [wide, high] = [pad.clientWidth / 2 - RADIUS, pad.clientHeight / 2 - RADIUS];
    // Goals keep to a box that leaves room to overshoot a move from one side of it to the other.
    const share = 1 / (1 + 2 * reachOf(editor.model()));
    [x, y] = [clamp(left, -wide * share, wide * share), clamp(top, -high * share, high * share)];
    find('#plain').style.cssText = `--x: ${x}px; --y: ${y}px`;
    // Interruptions add up, so the pad's edges are bounds. The user is asking to see it move.
    const options = { bounds: { x: [-wide, wide], y: [-high, high] }, reducedMotion: false };
    // A spring that is too long for the runtime leaves this follower where it is.
    attempt(() => target(find('#follower'), spring, { x, y }, options));
  }
  for (const type of ['pointerdown', 'pointermove'] as const) {
    pad.addEventListener(type, ({ clientX, clientY }) => {
      const { left, top, width, height } = pad.getBoundingClientRect();
      moveTo(clientX - left - width / 2, clientY - top - height / 2);
    });
  }
  // Nobody asked for this move, so both followers are placed at once.
  new ResizeObserver(() => {
    if (pad.clientWidth === 0) return;
    moveTo(x, y, { duration: 0 });
    for (const transition of find('#plain').getAnimations()) transition.finish();
  }).observe(pad);
  pad.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo(x + arrow[0] * 90, y + arrow[1] * 45);
  });
}
