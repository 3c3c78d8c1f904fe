import { isDeepStrictEqual } from 'node:util';
import { memoize, once } from 'es-toolkit/function';
import { mapValues } from 'es-toolkit/object';
import { z } from 'zod';
import { type Folder, packagePath } from '../../support/files.js';
import { fingerprint } from '../../support/hash.js';
import { readJson } from '../../support/json-file.js';

/**
 * A built-in folder as the release that made a run shipped it, by path. Null stands for a file that the user had
 * edited or deleted, whose shipped text is therefore unknown.
 */
export const pinSchema = z.record(z.string(), z.string().nullable());
export type Pin = z.infer<typeof pinSchema>;

export const SHIPPED_FILE = 'shipped.json';

/** The hash of each input that this release ships. A file that differs from it is the user's edit. */
const shipped = once(() =>
  readJson(packagePath(SHIPPED_FILE), z.object({ files: z.record(z.string(), z.record(z.string(), z.string())) })),
);

/** Remembered, because a run asks several times about each file. */
const hashOfText = memoize((text: string) => fingerprint(text));
export const hashOfInput = (text: string | undefined) => (text === undefined ? undefined : hashOfText(text));

/** This release's tests have checked such a text, so a run need not. */
export function isShipped(name: string, text: string): boolean {
  return Object.values(shipped().files[name] ?? {}).includes(hashOfText(text));
}

export function isShippedWhole(name: string, { files }: Folder): boolean {
  return isDeepStrictEqual(mapValues(files, hashOfInput), shipped().files[name]);
}

/** The pinned files with the user's own edits laid over them. Without a pin, the folder as it is becomes the pin. */
export function underPin(name: string, present: Folder, earlier?: Pin): { folder: Folder; pin: Pin } {
  const hashes = shipped().files[name] ?? {};
  const isEdited = (path: string) => hashOfInput(present.files[path]) !== hashes[path];
  const asShipped = (path: string) => (isEdited(path) ? null : (present.files[path] ?? null));
  const pin = Object.fromEntries(
    Object.keys(earlier ?? hashes).map((path) => [path, earlier?.[path] ?? asShipped(path)]),
  );
  const files = Object.keys({ ...pin, ...present.files })
    .sort()
    .flatMap((path) => {
      const text = isEdited(path) ? present.files[path] : pin[path];
      return text == null ? [] : [[path, text]];
    });
  return { folder: { folder: present.folder, files: Object.fromEntries(files) }, pin };
}

/** For a run that stored its inputs without saying which were the release's. */
export function pinOfStored(name: string, stored: Folder, present: Folder): Pin {
  const hashes = shipped().files[name] ?? {};
  const isUsers = (path: string, text: string) => text === present.files[path] && hashOfInput(text) !== hashes[path];
  return Object.fromEntries(
    Object.entries(stored.files)
      .filter(([path]) => path in hashes)
      .map(([path, text]) => [path, isUsers(path, text) ? null : text]),
  );
}

/** This release ships something else than the pin holds. */
export function isOutdated(name: string, pin: Pin): boolean {
  const hashes = shipped().files[name] ?? {};
  return Object.keys({ ...pin, ...hashes }).some(
    (path) => pin[path] !== null && hashOfInput(pin[path]) !== hashes[path],
  );
}
