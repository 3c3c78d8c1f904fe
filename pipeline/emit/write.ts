import { existsSync, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chunk } from 'es-toolkit/array';
import { InputError } from '../support/errors.js';
import { type Content, writeNewFileBehind } from '../support/pieces.js';
import type { Files } from './dataset.js';
import { retire, userFileInTheWay } from './user-files.js';

/** A knowledge base may have more documents than a process may have open files. */
const MOST_OPEN = 64;

/** All in one folder, since only there is a rename sure to be whole. */
const foldersOf = (out: string) => ({
  current: join(out, 'dataset'),
  next: join(out, '.taubank-next'),
  previous: join(out, '.taubank-previous'),
});

/** Replaces `<out>/dataset` whole or not at all, and returns its path. */
export async function writeDataset(out: string, files: Files): Promise<string> {
  const { current, next, previous } = foldersOf(out);
  recoverDataset(out);
  if (lstatSync(current, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(
      `${current} is a file or a link, and taubank needs a folder there. Move it, or choose another --out.`,
    );
  }
  try {
    for (const some of chunk(Object.entries(files), MOST_OPEN)) await writeAll(next, some);
    if (existsSync(current)) {
      const userFile = userFileInTheWay(current, next);
      if (userFile) {
        throw new InputError(
          `${userFile} was not written by taubank and is in the way. Move it, or choose another --out.`,
        );
      }
      renameSync(current, previous);
    }
    renameSync(next, current);
  } finally {
    recoverDataset(out);
  }
  return current;
}

/** Makes each file while the disk takes the earlier ones. */
async function writeAll(folder: string, files: [path: string, Content][]): Promise<void> {
  const writes = files.map(async ([path, content]) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    await writeNewFileBehind(join(folder, path), content);
  });
  // Even after a failure, since Windows cannot remove a file that is open.
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Finishes or takes back a write that ended at any point. */
export function recoverDataset(out: string): void {
  const { current, next, previous } = foldersOf(out);
  rmSync(next, { recursive: true, force: true });
  if (!existsSync(previous)) return;
  if (existsSync(current)) retire(previous, current);
  else renameSync(previous, current);
}
