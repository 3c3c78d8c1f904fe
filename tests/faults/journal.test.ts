import fs, { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Journal } from '../../pipeline/run/store/journal.js';
import { tempFolder } from '../support/cli.js';

const SEEDED = { seed: 20260716 };
const schema = z.strictObject({ text: z.string() });
const open = (file) => new Journal(file, schema);

const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\r\n', '"}\n', '\u2028', '₹ मेरा'));
const batch = fc.array(fc.record({ text }, { noNullPrototype: true }), { minLength: 1, maxLength: 4 });
const batches = fc.array(batch, { minLength: 1, maxLength: 4 });

/** Returns the file, and its size after each batch. */
function written(all) {
  const file = join(tempFolder(), 'journal.jsonl');
  const journal = open(file);
  return { file, ends: all.map((records) => journal.append(records) && statSync(file).size) };
}

describe('a journal', () => {
  it('reads the same with a field put off, whatever its lines hold and however they are laid out', () => {
    const wide = z.strictObject({ id: z.string(), bulk: z.array(z.unknown()), last: z.string() });
    const tricky = fc.oneof(text, fc.constantFrom(',"bulk":', ',"last":'));
    const record = fc.tuple(tricky, tricky).map(([a, b]) => ({ id: a, bulk: [{ id: a, bulk: b, last: a }], last: b }));
    const layouts = fc.constantFrom(
      (one) => one,
      ({ id, bulk, last }) => ({ last, id, bulk }),
      ({ id, bulk, last }) => ({ id, last, bulk }),
    );
    fc.assert(
      fc.property(fc.array(record), layouts, (records, layout) => {
        const file = join(tempFolder(), 'journal.jsonl');
        writeFileSync(file, records.map((one) => `${JSON.stringify(layout(one))}\r\n`).join(''));
        const bulk = { field: 'bulk', next: 'last', empty: '[]' };
        expect(new Journal(file, wide, { bulk }).records).toEqual(records);
      }),
      SEEDED,
    );
  });

  it('cut at any byte, keeps just the batches that were whole, and takes more', () => {
    fc.assert(
      fc.property(batches, fc.nat(), batch, (all, cutAt, later) => {
        const { file, ends } = written(all);
        const size = cutAt % (ends.at(-1) + 1);
        truncateSync(file, size);
        // A batch that lacks only its newline is whole.
        const whole = all.filter((_, at) => ends[at] - 1 <= size).flat();
        const journal = open(file);
        expect(journal.records).toEqual(whole);
        journal.append(later);
        expect(open(file).records).toEqual([...whole, ...later]);
      }),
      SEEDED,
    );
  });

  it('reads the same after an editor adds a byte-order mark, CRLF and blank lines and drops the last newline', () => {
    fc.assert(
      fc.property(batches, batch, (all, later) => {
        const { file } = written(all);
        writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').slice(0, -1).replaceAll('\n', '\r\n\r\n')}`);
        open(file).append(later);
        expect(open(file).records).toEqual([...all.flat(), ...later]);
      }),
      SEEDED,
    );
  });

  it('drops the zeros that a power cut can leave at the end, but not until it writes', () => {
    const { file, ends } = written([[{ text: 'a' }]]);
    appendFileSync(file, Buffer.alloc(100));
    const journal = open(file);
    expect(statSync(file).size).toBe(ends[0] + 100);
    journal.append([{ text: 'b' }]);
    expect(readFileSync(file, 'utf8')).toBe('{"text":"a"}\n{"text":"b"}\n');
  });

  it('names a damaged line that is not a torn tail, rather than drop what follows', () => {
    const { file } = written([[{ text: 'a' }]]);
    appendFileSync(file, '{"text": oops}\n{"text":"c"}\n');
    expect(() => open(file)).toThrow(`${file}:2: not valid JSON`);
  });

  it('does not write over what another writer added', () => {
    const { file } = written([[{ text: 'a' }]]);
    const [one, other] = [open(file), open(file)];
    other.append([{ text: 'b' }]);
    expect(() => one.append([{ text: 'c' }])).toThrow('was changed by something else');
    expect(open(file).records).toEqual([{ text: 'a' }, { text: 'b' }]);
  });
});

it('writes over a torn tail where, as on Windows, a descriptor for appending cannot truncate', () => {
  const { file } = written([[{ text: 'kept' }]]);
  appendFileSync(file, '{"text":"to');
  const { openSync, ftruncateSync } = fs;
  const flags = new Map();
  fs.openSync = (path, flag, ...rest) => {
    const descriptor = openSync(path, flag, ...rest);
    flags.set(descriptor, flag);
    return descriptor;
  };
  fs.ftruncateSync = (descriptor, size) => {
    if (flags.get(descriptor) === 'a') throw Object.assign(new Error('not permitted'), { code: 'EPERM' });
    ftruncateSync(descriptor, size);
  };
  syncBuiltinESMExports();
  try {
    open(file).append([{ text: 'added' }]);
  } finally {
    Object.assign(fs, { openSync, ftruncateSync });
    syncBuiltinESMExports();
  }
  expect(open(file).records).toEqual([{ text: 'kept' }, { text: 'added' }]);
});
