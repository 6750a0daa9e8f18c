import { toEase } from '../../api/to-ease.js';
import { wrongType } from '../../input/objects.js';
import type { SolvedSpring } from './solve.js';

/** Makes an easing playable with no browser. Only a `linear()`, or a token that has one, can be. @throws {SpringError} */
export function withScriptEasing(spring: SolvedSpring): SolvedSpring {
  const { easing } = spring;
  if (!easing) return spring;
  try {
    return { ...spring, easing: { ...easing, inScript: toEase(easing.given as { easing: string }) } };
  } catch {
    throw wrongType('easing', 'a linear() here', easing.css, 'linearEasing converts any other curve.');
  }
}
