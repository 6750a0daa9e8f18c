// Each library's own way from a spring to a duration and a linear().
import { spring as animeSpring, waapi } from 'animejs';
import { spring as motionSpring } from 'motion';
import { CSSSpringEasing, EasingDurationCache, FramePtsCache } from 'spring-easing';
import { springEasing } from 'springfit';

/**
 * @typedef {object} Library
 * @property {(spring: import('./accuracy.mjs').Constants) => string} css
 * @property {string} from The package.
 * @property {string} easingImports
 */

/** @type {Record<string, Library>} */
export const LIBRARIES = {
  springfit: {
    css: (spring) => String(springEasing(spring)),
    from: 'springfit',
    easingImports: 'springEasing',
  },
  Motion: {
    css: (spring) => String(motionSpring({ keyframes: [0, 1], ...spring })),
    from: 'motion',
    easingImports: 'spring',
  },
  'anime.js': {
    css(spring) {
      const { ease, settlingDuration } = animeSpring(spring);
      return `${settlingDuration}ms ${waapi.convertEase(ease)}`;
    },
    from: 'animejs',
    easingImports: 'spring, waapi',
  },
  'spring-easing': {
    css({ stiffness, damping }) {
      // No library is timed with a cache of results.
      EasingDurationCache.clear();
      FramePtsCache.clear();
      const [stops, duration] = CSSSpringEasing({ easing: `spring(1, ${stiffness}, ${damping}, 0)` });
      return `${duration}ms linear(${stops})`;
    },
    from: 'spring-easing',
    easingImports: 'CSSSpringEasing',
  },
};
