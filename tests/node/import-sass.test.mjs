// Small random graphs of Sass modules. Each value that `springfit import` finds must be the one that Sass itself gives.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile, Logger } from 'sass';
import { SassRunner } from '../../pkg/esm/cli/import/sass.js';
import { toFound } from '../../pkg/esm/cli/import/sass-found.js';
import { CustomProperties } from '../../pkg/esm/cli/import/stylesheet.js';
import { seededRandom } from '../support/grammar.mjs';
import { emptyProject } from '../support/install.mjs';

const GRAPHS = Number(process.env.PROPTEST_CASES ?? 1500);
const NAMES = ['$d', '$e', '$p-d'];

/** Files that load only later ones. Sass refuses many of them, as for a name that is not defined. */
function createGraph(random) {
  const chance = (share) => random() < share;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make);
  let time = 0;
  const fresh = () => `${++time}ms`;
  const files = ['main', 'a', 'b', 'c'].map((name, index, all) => {
    const later = all.slice(index + 1);
    const namespaces = [];
    const load = (_, turn) => {
      const [other, isForward] = [pick(later), chance(0.5)];
      const settings = chance(0.25)
        ? ` with (${pick(NAMES)}: ${fresh()}${isForward && chance(0.5) ? ' !default' : ''})`
        : '';
      const filter = chance(0.4) ? ` ${pick(['show', 'hide'])} ${pick(NAMES)}, ${pick(NAMES)}` : '';
      if (isForward) return `@forward "${other}"${chance(0.3) ? ' as p-*' : ''}${filter}${settings};`;
      const alias = chance(0.3) ? '*' : `n${turn}`;
      if (alias !== '*') namespaces.push(`${alias}.`);
      return `@use "${other}" as ${alias}${settings};`;
    };
    const statement = () => {
      const variable = pick(NAMES);
      return pick([
        `${variable}: ${fresh()};`,
        `${variable}: ${fresh()} !default;`,
        `${variable}: ${pick([fresh(), 'null', pick(NAMES)])} !default;`,
        `x { ${variable}: ${fresh()} ${pick(['', '!global', '!default', '!global !default'])}; }`,
        `${pick(namespaces) ?? ''}${variable}: ${fresh()} ${pick(['', '!default'])};`,
        later.length > 0 ? `@import "${pick(later)}";` : `${variable}: ${fresh()} !default;`,
      ]);
    };
    const head = [...(chance(0.3) ? [`${pick(NAMES)}: ${fresh()};`] : []), ...(later.length > 0 ? some(2, load) : [])];
    const defaults = later.length > 0 ? [] : NAMES.slice(0, 2).map((each) => `${each}: ${fresh()} !default;`);
    return { name, namespaces, lines: [...head, ...defaults, ...some(3, statement)] };
  });
  return files;
}

test("every value of a graph of modules is Sass's", () => {
  const { folder, write } = emptyProject();
  const main = join(folder, 'main.scss');
  let [compared, skipped] = [0, 0];
  for (let seed = 1; seed <= GRAPHS; seed++) {
    const files = createGraph(seededRandom(seed));
    const [entry] = files;
    const asked = ['', ...entry.namespaces].flatMap((namespace) => NAMES.map((name) => namespace + name));
    // Sass says which of these names exist, and their values.
    const question = (name, index) => {
      const [own, namespace] = name.replace('$', '').split('.').reverse();
      return `@if global-variable-exists("${own}", ${namespace ? `"${namespace}"` : 'null'}) { z { t${index}: inspect(${name}) } }`;
    };
    for (const { name, lines } of files) write(`${name}.scss`, lines.join('\n'));
    write('main.scss', [...entry.lines, ...asked.map(question)].join('\n'));
    let css;
    try {
      css = compile(main, { logger: Logger.silent }).css;
    } catch {
      continue;
    }
    const expected = [...css.matchAll(/t(\d+): (\w+);/g)].map(([, index, value]) => [`t${index}`, value]);
    write('main.scss', [...entry.lines, ...expected.map(([name]) => `$${name}: ${asked[name.slice(1)]};`)].join('\n'));
    const runner = new SassRunner(new CustomProperties(), []);
    runner.add(main);
    const found = new Map(toFound(runner.variables).map((each) => [each.name, each]));
    const known = expected.filter(([name]) => !found.get(name).problem?.startsWith('two modules'));
    skipped += expected.length - known.length;
    const source = files.map(({ name, lines }) => `${name}: ${lines.join(' ')}`).join('\n');
    assert.deepEqual(
      known.map(([name]) => [name, found.get(name).value]),
      known,
      `Seed ${seed}\n${source}\n${asked}`,
    );
    compared += known.length;
  }
  assert.ok(compared > GRAPHS && skipped < compared / 20, `${compared} compared, and ${skipped} skipped`);
});
