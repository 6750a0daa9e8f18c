import type { CssProperties, SmilAttributes } from '../index.js';
import { UsageError } from './flags.js';

/** One declaration: up to a semicolon that is not in quotes or brackets. */
const DECLARATION = /(?:"[^"]*"|'[^']*'|\([^()]*\)|[^;])+/g;

/** Reads `--from` or `--to`: declarations, a JSON object, or else one bare value. */
export function readEnd(flag: 'from' | 'to', given: string | undefined): CssProperties | string {
  const text = given?.trim();
  const example = `Write, for example, --${flag} "scale: 0.5; opacity: 0".`;
  if (!text) throw new UsageError(`--${flag} is missing. ${example}`);
  if (text.startsWith('{')) {
    try {
      return JSON.parse(text);
    } catch {
      throw new UsageError(`--${flag} starts like JSON, but is not. ${example}`);
    }
  }
  if (!/^[^\s:("']+\s*:/.test(text)) return text;

  const properties: Record<string, string> = Object.create(null);
  for (const declaration of text.match(DECLARATION) ?? []) {
    if (!declaration.trim()) continue;
    const [, name, value] = /^\s*([^\s:]+)\s*:(.*)$/s.exec(declaration) ?? [];
    if (name === undefined || value === undefined)
      throw new UsageError(`--${flag} has no colon in "${declaration.trim()}". ${example}`);
    if (name in properties) throw new UsageError(`--${flag} has ${name} twice. Keep one.`);
    properties[name] = value.trim();
  }
  return properties;
}

export function readProperties(flag: 'from' | 'to', given: string | undefined): CssProperties {
  const end = readEnd(flag, given);
  if (typeof end === 'string') throw new UsageError(`--${flag} needs a property, as in --${flag} "width: ${end}".`);
  return end;
}

export function smilElement(attributes: SmilAttributes): string {
  const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const list = Object.entries(attributes).map(([name, value]) => `\n  ${name}="${escaped(value)}"`);
  return `<${attributes.type ? 'animateTransform' : 'animate'}${list.join('')}\n/>`;
}
