// The cases of react-cases.jsx, from the packed tarball, in React 18 and 19 and beside Radix and Headless UI.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { engines, inEachBrowser } from '../support/browser.mjs';
import { bundle } from '../support/bundle.mjs';
import { installTarball } from '../support/install.mjs';
import { counting } from '../support/trace.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const { devDependencies } = JSON.parse(read('../../package.json'));
const PEERS = ['@radix-ui/react-dialog', '@headlessui/react'].map(
  (name) => `${name}@${devDependencies[name].slice(1)}`,
);
const BODY = `<style>.fades { transition: opacity 300ms } [data-leaving]:is(.fades, .springs) { opacity: 0 }
  .springs { transition: opacity ${springEasing({ bounce: 0, duration: 1000 })}; @starting-style { opacity: 0 } }
  .spaced li + li { margin-top: 40px }
  .spins[data-leaving] { animation: spin 1s infinite } @keyframes spin { to { rotate: 1turn } }</style>
  <div id="app"></div><script>problems = []; onerror = console.error = console.warn = (...words) => problems.push(words.join())</script>`;

const EXPECTED = {
  'an exit plays from the component that renders Presence': ['exitInOwner', true],
  'an exit plays inside a fragment': ['exitInFragment', true],
  'an exit plays in a portal': ['exitInPortal', true],
  "a transition is waited for in a component's portal": ['cssInPortal', true],
  "Radix's content enters and leaves, twice": ['radix', true],
  "Headless UI's dialog leaves": ['headless', true],
  'a settled row that is hidden, shown or moved stays as it is': ['hiddenAndMoved', ['1']],
  'a slide leaves from where it was, in the direction of the latest render': [
    'slides',
    [0, 0, 50, -1, 's1', 0, 0, 1, 's0'],
  ],
  'wait shows the latest child once the old one has left': ['wait', ['s0', 1]],
  'pop closes the gap at once, and a child that comes back is in the flow again': [
    'pop',
    [[0, 0, 0], [0, 0, -30], [0, 0, 0], ''],
  ],
  'an entrance that is cut short under keepVelocity is waited for': ['cutShort', true],
  'rows stay in a list that moves': ['listMoves', 150],
  'a shared element hands over once: when it begins to leave, or else when its heir comes': [
    'sharedLeaves',
    [200, 'running', 0, 'running', 0, 'running'],
  ],
  'a shared element in flight does not jump back after a slow render': ['sharedInSlowRender', [true, true]],
  "a drag's index does not count a row that is leaving": ['indexAmongLeavers', [true, 0, 1]],
  'refs are passed on, and a render changes a drag without ending it': [
    'refsAndOptions',
    ['a', 'b', '0px 40px', null, 'new', null],
  ],
  'a drag follows the bounds and the snap points of the latest render': ['limitsInMidDrag', ['0px 150px', [160]]],
  "a popped table row's cells stay where they were": ['popRow', [true, '']],
  "rows that do not render still move when an ancestor's class changes": ['parentClass', [0, true, 0, true]],
  'useSpring follows reduced motion': ['reducedNumber', ['100', '100', '0']],
  'useSpring counts': ['number', [5, true, true]],
  'an exit that cannot be played says so once': ['warnings', ['Pass the ref', 'Put <Presence>', 'count of iterations']],
};

/** These need React 19.2. */
const WITH_ACTIVITY = {
  'a shared element moves between two Activities that do not render': ['sharedInActivity', [0, 0, 0, 0]],
  'a child that is hidden and shown during its exit goes on leaving, with no warning': ['hiddenInExit', '0'],
};

// 19.1 runs the effects of a row again when it moves, which no engine has a part in.
for (const [version, chosen] of [
  ['18.3.1', engines.slice(0, 1)],
  ['19.1.1', engines.slice(0, 1)],
  ['19.3.1', engines],
]) {
  let script;
  async function open(page) {
    script ??= bundle(
      `${read('react-cases.jsx')}; window.cases = cases;`,
      installTarball(`react@${version}`, `react-dom@${version}`, ...PEERS).folder,
    );
    await page.open(
      `${BODY}<script>${script.replaceAll('</script', '<\\/script').replaceAll('<!--', '<\\!--')}</script>`,
    );
  }

  inEachBrowser(
    `React ${version}`,
    (page) => {
      for (const [title, [name, expected]] of Object.entries({
        ...EXPECTED,
        ...(version >= '19.2' && WITH_ACTIVITY),
      })) {
        test(title, async () => {
          await open(page);
          assert.deepEqual(await page.run(async (name) => [await cases[name](), problems], name), [expected, []]);
        });
      }
    },
    chosen,
  );

  inEachBrowser(
    `the cost of React ${version}`,
    (page) => {
      test('recalculations do not grow with the rows that mount or leave', async () => {
        const counts = [];
        for (const count of [30, 300]) {
          await open(page);
          await page.run((count) => cases.rows(count), count);
          for (const step of [0, 1])
            counts.push((await counting(page, () => page.run((step) => steps[step](), step))).RecalcStyleCount);
        }
        // A frame may come between the readings.
        assert.ok(counts[2] <= counts[0] + 3 && counts[3] <= counts[1] + 3 && Math.max(...counts) < 60, `${counts}`);
      });
    },
    ['chromium'],
  );
}

inEachBrowser(
  'Preact',
  (page) => {
    test('Presence says that it needs React', async () => {
      const source = `import { render } from 'preact'; import { Presence } from 'springfit/react';
        try { render(<Presence><p key="a" /><p key="b" /></Presence>, app); } catch (error) { window.message = error.message; }`;
      await page.open(`<div id="app"></div><script>${bundle(source, undefined, { react: 'preact/compat' })}</script>`);
      assert.match(await page.run(() => window.message), /Presence needs React 18 or 19/);
    });
  },
  engines.slice(0, 1),
);
