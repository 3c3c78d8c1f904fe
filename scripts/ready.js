// Lets any command be the first on a fresh clone, from any folder: installs and builds when that is due.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const BUILD_STAMP = 'dist/.built';

const at = (path) => join(CHECKOUT, path);
const changedAt = (path) => (existsSync(at(path)) ? statSync(at(path)).mtimeMs : 0);

function npm(command) {
  // Output goes to stderr so that `--json` results stay clean.
  const { status } = spawnSync(`npm ${command}`, { cwd: CHECKOUT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
}

const pathsIn = (folder) => readdirSync(at(folder), { recursive: true }).map((path) => join(folder, path));
const sources = ['tsconfig.json', 'package-lock.json', ...['pipeline', 'scripts/build'].flatMap(pathsIn)];
if (changedAt(BUILD_STAMP) < Math.max(...sources.map(changedAt))) {
  rmSync(at('dist'), { recursive: true, force: true });
  npm('run -s prepare');
  writeFileSync(at(BUILD_STAMP), '');
}
