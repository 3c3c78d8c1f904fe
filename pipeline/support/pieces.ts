import { createHash } from 'node:crypto';
import { closeSync, fsync, fsyncSync, openSync, readSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { MEGABYTE } from './files.js';

// Files of any size, for code that cannot wait: `text-stream.ts` is for code that can.

export type Piece = string | Buffer;

/** What a file holds. A large one is made a piece at a time, and anew whenever it is gone through. */
export type Content = string | Iterable<Piece>;

export function inPieces(make: () => Iterator<Piece>): Iterable<Piece> {
  return { [Symbol.iterator]: make };
}

export function piecesOf(content: Content): Iterable<Piece> {
  return typeof content === 'string' ? [content] : content;
}

export function eachAs<T>(items: readonly T[], toPiece: (item: T) => Piece): Iterable<Piece> {
  return inPieces(function* () {
    for (const item of items) yield toPiece(item);
  });
}

export function digestOf(content: Content): string {
  const hash = createHash('sha256');
  for (const piece of piecesOf(content)) hash.update(piece);
  return hash.digest('hex');
}

/** Content that is hashed as it is written, so that it need not be made twice. */
export class Digested implements Iterable<Piece> {
  #digest: string | undefined;

  constructor(private readonly content: Content) {}

  get digest(): string {
    return this.#digest ?? digestOf(this.content);
  }

  *[Symbol.iterator](): Generator<Buffer> {
    const hash = createHash('sha256');
    for (const bytes of gathered(this.content)) {
      hash.update(bytes);
      yield bytes;
    }
    this.#digest = hash.digest('hex');
  }
}

const WORTH_A_WRITE = 128 * 1024;
const MOST_BYTES_PER_UNIT = 3;

/** Small pieces, joined. Each buffer is written over by the next, so it must be used at once. */
function* gathered(content: Content): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(WORTH_A_WRITE * 2);
  let size = 0;
  for (const piece of piecesOf(content)) {
    const isText = typeof piece === 'string';
    const isLarge = piece.length * (isText ? MOST_BYTES_PER_UNIT : 1) >= WORTH_A_WRITE;
    if (!isLarge) size += isText ? buffer.write(piece, size) : piece.copy(buffer, size);
    if (size >= (isLarge ? 1 : WORTH_A_WRITE)) {
      yield buffer.subarray(0, size);
      size = 0;
    }
    if (isLarge) yield isText ? Buffer.from(piece) : piece;
  }
  if (size > 0) yield buffer.subarray(0, size);
}

export function writeContent(descriptor: number, content: Content): void {
  for (const bytes of gathered(content)) writeFileSync(descriptor, bytes);
}

/** Returns once it is on disk. */
export function writeNewFile(file: string, content: Content): void {
  const descriptor = openSync(file, 'wx');
  try {
    writeContent(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes it at once, and lets the caller go on while the disk catches up. */
export async function writeNewFileBehind(file: string, content: Content): Promise<void> {
  const descriptor = openSync(file, 'wx');
  try {
    writeContent(descriptor, content);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function* chunksOf(file: string, change = (bytes: Buffer) => bytes): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(MEGABYTE / 4);
      const size = readSync(descriptor, buffer);
      if (size === 0) return;
      yield change(buffer.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Each line with its ending, and as bytes, so that a journal can tell to the byte where it was cut short. */
export function* linesOf(chunks: Iterable<Buffer>): Generator<Buffer> {
  let begun: Buffer[] = [];
  for (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf('\n') + 1; end > 0; start = end, end = chunk.indexOf('\n', end) + 1) {
      const rest = chunk.subarray(start, end);
      yield begun.length > 0 ? Buffer.concat([...begun, rest]) : rest;
      begun = [];
    }
    if (start < chunk.length) begun.push(chunk.subarray(start));
  }
  if (begun.length > 0) yield Buffer.concat(begun);
}
