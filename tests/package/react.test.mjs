// `springfit/react` from the packed tarball: in React 18 and 19, under StrictMode, hydrated, in jsdom and in Next.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { JSDOM } from 'jsdom';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser, serve } from '../support/browser.mjs';
import { installTarball } from '../support/install.mjs';
import { buildNextApp } from '../support/next.mjs';

const APP = readFileSync(new URL('react-app.jsx', import.meta.url), 'utf8');
const STYLE = '<style>.fades { transition: opacity 400ms } [data-leaving].fades { opacity: 0 }</style>';
const CLIENT = `import { flushSync } from 'react-dom'; import { hydrateRoot } from 'react-dom/client'; import { app } from './app.jsx';
  window.warnings = [];
  console.error = console.warn = (...words) => warnings.push(words.join());
  window.change = (more) => flushSync(() => set(more));
  window.until = async (holds) => { while (!holds()) await new Promise((resolve) => setTimeout(resolve, 5)); };
  window.ids = () => [...document.querySelectorAll('li')].map(({ id }) => id).join('');
  hydrateRoot(document.querySelector('#app'), app);`;

const next = buildNextApp({
  'app/parts.jsx': `'use client';\n${APP.replace('export const app =', 'export default () =>')}`,
  'app/page.jsx':
    "import { Presence } from 'springfit/react'; import Parts from './parts'; export default () => <Presence><Parts key='a' /></Presence>;",
});
const site = await serve(next.out);
after(site.close);

const pages = ['18.3.1', '19.3.1'].map((version) => {
  const { folder, write, spawn } = installTarball(`react@${version}`, `react-dom@${version}`);
  write('app.jsx', APP);
  const bundle = (contents, options) =>
    buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, jsx: 'automatic', write: false, ...options })
      .outputFiles[0].text;
  const server =
    "import { renderToString } from 'react-dom/server'; import { app } from './app.jsx'; console.log(renderToString(app));";
  write('server.cjs', bundle(server, { platform: 'node', packages: 'external' }));
  const { stdout, stderr } = spawn(process.execPath, 'server.cjs');
  const [body, client] = [`${STYLE}<div id="app">${stdout.trim()}</div>`, bundle(CLIENT)];
  site.pages.set(`/${version}.js`, { html: client });
  site.pages.set(`/${version}.html`, { html: `<!doctype html>${body}<script src="/${version}.js"></script>` });
  return { version, body, client, stderr };
});

for (const { version, body, client, stderr } of pages) {
  test(`React ${version} renders on a server with no warning, and strands no child in jsdom`, async (context) => {
    assert.equal(stderr, '');
    const { window } = new JSDOM(body, { runScripts: 'outside-only' });
    context.after(() => window.close());
    window.eval(client);
    await window.until(() => window.document.querySelector('#knob').style.cssText || window.warnings.length);
    window.change({ ids: ['b'], hasNotes: false });
    await window.until(() => window.ids() === 'b' && !window.document.querySelector('#fading'));
    assert.deepEqual([...window.warnings], []);
  });

  inEachBrowser(`React ${version}`, (page) => {
    async function hydrated(script) {
      await page.driver.get(`${site.url}/${version}.html`);
      await page.run(() => until(() => knob.style.translate));
      const result = await page.run(script);
      assert.deepEqual(await page.run(() => warnings), []);
      return result;
    }

    test('hydration moves nothing, a change renders once, and unmounting stops the motion', async () => {
      const results = await hydrated(async () => {
        const results = [document.getAnimations().length, knob.style.translate];
        change({ isOn: true });
        const before = renders;
        results.push(knob.getAnimations().length);
        await until(() => knob.style.translate === '40px');
        results.push(renders - before);
        change({ isOn: false });
        const [animation] = knob.getAnimations();
        change({ hasKnob: false });
        await null;
        return [...results, animation.playState];
      });
      assert.deepEqual(results, [0, '10px', 1, 0, 'idle']);
    });

    test('children keep their order while several leave and enter', async () => {
      const results = await hydrated(async () => {
        change({ ids: ['e', 'b', 'f'] });
        const results = [ids(), [...document.querySelectorAll('[inert][data-leaving]')].map(({ id }) => id).join('')];
        results.push(getComputedStyle(f).opacity < 0.9, document.querySelectorAll('template').length);
        await until(() => ids() === 'ebf');
        return results;
      });
      assert.deepEqual(results, ['aebcdf', 'acd', true, 0]);
    });

    test('a child that comes back keeps its velocity, and stays', async () => {
      const [atReturn, later, isMarked, end] = await hydrated(async () => {
        const x = (time) => {
          for (const animation of a.getAnimations()) {
            animation.pause();
            animation.currentTime = time;
          }
          return parseFloat(getComputedStyle(a).translate);
        };
        change({ ids: ['b', 'c', 'd'] });
        const atReturn = x(40);
        change({ ids: ['a', 'b', 'c', 'd'] });
        const later = x(10);
        for (const animation of a.getAnimations()) animation.play();
        await until(() => a.getAnimations().length === 0);
        return [atReturn, later, a.matches('[inert], [data-leaving]'), ids()];
      });
      assert.ok(later > atReturn + 3 && atReturn > 10, `${atReturn} then ${later}`);
      assert.deepEqual([isMarked, end], [false, 'abcd']);
    });

    test('a CSS transition is waited for, and a child with none goes at once', async () => {
      const [stays, waited] = await hydrated(async () => {
        const start = performance.now();
        change({ hasNotes: false });
        await until(() => !document.querySelector('#still'));
        const stays = document.querySelector('#fading') !== null || performance.now() - start > 350;
        await until(() => !document.querySelector('#fading'));
        return [stays, performance.now() - start];
      });
      assert.ok(stays && waited > 300, `${waited}`);
    });

    test('useFlip springs a reorder, and the gap that an exit leaves', async () => {
      const pairs = await hydrated(async () => {
        const atStart = async () => {
          await until(() => d.getAnimations().length > 0);
          for (const animation of d.getAnimations()) animation.currentTime = 0;
          return d.getBoundingClientRect().y;
        };
        const pairs = [];
        for (const ids of [
          ['a', 'b', 'd', 'c'],
          ['b', 'd', 'c'],
        ]) {
          await until(() => d.getAnimations().length === 0);
          const { y } = d.getBoundingClientRect();
          change({ ids });
          pairs.push([y, await atStart()]);
        }
        return pairs;
      });
      for (const pair of pairs) assertNear(...pair, 0.1);
    });
  });
}

inEachBrowser('a Next app', (page) => {
  test('takes Presence in a server component, and plays an exit', async () => {
    await page.driver.get(`${site.url}/`);
    const wasLeaving = await page.run(async () => {
      const until = async (holds) => {
        while (!holds()) await new Promise(requestAnimationFrame);
      };
      await until(() => knob.style.translate);
      set({ ids: ['b'] });
      await until(() => !document.querySelector('#a:not([data-leaving])'));
      const wasLeaving = document.querySelector('#a') !== null;
      await until(() => !document.querySelector('#a'));
      return wasLeaving;
    });
    assert.ok(wasLeaving);
  });
});
