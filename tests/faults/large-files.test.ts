import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ShelvedBank } from '../../pipeline/bank/shelved.js';
import { settingsOf } from '../../pipeline/run/settings.js';
import { compactJudgement } from '../../pipeline/run/store/compact.js';
import { sha256 } from '../../pipeline/support/hash.js';
import { chunksOf, Digested, eachAs, linesOf, writeNewFile } from '../../pipeline/support/pieces.js';
import { Recurring } from '../../pipeline/support/recurring.js';
import { Shelf } from '../../pipeline/support/shelf.js';
import { tempFolder } from '../support/cli.js';

const SEEDED = { seed: 100 };

it('splits lines alike wherever the chunks end, even within a character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r', '₹'), maxLength: 30 });
  const splitsAlike = (text, size) => {
    const bytes = Buffer.from(text);
    const chunks = Array.from({ length: bytes.length }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
    expect([...linesOf(chunks)].map(String)).toEqual(text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  };
  fc.assert(fc.property(text, fc.integer({ min: 1, max: 9 }), splitsAlike), SEEDED);
});

it('makes a long file once, for both the disk and its hash', () => {
  const lines = Array.from({ length: 3000 }, (_, at) => `${'₹'.repeat(at % 200)}\n`);
  const made = [];
  const content = new Digested(eachAs(lines, (line) => made.push(line) && line));
  const file = join(tempFolder(), 'long');
  writeNewFile(file, content);
  expect(content.digest).toBe(sha256(readFileSync(file)));
  expect(made).toHaveLength(lines.length);
  expect([...linesOf(chunksOf(file))].map(String)).toEqual(lines);
});

it('writes texts and bytes of any size in order, and hashes just what it wrote', () => {
  const sizes = fc.constantFrom(0, 1, 20_000, 43_690, 43_691, 131_071, 131_072, 300_000);
  const piece = fc
    .tuple(fc.constantFrom('a', 'b', '₹', '😀'), sizes, fc.boolean())
    .map(([unit, size, asBytes]) => (asBytes ? Buffer.alloc(size, unit) : unit.repeat(size)));
  const folder = tempFolder();
  const writesAll = (pieces) => {
    const [content, file] = [new Digested(pieces), join(folder, randomUUID())];
    writeNewFile(file, content);
    const expected = sha256(Buffer.concat(pieces.map((one) => Buffer.from(one))));
    expect([sha256(readFileSync(file)), content.digest]).toEqual([expected, expected]);
  };
  fc.assert(fc.property(fc.array(piece), writesAll), { ...SEEDED, numRuns: 60 });
});

it('gives back what was shelved, from memory or from disk', () => {
  const givesBack = (texts, room) => {
    const shelf = new Shelf(room);
    const numbers = texts.map((text) => shelf.put(Buffer.from(text)));
    expect(numbers.toReversed().map((number) => String(shelf.get(number)))).toEqual(texts.toReversed());
  };
  fc.assert(fc.property(fc.array(fc.string()), fc.nat(40), givesBack), { ...SEEDED, numRuns: 30 });
});

it.each([
  [100, true],
  [3000, false],
])('a bank of %i customers keeps all that it has parsed: %s', (count, isKept) => {
  const bank = new ShelvedBank();
  const customers = Array.from({ length: count }, (_, age) => ({ profile: { age } }));
  for (const [at, customer] of customers.entries()) bank.add(`C${at}`, Buffer.from(JSON.stringify(customer)));
  const first = bank.customers.C0;
  expect(bank.customers.C0).toBe(first);
  expect(Object.values(bank.customers)).toEqual(customers);
  expect(bank.customers.C0 === first).toBe(isKept);
});

it('compacts a record without changing it, and holds a recurring measure once', () => {
  const recurring = new Recurring();
  const staysEqual = (json) => {
    expect(JSON.stringify(recurring.copyOf(json))).toBe(JSON.stringify(json));
  };
  fc.assert(fc.property(fc.jsonValue(), staysEqual), SEEDED);
  const measured = (value) => compactJudgement({ findings: [], measures: [{ name: 'calls', value }] }).measures[0];
  expect(measured(3)).toBe(measured(3));
  expect(measured(4)).toEqual({ name: 'calls', value: 4 });
});

it('allows a scale of 100, and no more', () => {
  expect(settingsOf({ scale: 100 }).scale).toBe(100);
  expect(() => settingsOf({ scale: 100.5 })).toThrow('scale: must be at most 100');
});
