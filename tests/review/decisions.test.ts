import fs, {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DecisionFolder } from '../../pipeline/run/reviews/decision-folder.js';
import { wilsonInterval } from '../../pipeline/support/statistics.js';
import { tempFolder } from '../support/cli.js';

const decision = (second, rest = {}) => ({
  version: 1,
  reviewer: 'reviewer-a',
  time: `2026-01-01T00:00:0${second}.000Z`,
  task_id: 'task',
  content: 'abc',
  sampled: true,
  action: 'reject',
  reason: 'राशि ₹500 गलत है {}',
  ...rest,
});

function folderWithTwo() {
  const folder = new DecisionFolder(tempFolder());
  folder.append(decision(1));
  folder.append(decision(2));
  const file = join(folder.path, 'reviewer-a.jsonl');
  return { folder, file, text: readFileSync(file, 'utf8') };
}

describe('a decisions file', () => {
  it.each([
    ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['blank lines and no last newline', (text) => `\n${text.replace('\n', '\n\n').trimEnd()}`],
  ])('saved again with %s reads the same and can be added to', (_, resave) => {
    const { folder, file, text } = folderWithTwo();
    writeFileSync(file, resave(text));
    expect(folder.read()).toEqual([decision(1), decision(2)]);
    folder.append(decision(3));
    expect(folder.read()).toEqual([decision(1), decision(2), decision(3)]);
    expect(new DecisionFolder(dirname(folder.path)).read()).toEqual(folder.read());
  });

  it.each([
    ['just now', 0],
    ['a minute ago', 60_000],
  ])('written %s is taken in again only when its bytes change, even if its size does not', (_, age) => {
    const { folder, file, text } = folderWithTwo();
    vi.setSystemTime(Date.now() + age);
    onTestFinished(() => void vi.useRealTimers());
    expect(folder.read()).toBe(folder.read());
    writeFileSync(file, text.replace('"abc"', '"xyz"'));
    // The file system's clock is not the mocked one.
    if (age > 0) utimesSync(file, new Date(), new Date());
    expect(folder.read()).toEqual([decision(1, { content: 'xyz' }), decision(2)]);
  });

  it('is not read again for what this sitting adds to it', () => {
    const { folder } = folderWithTwo();
    const read = vi.spyOn(fs, 'readFileSync');
    syncBuiltinESMExports();
    onTestFinished(() => {
      read.mockRestore();
      syncBuiltinESMExports();
    });
    folder.read();
    for (const second of [3, 4, 5]) {
      folder.append(decision(second));
      expect(folder.read().at(-1)).toEqual(decision(second));
    }
    expect(read).toHaveBeenCalledOnce();
  });

  it.each([
    ['a whole line', (line) => `${line}\n`, [1, 2, 3, 4, 5]],
    ['half a line', (line) => line.slice(0, 40), [1, 2, 3, 5]],
  ])('loses nothing if a second sitting of its reviewer adds %s', (_, written, seconds) => {
    const { folder, file } = folderWithTwo();
    folder.read();
    folder.append(decision(3));
    appendFileSync(file, written(JSON.stringify(decision(4))));
    folder.append(decision(5));
    for (const reader of [folder, new DecisionFolder(dirname(folder.path))])
      expect(reader.read()).toEqual(seconds.map((second) => decision(second)));
  });

  it('counts once under any name, however many copies there are', () => {
    const { folder, file } = folderWithTwo();
    const other = new DecisionFolder(tempFolder());
    mkdirSync(other.path);
    for (const name of ['from mail (1).jsonl', 'decisions.txt', 'no-extension']) {
      copyFileSync(file, join(other.path, name));
      expect(other.read()).toEqual(folder.read());
    }
  });

  it('loses only its last line when that is cut at any byte', () => {
    const { folder, file, text } = folderWithTwo();
    const bytes = Buffer.from(text);
    for (let end = bytes.indexOf('\n') + 1; end < bytes.length - 1; end++) {
      writeFileSync(file, bytes.subarray(0, end));
      expect(folder.read()).toEqual([decision(1)]);
    }
    folder.append(decision(3));
    expect(folder.read()).toEqual([decision(1), decision(3)]);
  });

  it.each([
    ['damage', '{"version":1,,}', /reviewer-a\.jsonl:3: not valid JSON/],
    ['a later version', JSON.stringify(decision(3, { version: 2 })), /jsonl:3: .*Upgrade taubank/],
    ['a rejection without a reason', JSON.stringify(decision(3, { reason: undefined })), /jsonl:3: reason: is missing/],
    ['an unknown action', JSON.stringify(decision(3, { action: 'rejct' })), /jsonl:3: action: /],
  ])('is refused, with the line, for %s', (_, line, message) => {
    const { folder, file } = folderWithTwo();
    appendFileSync(file, `${line}\n`);
    expect(() => folder.read()).toThrow(message);
  });

  it.each(['../up', 'a/b', 'a\\b', '.hidden', '', 'a\nb', 'x'.repeat(300)])('is never named %j', (reviewer) => {
    const run = tempFolder();
    expect(() => new DecisionFolder(run).append(decision(1, { reviewer }))).toThrow(/cannot be a reviewer's name/);
    expect(readdirSync(run)).toEqual([]);
  });
});

describe('the Wilson interval', () => {
  it.each([
    [0, 10, 0, 0.2775],
    [5, 10, 0.2366, 0.7634],
    [3, 100, 0.0103, 0.0845],
    [10, 10, 0.7225, 1],
    [0, 0, 0, 1],
  ])('for %i of %i runs from %f to %f', (hits, trials, low, high) => {
    expect(wilsonInterval(hits, trials)).toEqual({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
  });
});
