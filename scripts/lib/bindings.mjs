// Writes the TypeScript side of the boundary, from the exports that Rust declares. src/base/wire is the other side.

/**
 * As src/base/wire/layout.rs gives it.
 * @typedef {{ name: string, layout: Layout }} Field
 * @typedef {{ kind: 'nothing' | 'number' | 'boolean' | 'text' | 'ease' }
 *   | { kind: 'optional' | 'list', item: Layout }
 *   | { kind: 'tuple', items: Layout[] }
 *   | { kind: 'record' | 'choice', name: string, fields: Field[] }
 *   | { kind: 'word', name: string, words: string[] }
 *   | { kind: 'opaque', name: string }} Layout
 * @typedef {{ name: string, doc: string, isDirect: boolean, arguments: Field[], result: Layout }} Declaration
 */

const NOTICE = '// Written by scripts/lib/bindings.mjs. Change the Rust, not this file.';
const PLAIN_TYPES = {
  nothing: 'void',
  number: 'number',
  boolean: 'boolean',
  text: 'string',
  ease: '(progress: number) => number',
};

/** From snake_case or PascalCase. @param {string} name */
const camelCase = (name) => name.replace(/^.|_(.)/g, (first, after) => after?.toUpperCase() ?? first.toLowerCase());

/** @param {Field[]} fields @param {(layout: Layout) => string} print @returns {string} */
const objectType = (fields, print) =>
  `{ ${fields.map(({ name, layout }) => `${camelCase(name)}${layout.kind === 'optional' ? '?' : ''}: ${print(layout)}`).join('; ')} }`;

/** @param {Layout} layout @param {string} prefix For named types. @param {boolean} [isArgument] @returns {string} */
function typeOf(layout, prefix, isArgument = false) {
  const inner = (/** @type {Layout} */ item) => typeOf(item, prefix, isArgument);
  if ('name' in layout) return prefix + layout.name;
  if ('items' in layout) return `[${layout.items.map(inner).join(', ')}]`;
  if (!('item' in layout)) return PLAIN_TYPES[layout.kind];
  if (layout.kind === 'optional') return `${inner(layout.item)} | undefined`;
  return `${isArgument ? 'Readonly' : ''}Array<${inner(layout.item)}>`;
}

/** The types that have names, for generated/types.ts. @param {Declaration[]} declarations @returns {string} */
export function writeTypes(declarations) {
  /** @type {Map<string, string>} */
  const definitions = new Map();
  const print = (/** @type {Layout} */ layout) => typeOf(layout, '');
  /** @param {Extract<Layout, { name: string }>} layout @returns {string} */
  const define = (layout) => {
    if (layout.kind === 'opaque') return `Opaque<'${layout.name}'>`;
    if (layout.kind === 'word') return layout.words.map((word) => `'${camelCase(word)}'`).join(' | ');
    if (layout.kind === 'record') return objectType(layout.fields, print);
    return layout.fields.map((field) => objectType([field], print)).join(' | ');
  };
  const visit = (/** @type {Layout} */ layout) => {
    if ('item' in layout) visit(layout.item);
    if ('items' in layout) layout.items.forEach(visit);
    if ('fields' in layout) for (const field of layout.fields) visit(field.layout);
    if (!('name' in layout)) return;
    if ((definitions.get(layout.name) ?? define(layout)) !== define(layout))
      throw new Error(`two types that cross the boundary are called ${layout.name}. Rename one.`);
    definitions.set(layout.name, define(layout));
  };
  for (const declaration of declarations)
    [...declaration.arguments.map(({ layout }) => layout), declaration.result].forEach(visit);
  const lines = [...definitions].map(([name, definition]) => `export type ${name} = ${definition};`);
  return [NOTICE, "import type { Opaque } from '../engine/engine.js';", ...lines, ''].join('\n');
}

/** The items that a value crosses as, with commas between. @param {Layout} layout @param {string} value @returns {string} */
function send(layout, value) {
  switch (layout.kind) {
    case 'nothing':
      return '[]';
    case 'optional':
      return `${value} !== undefined && [1, ${send(layout.item, value)}]`;
    case 'list': {
      const item = send(layout.item, 'item');
      return `${value}.length, ${item === 'item' ? value : `${value}.map((item) => [${item}])`}`;
    }
    case 'tuple':
      return layout.items.map((item, index) => send(item, `${value}[${index}]`)).join(', ');
    case 'record':
      return layout.fields.map((field) => send(field.layout, `${value}.${camelCase(field.name)}`)).join(', ');
    case 'choice':
      return layout.fields
        .map((field, tag, { length }) => {
          const items = `[${tag}, ${send(field.layout, `${value}.${camelCase(field.name)}`)}]`;
          return tag === length - 1 ? items : `'${camelCase(field.name)}' in ${value} ? ${items}`;
        })
        .join(' : ');
    case 'word':
      return `${JSON.stringify(layout.words.map(camelCase))}.indexOf(${value})`;
    default:
      return value;
  }
}

/** An expression that reads a value with `next`. @param {Layout} layout @returns {string} */
function receive(layout) {
  switch (layout.kind) {
    case 'boolean':
      return 'next() === 1';
    case 'optional':
      return `next() ? ${receive(layout.item)} : undefined`;
    case 'list':
      return `readList<${typeOf(layout.item, 'Rust.')}>(next(), () => (${receive(layout.item)}))`;
    case 'tuple':
      return `[${layout.items.map(receive).join(', ')}]`;
    case 'record':
      return `{ ${layout.fields.map((field) => `${camelCase(field.name)}: ${receive(field.layout)}`).join(', ')} }`;
    case 'choice':
    case 'word':
    case 'ease':
      throw new Error(`a result cannot hold a ${layout.kind}`);
    default:
      return 'next()';
  }
}

/** @param {Declaration} declaration @returns {string} */
function writeFunction({ name, doc, isDirect, arguments: fields, result }) {
  const names = fields.map((field) => camelCase(field.name)).join(', ');
  const call = `engine.call('${name}', [${fields.map((field) => send(field.layout, camelCase(field.name))).join(', ')}])`;
  let body = `const next = ${call};\n  return ${receive(result)};`;
  if (result.kind === 'nothing') body = `${call};`;
  if (isDirect) {
    if (fields.some(({ layout }) => layout.kind !== 'number'))
      throw new Error(`${name} is direct, so it takes only numbers`);
    body = `const instance = engine.take();\n  return engine.putBack(instance, instance.exports.${name}!(${names}));`;
  }
  const parameter = `{ ${names} }: ${objectType(fields, (layout) => typeOf(layout, 'Rust.', true))}`;
  const comment = doc && `/**${doc} */\n`;
  return `${comment}export function ${camelCase(name)}(${parameter}): ${typeOf(result, 'Rust.')} {\n  ${body}\n}\n`;
}

/**
 * A typed function for each export of one module.
 * @param {string} module @param {string[]} exported The names in its wasm. @param {Declaration[]} declarations
 * @returns {string}
 */
export function writeCalls(module, exported, declarations) {
  const functions = exported.map((name) => {
    const declaration = declarations.find((each) => each.name === name);
    if (!declaration) throw new Error(`${module} exports ${name}, but \`declarations\` in src/wasm/mod.rs lacks it`);
    return writeFunction(declaration);
  });
  const imports = [
    "import { readList } from '../engine/engine.js';",
    `import { engine } from './${module}-wasm.js';`,
    "import type * as Rust from './types.js';",
  ];
  const memory = 'export const memoryBuffer = (): ArrayBuffer => engine.buffer();\n';
  return [NOTICE, ...imports, '', memory, ...functions].join('\n');
}

/** @param {Record<string, unknown>} constants @returns {string} */
export function writeConstants(constants) {
  const lines = Object.entries(constants).map(([name, value]) => {
    // JSON has no infinity.
    const json = JSON.stringify(value, (_, item) => (item === Infinity ? '\0' : item));
    const literal = `${json.replaceAll('"\\u0000"', 'Infinity')} as const`;
    // A constant in lower case is public, so it is frozen.
    return `export const ${name} = ${/^[a-z]/.test(name) ? `/* @__PURE__ */ Object.freeze(${literal})` : literal};`;
  });
  return [NOTICE, ...lines, ''].join('\n');
}
