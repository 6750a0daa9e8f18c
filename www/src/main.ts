import { SpringError } from 'springfit';
import { createCodePanel } from './code.js';
import { createControls } from './controls.js';
import { copyOnClick, find } from './dom.js';
import { showFigures } from './figures.js';
import { createGraph } from './graph.js';
import { FIRST_OPTIONS, linkTo, type Options, readLink, solve, writeLink } from './model.js';
import { createPresets } from './presets.js';
import { createPreviews } from './previews.js';
import { fieldsOf, tidy, translate } from './vocabulary.js';

/** What the user has asked for, which may be wrong, and the last spring that was right. */
let options = readLink();
let model = solve(FIRST_OPTIONS);

const showControls = createControls({
  edit: (name, text) => update(tidy({ ...fieldsOf(options, model), [name]: text })),
  reword(change) {
    const translated = translate(model, change);
    update(translated.options, translated.note);
  },
});

const views = [
  createGraph((overshoot) => {
    const translated = translate(model, { shape: 'overshoot' });
    update({ ...translated.options, overshoot: String(overshoot) }, translated.note);
  }),
  createPresets((preset) => update({ preset })),
  createPreviews(),
  createCodePanel(),
  showFigures,
];

function update(next: Options, note = ''): void {
  options = next;
  let mistake: SpringError | undefined;
  try {
    model = solve(options);
    writeLink(options);
  } catch (error) {
    if (!(error instanceof SpringError)) throw error;
    mistake = error;
  }
  showControls(options, model, mistake);
  find('#note').textContent = note;
  for (const show of views) show(model);
}

copyOnClick(find('#share'), () => linkTo(model.options));
update(options);
