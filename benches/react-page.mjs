// Runs in the browser: the same list, card and tabs in React, with each library.
import { AnimatePresence, motion } from 'motion/react';
import { createElement } from 'react';
import { Presence, useDrag, useFlip, useShared, useTarget } from 'springfit/react';

const SPRING = { stiffness: 170, damping: 20 };
// Our exit to 0 would end on arrival. The rows would then unmount, and the list close up, in our 30 frames and not in Motion's.
const [SHOWN, GONE] = [{ opacity: 1 }, { opacity: 0.01 }];

/** @param {{ id: number }} props */
const Row = ({ id }) => createElement('li', { ref: useTarget(SPRING, SHOWN, { exit: GONE }) }, id);

/** @type {Record<string, (props: { ids: number[] }) => import('react').ReactElement>} */
export const LISTS = {
  springfit: function List({ ids }) {
    const rows = ids.map((id) => createElement(Row, { key: id, id }));
    return createElement('ul', { ref: useFlip(SPRING) }, createElement(Presence, null, rows));
  },
  Motion({ ids }) {
    const transition = { type: /** @type {const} */ ('spring'), ...SPRING };
    const rows = ids.map((id) =>
      createElement(motion.li, { key: id, layout: 'position', animate: SHOWN, exit: GONE, transition }, id),
    );
    return createElement('ul', null, createElement(AnimatePresence, { initial: false }, rows));
  },
};

const CARD = { width: 100, height: 40, margin: 0, background: 'teal' };

/** @type {Record<string, () => import('react').ReactElement>} */
export const CARDS = {
  springfit: function Card() {
    return createElement('p', { ref: useDrag(SPRING, { x: true }), style: CARD });
  },
  Motion: () => createElement(motion.p, { drag: 'x', style: CARD }),
};

const LINE = { position: /** @type {const} */ ('absolute'), inset: 'auto 0 0', height: 4, background: 'teal' };

/** @param {import('react').FunctionComponent} Indicator @returns {(props: { active: number }) => import('react').ReactElement[]} */
const tabsWith =
  (Indicator) =>
  ({ active }) =>
    ['All', 'Unread messages', 'Starred'].map((name, index) =>
      createElement(
        'button',
        { key: name, type: 'button', style: { position: 'relative' } },
        name,
        index === active && createElement(Indicator),
      ),
    );

/** @type {Record<string, ReturnType<typeof tabsWith>>} */
export const TABS = {
  springfit: tabsWith(function Indicator() {
    return createElement('span', { ref: useShared('line', SPRING, { size: true }), style: LINE });
  }),
  Motion: tabsWith(() =>
    createElement(motion.span, { layoutId: 'line', transition: { type: 'spring', ...SPRING }, style: LINE }),
  ),
};
