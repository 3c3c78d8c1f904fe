import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from './files.js';
import { sha256 } from './hash.js';

/** A built-in file's content as written, or as a family that has passed its checks. */
type Form = 'yaml' | 'family';

export const PREPARSED_FOLDER = packagePath('dist/preparsed');

export const preparsedPath = (text: string, form: Form) => `${PREPARSED_FOLDER}/${sha256(text)}.${form}.json`;

/** The JSON that the build made of this very text, if it found no fault in it. */
export function preparsed(text: string, form: Form): string | undefined {
  const path = preparsedPath(text, form);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}
