// Builds a real Next app around the packed tarball.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.mjs';
import { installTarball } from './install.mjs';

/** Copies a package of the checkout and all that it needs. Turbopack does not follow a link out of a project. */
function copyPackage(name, folder) {
  const [from, to] = [root, folder].map((base) => join(base, 'node_modules', name));
  if (existsSync(to) || !existsSync(from)) return;
  cpSync(from, to, { recursive: true });
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(from, 'package.json'), 'utf8'));
  for (const other of Object.keys({ ...dependencies, ...optionalDependencies })) copyPackage(other, folder);
}

/** `files` maps paths to their text. The static site is in `out`. */
export function buildNextApp(files, packages = []) {
  const project = installTarball();
  for (const name of ['next', 'react', 'react-dom', ...packages]) copyPackage(name, project.folder);
  const all = {
    'next.config.mjs': "export default { output: 'export', trailingSlash: true };",
    'app/layout.jsx':
      'export default function Layout({ children }) { return <html lang="en"><body>{children}</body></html>; }',
    ...files,
  };
  for (const [path, text] of Object.entries(all)) project.write(path, text);
  project.run(process.execPath, 'node_modules/next/dist/bin/next', 'build');
  return { ...project, out: join(project.folder, 'out') };
}
