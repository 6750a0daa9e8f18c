// Walks the groups of design tokens, through what each group extends.
import { type Fields, isObject } from '../../input/objects.js';
import { DEEPEST, refuse } from './found.js';
import { keysOf, type Layer, valueAt } from './token-files.js';

/** A group or a token, and where it is written. */
export interface Spot {
  layer: Layer;
  path: string[];
  node: Fields;
}

/** The name, the value and the type have a `$` in DTCG, and none in Style Dictionary's and Tokens Studio's older files. */
export function readToken(node: Fields): { value: unknown; type: unknown; description: unknown } | undefined {
  if ('$value' in node) return { value: node.$value, type: node.$type, description: node.$description };
  const { value, type, description = node.comment } = node;
  const isGroup =
    isObject(value) && !Array.isArray(value) && ('$value' in value || (readToken(value) && !('unit' in value)));
  return 'value' in node && (typeof type === 'string' || !isGroup) ? { value, type, description } : undefined;
}

/** The keys of `{a.b}`, of `#/a/b`, or of an object whose `$ref` is one of them. */
export function pathOf(reference: unknown): string[] | undefined {
  const text = isObject(reference) ? reference.$ref : reference;
  if (typeof text !== 'string') return undefined;
  return text.startsWith('{') ? text.slice(1, -1).split('.') : keysOf(text);
}

export class TokenTree {
  /** From the base to the special cases. */
  private readonly layers: Layer[];
  private readonly open = new Set<Fields>();
  private readonly inherited = new Map<Fields, Spot[]>();

  constructor(layers: Layer[]) {
    this.layers = [...layers].sort((a, b) => b.rank - a.rank);
  }

  /** What a group or token of this key is made of: its own node first, and then those that it inherits. */
  childOf(group: Spot[], key: string): Spot[] {
    const spots = group.flatMap(({ layer, path, node }) => {
      const child = valueAt(node, [key]);
      return isObject(child) ? this.withInherited({ layer, path: [...path, key], node: child }) : [];
    });
    return [...new Map(spots.map((spot) => [spot.node, spot])).values()];
  }

  /** The group or token at the start of `path`, and the keys that are left, which lead into the token. */
  find(from: Layer, path: string[]): [spots: Spot[], rest: string[]] {
    const layers = [...(from.rank < 0 ? [from] : []), ...this.layers];
    let spots: Spot[] = layers.map((layer) => ({ layer, path: [], node: layer.value }));
    for (const [index, key] of path.entries()) {
      if (spots[0] && readToken(spots[0].node)) return [spots, path.slice(index)];
      spots = this.childOf(spots, key);
    }
    return [spots, []];
  }

  private withInherited(spot: Spot): Spot[] {
    const { layer, node } = spot;
    const path = readToken(node) ? undefined : pathOf(node.$extends ?? node);
    if (!path) return [spot];
    const place = layer.place(spot.path);
    if (this.open.has(node) || this.open.size > DEEPEST)
      throw refuse(place, `This extends itself, or over ${DEEPEST} other groups. End that chain.`);
    if (!this.inherited.has(node)) {
      this.open.add(node);
      const [base] = this.find(layer, path);
      this.open.delete(node);
      if (base.length === 0 && node.$extends)
        throw refuse(place, `This extends ${path.join('.')}, which is in none of these files.`);
      // With no group behind it, a `$ref` makes a token.
      this.inherited.set(node, base.some((each) => readToken(each.node)) ? [] : base);
    }
    return [spot, ...(this.inherited.get(node) ?? [])];
  }
}
