import valueParser, { type FunctionNode, type Node } from 'postcss-value-parser';
import type { Timing } from '../engine/tools.js';
import { SpringError } from '../error.js';
import { REDUCED_DURATION } from '../generated/constants/text.js';
import type { Variant } from './conditions.js';

/** A call that cannot be computed, and where it stands in the value. */
export class CallError extends Error {
  constructor(
    message: string,
    readonly start: number,
    readonly end: number,
  ) {
    super(message);
  }
}

export const CALL = /^spring(-easing|-duration)?$/i;
const SHORTHAND = /^(-[a-z]+-)?(transition|animation)$/i;
const TIMING_FUNCTION = /^(-[a-z]+-)?(transition|animation)-timing-function$/i;
const TIME = /^[+-]?[\d.]+(e[+-]?\d+)?m?s$/i;
/** Any other function may give a time: `var()`, Vue's `v-bind()`, Tailwind's `theme()` or one of Sass. */
const NEVER_A_TIME =
  /^(spring(-easing|-duration)?|cubic-bezier|steps|linear|scroll|view|sibling-(index|count)|global|local)$/i;
/** A preprocessor's variable or interpolation. */
const VARIABLE = /[$@{]/;
const MATHS = /^(calc|min|max|clamp|round|mod|rem|abs)$/i;
/** Spaces that come with pasted text, such as the no-break space. CSS reads them as part of a name. */
const FALSE_SPACE = /[^\S \t\r\n\f]/;

export const MAY_HAVE_CALL = /spring(-easing|-duration)?\(/i;

const isFunction = (node: Node, name: RegExp): boolean => node.type === 'function' && name.test(node.value);

/** What else an item of a comma list holds. */
interface Neighbours {
  hasTime: boolean;
  /** What might or might not be a time. Two are enough, as one can be the `var()` around the call. */
  unknown: Node[];
  easings: number;
  repeatsForever: boolean;
}

export interface Context {
  solve(text: string): Timing;
  variant: Variant;
  /** Whether the property is a timing function, though its name does not say so. */
  takesEasingAlone: boolean;
}

/** Replaces each call in a declaration's value, and leaves every other byte as it is. */
export function rewriteValue(property: string, value: string, context: Context): string {
  let text = '';
  let copied = 0;

  const rewriteList = (nodes: Node[], outer: Neighbours): void => {
    for (const item of splitAtCommas(nodes)) {
      checkSpaces(item);
      const neighbours = {
        hasTime: outer.hasTime || item.some(isTime),
        unknown: [...outer.unknown, ...item.filter(mightBeTime).slice(0, 2)],
        easings: item.filter((node) => isFunction(node, /^spring(-easing)?$/i)).length,
        repeatsForever: outer.repeatsForever || item.some((node) => /^infinite$/i.test(node.value)),
      };
      // The first time is the duration, unless something before it might be one too.
      const first = item.find((node) => isTime(node) || mightBeTime(node));
      const isReduced = context.variant.reducedMotion && neighbours.easings > 0 && !outer.hasTime;
      for (const node of item) {
        if (isReduced && node === first && isTime(node) && !CALL.test(node.value)) {
          text += value.slice(copied, node.sourceIndex) + reducedDuration(neighbours);
          copied = node.sourceEndIndex;
          continue;
        }
        if (node.type !== 'function' || node.value.toLowerCase() === 'url') continue;
        if (CALL.test(node.value)) {
          text += value.slice(copied, node.sourceIndex) + compute(node, property, neighbours, context);
          copied = node.sourceEndIndex;
        } else {
          // The fallback of a var() takes the place of the var() itself.
          rewriteList(node.nodes, { ...neighbours, unknown: neighbours.unknown.filter((other) => other !== node) });
        }
      }
    }
  };
  const { nodes } = valueParser(value);
  checkDepth(nodes, 0);
  rewriteList(nodes, { hasTime: false, unknown: [], easings: 0, repeatsForever: false });
  return text + value.slice(copied);
}

function checkDepth(nodes: Node[], depth: number): void {
  for (const node of nodes) {
    if (node.type !== 'function') continue;
    if (depth === 32) throw failure(node, 'A value with spring() can be nested at most 32 deep.');
    checkDepth(node.nodes, depth + 1);
  }
}

/** A false space would hide a call, or the time beside one, and the browser would drop the declaration. */
function checkSpaces(item: Node[]): void {
  if (!item.some((node) => isFunction(node, /(^|\s)spring(-easing|-duration)?$/i))) return;
  const joined = item.find(({ type, value }) => (type === 'word' || type === 'function') && FALSE_SPACE.test(value));
  if (joined) throw failure(joined, 'This holds a no-break or other special space. Type an ordinary space instead.');
}

function splitAtCommas(nodes: Node[]): Node[][] {
  const items: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'div' && node.value === ',') items.push([]);
    else items.at(-1)?.push(node);
  }
  return items;
}

/** All but no time, repeated for ever, would flicker. */
const reducedDuration = ({ repeatsForever }: Neighbours): string => (repeatsForever ? '0s' : REDUCED_DURATION);

function compute(call: FunctionNode, property: string, neighbours: Neighbours, context: Context): string {
  const {
    hasTime,
    unknown: [unknown],
    easings,
  } = neighbours;
  const { reducedMotion, fallback } = context.variant;
  const timing = solve(call, context);
  const easing = fallback ? timing.fallback : timing.easing;
  const duration = reducedMotion ? reducedDuration(neighbours) : `${timing.duration}ms`;
  const name = call.value.toLowerCase();
  if (name === 'spring-duration') return duration;
  if (name === 'spring-easing' || TIMING_FUNCTION.test(property) || context.takesEasingAlone) return easing;
  const advice = 'Write spring-duration(…) for the time and spring-easing(…) for the easing.';
  // A preprocessor's variable may hold a whole shorthand, like a custom property.
  if (!SHORTHAND.test(property) && !/^(--|\$)/.test(property)) {
    throw failure(
      call,
      `spring() works in transition, animation, their timing functions and custom properties, not ${property}. ${advice}`,
    );
  }
  // The first time in an item is its duration. Adding ours would turn one of the two into a delay.
  if (easings > 1) throw failure(call, 'An item takes one spring(). Separate items with a comma.');
  if (hasTime) return easing;
  if (unknown) {
    const shown = unknown.type === 'function' ? `${unknown.value}()` : unknown.value;
    throw failure(call, `spring() cannot tell whether ${shown} beside it is a time. ${advice}`);
  }
  return `${duration} ${reducedMotion ? 'linear' : easing}`;
}

/** Maths counts as a time if there is one in it. Nothing else in these shorthands has a unit. */
function isTime(node: Node): boolean {
  if (node.type === 'word') return node.value.split('*').some((factor) => TIME.test(factor));
  return isFunction(node, /^spring-duration$/i) || operands(node).some(isTime);
}

function mightBeTime(node: Node): boolean {
  if (node.type === 'word') return VARIABLE.test(node.value) || /\*var$/i.test(node.value);
  if (node.type !== 'function' || NEVER_A_TIME.test(node.value)) return false;
  return operands(node).length === 0 || operands(node).some(mightBeTime);
}

function operands(node: Node): Node[] {
  return node.type === 'function' && (node.value === '' || MATHS.test(node.value)) ? node.nodes : [];
}

function solve(call: FunctionNode, context: Context): Timing {
  if (call.unclosed) throw failure(call, `${call.value}( has no closing bracket.`);
  const nested = call.nodes.find((node) => node.type === 'function');
  if (nested)
    throw failure(
      call,
      `spring() is computed at build time, so it cannot hold ${nested.value}(). Write the number itself.`,
    );
  const text = call.nodes.map((node) => (node.type === 'comment' ? ' ' : valueParser.stringify(node))).join('');
  try {
    return context.solve(text);
  } catch (error) {
    throw error instanceof SpringError ? failure(call, error.message) : error;
  }
}

function failure(node: Node, message: string): CallError {
  return new CallError(message, node.sourceIndex, node.sourceEndIndex);
}
