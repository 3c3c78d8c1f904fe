import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, messageOf, systemCode } from './errors.js';

export const MEGABYTE = 1024 * 1024;
export const DEFAULT_MAX_BYTES = 400 * MEGABYTE;

/** A file or folder that ships with the package, such as `bank-seed`. */
export function packagePath(name: string): string {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url));
}

/** A file that cannot be had as text, with the parts of the message for a caller that lists mistakes by place. */
export class UnreadableFile extends InputError {
  constructor(
    file: string,
    readonly complaint: string,
    readonly line?: number,
  ) {
    super(`${file}${line === undefined ? '' : `:${line}:`} ${complaint}`);
  }
}

/** Reads a file that a person saved: UTF-8, or UTF-16 with its byte-order mark, and any line ending. */
export function readText(file: string, maxBytes = DEFAULT_MAX_BYTES): string {
  const bytes = readBytes(file, maxBytes);
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  // Sound UTF-16, which has zero bytes, may hold a replacement character of its own.
  const isGarbled = text.includes('\ufffd') && !isUtf8(bytes) && !bytes.includes(0);
  if (isGarbled || text.includes('\0')) throw notText(file, text);
  return text;
}

/** `text` is what a lenient decoder made of the file, from `firstLine` on. */
export function notText(file: string, text: string, firstLine = 1): UnreadableFile {
  const line = firstLine + text.slice(0, Math.max(text.search(/[\0\ufffd]/), 0)).split('\n').length - 1;
  return new UnreadableFile(file, 'this is not UTF-8 text. Save the file as UTF-8.', line);
}

/** The bytes as they were before git, or an editor, gave the lines Windows endings. We never write a carriage return. */
export function withoutReturns(bytes: Buffer): Buffer {
  return bytes.includes('\r') ? Buffer.from(bytes.toString('latin1').replaceAll('\r', ''), 'latin1') : bytes;
}

export function readBytes(file: string, maxBytes = DEFAULT_MAX_BYTES): Buffer {
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size > maxBytes) {
      throw new UnreadableFile(file, `has ${stats.size} bytes; the limit is ${maxBytes}. Split or shorten it.`);
    }
    return readFileSync(file);
  } catch (error) {
    throw unreadable(file, error);
  }
}

export function unreadable(file: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  if (systemCode(error) === 'EISDIR') return new UnreadableFile(file, 'is a folder. Name a file.');
  if (systemCode(error) === 'ENOENT') return new UnreadableFile(file, 'does not exist. Check the path.');
  return new UnreadableFile(file, `cannot be read (${messageOf(error)}). Check the path and its permissions.`);
}

/** The text of each file that `listFolder` finds, by its path. */
export function readFolder(folder: string, wanted: RegExp, maxBytes?: number): Record<string, string> {
  return Object.fromEntries(listFolder(folder, wanted).map((path) => [path, readText(join(folder, path), maxBytes)]));
}

/** The paths under a folder that match, in order. Hidden files are passed over. */
export function listFolder(folder: string, wanted: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder} is not a folder. Check the path.`);
  }
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => wanted.test(path) && !/(^|\/)\./.test(path))
    .sort();
}

/** The text of a folder's files, by their paths within it. `folder` is only for messages. */
export interface Folder {
  folder: string;
  files: Readonly<Record<string, string>>;
}

/** The folder at `path` inside another. */
export function within({ folder, files }: Folder, path: string): Folder {
  const inside = Object.entries(files).flatMap(([name, text]) =>
    name.startsWith(`${path}/`) ? [[name.slice(path.length + 1), text]] : [],
  );
  return { folder: join(folder, path), files: Object.fromEntries(inside) };
}

/** Whole or not at all. write-file-atomic will not do: it takes the short write of a filling disk for a whole one. */
export function replaceFile(file: string, content: string | Buffer, temporary = `${file}.${process.pid}.tmp`): void {
  try {
    writeFileSync(temporary, content, { flush: true });
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}
