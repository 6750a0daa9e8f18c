import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { command } from './command.mjs';
import { emptyProject } from './install.mjs';

export const CONFIG = 'springfit.config.json';

/** Writes the files into a new project, and imports them. */
export function imported(files, flags = [], sources = Object.keys(files).filter((name) => name !== CONFIG)) {
  const { folder, write } = emptyProject();
  for (const [name, text] of Object.entries(files)) write(name, text);
  const run = (line) => command(line, { cwd: folder });
  const result = run(['import', ...sources, ...flags]);
  if (result.status === 0 && !flags.includes('--write')) write(CONFIG, result.stdout);
  const config = () => (existsSync(join(folder, CONFIG)) ? readFileSync(join(folder, CONFIG), 'utf8') : undefined);
  /** What each name plays as. */
  const timings = () =>
    Object.fromEntries(
      Object.entries(JSON.parse(run('tokens --format dtcg').stdout)).map(([name, { $extensions }]) => [
        name,
        $extensions.springfit,
      ]),
    );
  return { ...result, folder, run, config, timings };
}
