// The bundler plugin on scripts. The oracle is the same program, run without it.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import * as springfit from 'springfit';
import esbuildPlugin from 'springfit/esbuild';
import rollupPlugin from 'springfit/rollup';
import { emptyProject } from '../support/install.mjs';

const project = emptyProject();
const IMPORT = "import { springEasing } from 'springfit';";

/** What a program exports as `result`, how many calls it made to springfit, and the build's warnings. */
async function run(source, plugins, file) {
  project.write(file, source);
  const { outputFiles, warnings } = await build({
    entryPoints: [join(project.folder, file)],
    bundle: true,
    write: false,
    format: 'cjs',
    jsxFactory: 'Array',
    external: ['springfit'],
    logLevel: 'silent',
    logOverride: { 'direct-eval': 'silent' },
    plugins,
  });
  let calls = 0;
  const counted = Object.entries(springfit).map(([name, value]) => [name, (...args) => ++calls && value(...args)]);
  const module = { exports: {} };
  const { text } = outputFiles[0];
  new Function('module', 'require', text)(module, () => Object.fromEntries(counted));
  return { result: module.exports.result, calls, warnings, text };
}

/** It does the same with the plugin, and makes `left` calls at run time. */
async function assertFolds(source, left, file = 'main.js') {
  const [plain, folded] = [await run(source, [], file), await run(source, [esbuildPlugin()], file)];
  assert.ok(plain.result !== undefined, source);
  assert.deepEqual(folded.result, plain.result, source);
  assert.equal(folded.calls, left, source);
  return folded;
}

test('folds each pure function, however it is imported', async () => {
  const { text } = await assertFolds(
    `import * as fit from 'springfit';
    import { springEasing as ease, 'springCss' as css } from 'springfit'
    ease()
    export const result = [ease({ overshoot: 1.5, clamp: true }), css('a', 'pop'), fit.springStops('nudge'), fit['fitSpring']({ duration: 0 }),
      fit.nearestSpring('ease'), fit.bounceEasing(), fit.linearEasing('M0 0L1 1', { duration: 200 }),
      fit.springKeyframes({ '--a': '"</script>" 0' }, { '--a': '"</script>" 1' }, 'pop'),
      fit.springKeyframesCss('a', { top: 0 }, { top: 9 }), fit.springSmil(0, 9)];`,
    0,
  );
  assert.doesNotMatch(text, /require\(/);
});

test('folds a list of goals', () =>
  assertFolds(
    `import { springKeyframes } from 'springfit'; const up = { scale: 1.3 };
    export const result = springKeyframes({ scale: 1 }, [up, { scale: 1 }], 'pop', { times: [0, '0.1s'] });`,
    0,
  ));

test('folds what is made of literals and consts', async () => {
  const programs = [
    'const peak = 1 + 1 / 2, ms = 4 * 100; export const result = springEasing({ overshoot: peak, duration: `${ms}ms`, mass: undefined });',
    'const base = { bounce: -0.2 }; const quick = { ...base, duration: 200 }; export const result = [springEasing(quick), base.bounce];',
    "const all = { pop: { overshoot: 1.2 }, list: ['slow'] }; export const result = [springEasing(all.pop), springEasing(...all.list)];",
    'export const frozen = Object.freeze({ bounce: 0.1 }); export const result = springEasing(frozen);',
    "export const name = 'slow'; const Object = 1; export const result = `${springEasing(name)} ${Object}`;",
    'const o = { bounce: 0.1 }; const { bounce } = o; const alias = o; export const result = [springEasing(alias), bounce];',
  ];
  for (const program of programs) await assertFolds(IMPORT + program, 0);
  const typed =
    "import type { Spring } from 'springfit'; const o = { bounce: <number>0.2 } as const satisfies Spring; type T = typeof o;";
  await assertFolds(`${IMPORT} ${typed} export const result = (springEasing as any)(o!);`, 0, 'main.ts');
  await assertFolds(
    `${IMPORT} export const result = <p style={{ transition: \`top \${springEasing('pop' as const)}\` }} />;`,
    0,
    'main.tsx',
  );
  await assertFolds(`${IMPORT} export const result = <p title={springEasing().css} />;`, 0, 'main.jsx');
});

test('gives a result that behaves as the real one, and is new each time', async () => {
  await assertFolds(
    `${IMPORT} const make = () => springEasing('pop');
    const [changed, fresh] = [make(), make()];
    changed.css = 'mine';
    const { value, ...flags } = Object.getOwnPropertyDescriptor(fresh, 'toString');
    export const result = [\`\${changed}\`, \`\${fresh}\`, Object.keys(fresh), JSON.stringify(fresh), structuredClone(fresh), flags];`,
    0,
  );
});

test('leaves alone an object that something could change', async () => {
  const changes = [
    'o.bounce = 0.5;',
    'o.bounce++; o.bounce -= 0.7;',
    '(o.bounce) = 0.5;',
    'delete o.bounce;',
    '[o.bounce] = [0.5];',
    '({ a: o.bounce } = { a: 0.5 });',
    '({ a: o.bounce = 0.5 } = {});',
    'for (o.bounce of [0.5]);',
    "o['bou' + 'nce'] = 0.5;",
    'Object.assign(o, { bounce: 0.5 });',
    'o.valueOf().bounce = 0.5;',
    'const alias = o; alias.bounce = 0.5;',
    'let alias; alias = o; alias.bounce = 0.5;',
    'const box = { o }; box.o.bounce = 0.5;',
    'const box = { o }; const { o: inner } = box; inner.bounce = 0.5;',
    'const list = [o]; for (const each of list) each.bounce = 0.5;',
    'const list = [0, o]; const copy = [...list]; copy[1].bounce = 0.5;',
    '(() => o)().bounce = 0.5;',
    '(0 || o).bounce = 0.5;',
    "eval('o.bounce = 0.5');",
    'export { o };',
  ];
  for (const change of changes)
    await assertFolds(`${IMPORT} const o = { bounce: 0.1 }; ${change} export const result = springEasing(o);`, 1);
  const programs = [
    'const all = { a: { bounce: 0.1 } }; const { a } = all; a.bounce = 0.5; export const result = springEasing(all.a);',
    'const all = Object.freeze({ a: { bounce: 0.1 } }); all.a.bounce = 0.5; export const result = springEasing(all.a);',
    'const o = { bounce: 0.1 }; const list = [o, { bounce: 0.2 }]; list[1].bounce = 0.5; export const result = springEasing(list[1]);',
    'let n = 0; export const result = [springEasing({ get bounce() { return ++n / 10; } }), n];',
    'let bounce = 0.1; bounce = 0.5; export const result = springEasing({ bounce });',
    'export const result = springEasing({ __proto__: { bounce: 0.5 } });',
    'export const result = ((undefined) => springEasing({ bounce: undefined }))(0.5);',
    "const name = 'slow'; export const result = ((name) => springEasing(name))('pop');",
    'export const result = springEasing({ ...JSON.parse(\'{ "bounce": 0.5 }\') });',
  ];
  for (const program of programs) await assertFolds(IMPORT + program, 1);
});

test('leaves a shadowed name alone', async () => {
  const shadows = [
    '((springEasing) => springEasing("pop"))(String)',
    '(() => { const found = springEasing("pop"); function springEasing() { return 1; } return found; })()',
    '(() => { try { throw String; } catch (springEasing) { return springEasing("pop"); } })()',
    '({ springEasing: String }).springEasing("pop")',
  ];
  for (const shadow of shadows) await assertFolds(`${IMPORT} export const result = [springEasing(), ${shadow}];`, 0);
  const typed = [
    'class A { x; constructor(public springEasing: any) { this.x = springEasing("pop"); } } export const result = new A(String).x;',
    'namespace N { export const springEasing = String; } namespace N { export const x = springEasing("pop"); } export const result = N.x;',
  ];
  for (const program of typed) await assertFolds(IMPORT + program, 0, 'main.ts');
});

test('a call that throws still throws, and the build warns with its place', async () => {
  const { warnings } = await assertFolds(
    `${IMPORT}\nexport let result;\ntry { springEasing({ overshot: 2 }); } catch (error) { result = error.code; }`,
    1,
  );
  assert.match(warnings[0].text, /main\.js:3:7: .*Did you mean overshoot/);
});

async function withRollup(source, options) {
  project.write('main.js', source);
  const bundle = await rollup({
    input: join(project.folder, 'main.js'),
    external: ['springfit'],
    plugins: [rollupPlugin(options)],
    treeshake: false,
  });
  return (await bundle.generate({ sourcemap: true })).output[0];
}

test('a const that is read too early still throws', async () => {
  const { code } = await withRollup(`${IMPORT} early(); const o = 'pop'; function early() { return springEasing(o); }`);
  await assert.rejects(import(`data:text/javascript,${encodeURIComponent(code)}`), { name: 'ReferenceError' });
});

test('strict makes a call that is left an error, and options are checked', async () => {
  await assert.rejects(
    withRollup(`${IMPORT}\nexport default (bounce) => springEasing({ bounce });`, { strict: true }),
    /main\.js:2:28: .*bounce is not a const/,
  );
  await withRollup(`${IMPORT} export default springEasing();`, { strict: true });
  assert.throws(() => rollupPlugin({ strickt: true }), /Did you mean strict/);
});

test('source maps stay right', async () => {
  const { code, map } = await withRollup(`${IMPORT}\nconsole.log(springEasing({\n  bounce: 0.2,\n}), marker);`);
  const lines = code.split('\n');
  const line = lines.findIndex((text) => text.includes('marker'));
  const found = originalPositionFor(new TraceMap(map), { line: line + 1, column: lines[line].indexOf('marker') });
  assert.deepEqual([found.line, found.column], [4, 4]);
});
