// `springfit tokens`: writes a project's names in one format, checks that file, or keeps it up to date.
import { existsSync, watchFile } from 'node:fs';
import { FILE_NAME, findFile, readText } from '../../config/file.js';
import { settingsLoader } from '../../config/settings.js';
import { withTools } from '../../engine/tools.js';
import { checkFlags, choose, type Flags, UsageError } from '../flags.js';
import { attempt, checkOut, fail, write } from '../output.js';
import { TOKEN_FORMATS } from './formats.js';
import { tokensOf } from './token.js';

/** Polling also sees a file that an editor has replaced, on any file system. */
const WATCH_MS = 200;

function readPrefix(prefix: string | undefined): string {
  if (!prefix) return '';
  withTools((tools) => tools.checkName(prefix));
  return /[-_]$/.test(prefix) ? prefix : `${prefix}-`;
}

/** A checkout on Windows may have changed the line ends. */
const holds = (file: string, text: string): boolean =>
  existsSync(file) && readText(file).replaceAll('\r\n', '\n') === text;

export function writeTokens(flags: Flags): void {
  checkFlags(flags, ['format', 'out', 'config', 'prefix', 'check', 'watch']);
  const { own } = flags;
  const [format, prefix] = [choose(TOKEN_FORMATS, own.get('format') ?? 'css'), readPrefix(own.get('prefix'))];
  const [config, out] = [own.get('config') ?? findFile(process.cwd()), own.get('out')];
  const [mode, other] = ['check', 'watch'].filter((flag) => own.has(flag));
  if (other) throw new UsageError('--check and --watch do not go together. Keep one.');
  if (mode && out === undefined) throw new UsageError(`--${mode} needs --out, which names the file.`);

  checkOut(out, config);

  const run = (): void => {
    const settings = settingsLoader()(config);
    if (settings.names.length === 0)
      throw new UsageError(
        `There are no names to write. Put them in ${FILE_NAME}, as in { "springs": { "press": "nudge" } }.`,
      );
    const text = `${format(tokensOf(settings.names, prefix), settings).join('\n')}\n`;
    if (!mode) write(text, out);
    else if (holds(out as string, text)) return;
    else if (mode === 'check') fail(`${out} is out of date. Run this again without --check.`, 1);
    else if (write(text, out)) console.error(`springfit: wrote ${out}`);
  };
  if (mode !== 'watch' || !config) return void run();
  // A half-saved file gives a message, and leaves the last tokens in place.
  watchFile(config, { interval: WATCH_MS }, () => attempt(run));
  attempt(run);
}
