import { copyOnClick, find } from './dom.js';
import { createEditor } from './state/editor.js';
import { createCodePanel } from './views/code.js';
import { createControls } from './views/controls.js';
import { showFigures } from './views/figures.js';
import { createGraph } from './views/graph.js';
import { createMessages } from './views/messages.js';
import { createPad } from './views/pad.js';
import { createPasted } from './views/pasted.js';
import { createPresets } from './views/presets.js';
import { createPreviews } from './views/previews.js';
import { createReversal } from './views/reversal.js';
import { createSheet } from './views/sheet.js';
import { createShuffle } from './views/shuffle.js';
import { createTabs } from './views/tabs.js';
import { createToolbar } from './views/toolbar.js';

const editor = createEditor();
for (const show of [
  createToolbar(editor),
  createControls(editor),
  createPasted(editor),
  createPresets(editor),
  createGraph(editor),
  showFigures,
  createPreviews(),
  createSheet(editor),
  createReversal(),
  createCodePanel(),
  createMessages(),
]) {
  editor.watch(show);
}
createPad(editor);
createShuffle(editor);
createTabs(editor);
copyOnClick(find('#share'), editor.link);
