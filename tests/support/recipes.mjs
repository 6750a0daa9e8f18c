// Builds a page from the code blocks of a recipe in the manual.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after } from 'node:test';
import tailwind from '@tailwindcss/postcss';
import postcss from 'postcss';
import plugin from 'springfit/postcss';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';
import { root } from '../../scripts/lib/shell.mjs';
import { serve } from './browser.mjs';
import { bundle } from './bundle.mjs';
import { blocksOf } from './manual.mjs';

const site = await serve(join(root, 'pkg/esm'));
after(site.close);

const react = (code) => `${code.replace('export default ', 'const App = ')};
    import { StrictMode } from 'react'; import { createRoot } from 'react-dom/client';
    createRoot(app).render(<StrictMode><App /></StrictMode>);`;

/** For each language, the script that runs a block. A component is the default export, or is named `App`. */
const SCRIPTS = {
  js: (code) => code,
  jsx: react,
  tsx: react,
  vue: (
    code,
  ) => `${compileScript(parse(code).descriptor, { id: 'app', inlineTemplate: true, genDefaultAs: 'App' }).content};
    import { createApp } from 'vue'; createApp(App).mount(app);`,
  svelte: (code) =>
    `${compile(code, { name: 'App' }).js.code}; import { mount } from 'svelte'; mount(App, { target: app });`,
};

/** Any word of `markup` may be a Tailwind class. */
async function stylesOf(css, markup) {
  if (!css.includes('tailwindcss')) return postcss([plugin]).process(css, { from: undefined }).css;
  const classes = markup.match(/[a-z-][^\s'"`{}<>]*/g).join(' ');
  const source = css
    .replace('"tailwindcss"', '"tailwindcss" source(none)')
    .replace('springfit/tailwind', './pkg/esm/tailwind.js');
  return (
    await postcss([tailwind()]).process(`${source} @source inline("${classes}");`, { from: join(root, 'style.css') })
  ).css;
}

/** `styled` is the recipe whose CSS it takes, if not its own, and `project` has its packages. The page's `problems` are its errors and warnings. */
export async function visitRecipe(page, recipe, styled = recipe, project = root) {
  const code = (language, text = recipe) => blocksOf(text, language).join('');
  const scripts = Object.entries(SCRIPTS).map(([language, wrap]) => code(language) && `${wrap(code(language))};`);
  const watch =
    'window.problems = []; onerror = console.error = console.warn = (...words) => problems.push(words.join());';
  site.pages.set('/recipe.js', {
    html: watch + bundle(scripts.join(''), project),
    headers: { 'cache-control': 'no-store' },
  });
  const rendered =
    code('mjs') && execFileSync(process.execPath, ['--input-type=module', '-e', code('mjs')], { cwd: root });
  const policy = /`Content-Security-Policy: (.*?)`/.exec(recipe)?.[1];
  site.pages.set('/recipe.html', {
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Recipe</title>
      <style>${await stylesOf(code('css', styled), code('html') + code('jsx'))}</style>
      ${rendered}<body>${code('html').replace("'/springfit/", "'/") || '<div id="app"></div>'}<script src="/recipe.js"></script>`,
    headers: { 'cache-control': 'no-store', ...(policy && { 'content-security-policy': policy }) },
  });
  await page.driver.get(`${site.url}/recipe.html`);
}
