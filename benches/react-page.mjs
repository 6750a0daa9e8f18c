// Runs in the browser: the same list in React, with each library's layout and exit animations.
import { AnimatePresence, motion } from 'motion/react';
import { createElement } from 'react';
import { Presence, useFlip, useTarget } from 'springfit/react';

const SPRING = { stiffness: 170, damping: 20 };
const [SHOWN, GONE] = [{ opacity: 1 }, { opacity: 0 }];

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
