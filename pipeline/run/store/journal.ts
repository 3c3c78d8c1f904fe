import { closeSync, existsSync, fdatasyncSync, fstatSync, openSync, truncateSync } from 'node:fs';
import { memoize } from 'es-toolkit/function';
import type { z } from 'zod';
import { InputError } from '../../support/errors.js';
import { isObject } from '../../support/json.js';
import { parseJson } from '../../support/json-file.js';
import { type Content, chunksOf, linesOf, writeContent } from '../../support/pieces.js';
import { compiled, validated } from '../../support/problems.js';

const NEWLINE = 0x0a;

interface Handling<T> {
  /** Gives a record that has been read in a form that takes less memory. */
  compact?(record: T): T;
  /** Gives a new record as it will read back. By default, the schema does. */
  asStored?(record: T): T;
  /** Knows a record from elsewhere to have been written whole, wherever a merge has put its line. */
  isAttested?(record: T): boolean;
  /** A field that is parsed only when it is asked for. */
  bulk?: Bulk<T>;
}

/** `next` is the field that follows it in a line, and `empty` a value that the schema takes for it. */
interface Bulk<T> {
  field: keyof T & string;
  next: keyof T & string;
  empty: 'null' | '[]';
}

interface Row<T> {
  record: T;
  more: boolean;
}

/**
 * An append-only JSON Lines file. The records of one `append` count all together or not at all: each but the last
 * carries `"more": true`, so a reader knows a tail that a crash cut short. The next `append` writes over such a tail.
 */
export class Journal<T extends object> {
  readonly records: T[] = [];
  readonly #schema: z.ZodType<T>;
  /** The file's size when last seen, and how much of that holds whole batches. */
  #bytes = 0;
  #completeBytes = 0;
  #lacksNewline = false;

  constructor(
    private readonly file: string,
    schema: z.ZodType<T>,
    private readonly handling: Handling<T> = {},
  ) {
    this.#schema = compiled(schema);
    if (existsSync(file)) this.#read();
  }

  /** Returns the records as they will read back, once they are on disk. */
  append(batch: readonly T[]): T[] {
    if (batch.length === 0) return [];
    const records = batch.map((record) => this.handling.asStored?.(record) ?? this.#schema.parse(record));
    this.#write(batchLines(records, this.#lacksNewline));
    this.#lacksNewline = false;
    for (const record of records) this.records.push(record);
    return records;
  }

  #write(lines: Content): void {
    const descriptor = openSync(this.file, 'a');
    try {
      if (fstatSync(descriptor).size !== this.#bytes) {
        throw new InputError(`${this.file} was changed by something else meanwhile. Run the command again.`);
      }
      try {
        // By name: Windows refuses to truncate through a descriptor that was opened for appending.
        if (this.#completeBytes < this.#bytes) truncateSync(this.file, this.#completeBytes);
        writeContent(descriptor, lines);
        fdatasyncSync(descriptor);
      } finally {
        this.#bytes = fstatSync(descriptor).size;
      }
      this.#completeBytes = this.#bytes;
    } finally {
      closeSync(descriptor);
    }
  }

  #read(): void {
    let [completeRecords, line] = [0, 0];
    for (const bytes of linesOf(chunksOf(this.file))) {
      line++;
      this.#bytes += bytes.length;
      const hasNewline = bytes.at(-1) === NEWLINE;
      if (!hasNewline && textOf(bytes) !== '' && !isJson(textOf(bytes))) break;
      const row = this.#skim(bytes, line) ?? this.#parse(textOf(bytes), line);
      if (!row) continue;
      this.records.push(row.record);
      if (row.more && !this.handling.isAttested?.(row.record)) continue;
      completeRecords = this.records.length;
      this.#completeBytes = this.#bytes;
      this.#lacksNewline = !hasNewline;
    }
    this.records.length = completeRecords;
  }

  #parse(text: string, line: number): Row<T> | undefined {
    if (text === '') return undefined;
    const row = parseJson(text, this.file, line);
    const { more, ...fields } = isObject(row) ? row : { more: false };
    const record = validated(this.#schema, fields, `${this.file}:${line}`);
    return { record: this.handling.compact?.(record) ?? record, more: more === true };
  }

  /** Undefined for a line that is not laid out as `append` writes it. */
  #skim(bytes: Buffer, line: number): Row<T> | undefined {
    const { bulk } = this.handling;
    if (!bulk) return undefined;
    const key = `,"${bulk.field}":`;
    const [start, end] = [bytes.indexOf(key), bytes.lastIndexOf(`,"${bulk.next}":`)];
    if (start < 0 || end < start) return undefined;
    const rest = `${bytes.toString('utf8', 0, start)}${key}${bulk.empty}${bytes.toString('utf8', end)}`;
    const row = isJson(rest) ? this.#parse(rest, line) : undefined;
    if (!row) return undefined;
    const get = memoize(() => this.#parse(textOf(bytes), line)?.record[bulk.field]);
    return { ...row, record: Object.defineProperty(row.record, bulk.field, { get }) };
  }
}

/** Trimming also drops the carriage returns and the byte-order mark that an editor or git may have added. */
const textOf = (bytes: Buffer) => bytes.toString().trim();

function* batchLines(records: readonly object[], needsNewline: boolean): Generator<string> {
  if (needsNewline) yield '\n';
  for (const [at, record] of records.entries()) {
    yield `${JSON.stringify(at < records.length - 1 ? { ...record, more: true } : record)}\n`;
  }
}

function isJson(text: string): boolean {
  try {
    return isObject(JSON.parse(text));
  } catch {
    return false;
  }
}
