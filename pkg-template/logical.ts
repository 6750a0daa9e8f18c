// The physical property that a logical one, such as `inline-size`, stands for.

const OPPOSITES: Record<string, string> = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' };

/** `name` is a longhand in kebab-case. `styleOf` gives the element's computed style, and is asked only if need be. */
export function physicalName(name: string, styleOf: () => CSSStyleDeclaration): string {
  if (!/^(?!--).*(inline|block|(start|end)-radius)/.test(name)) return name;
  const { writingMode, direction } = styleOf();
  const isUpright = !/^(vert|side)/.test(writingMode);
  const sideOf = (axis: string, edge: string): string => {
    const isInline = axis === 'inline';
    const start = isInline === isUpright ? 'left' : 'top';
    const isReversed = isInline
      ? (direction === 'rtl') !== (writingMode === 'sideways-lr')
      : writingMode.endsWith('rl');
    return isReversed === (edge === 'end') ? start : (OPPOSITES[start] as string);
  };
  return name
    .replace(/(inline|block)-size/, (_, axis) => ((axis === 'inline') === isUpright ? 'width' : 'height'))
    .replace(/(?:inset-)?(inline|block)-(start|end)/, (_, axis, edge) => sideOf(axis, edge))
    .replace(/(start|end)-(start|end)/, (_, block, inline) => {
      const sides = [sideOf('block', block), sideOf('inline', inline)];
      return (isUpright ? sides : sides.reverse()).join('-');
    });
}
