import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { Size } from '../pipeline/review/store.js';
import { packagePath } from '../pipeline/support/files.js';
import { preloading } from './command.js';

const CLI = packagePath('dist/cli/main.js');

/** Has the command take its pipes for a terminal, so that the figures need no other program. */
const asTerminal = (size: Size) =>
  preloading(`Object.assign(process.stdout, ${JSON.stringify(size)}, { isTTY: true });
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });`);

/** Tells a slow disk from a slow app. */
const TIMING_FLUSHES = preloading(`import fs from 'node:fs';
const { fsyncSync } = fs;
const flushes = [];
fs.fsyncSync = (file) => {
  const start = performance.now();
  fsyncSync(file);
  flushes.push(performance.now() - start);
};
process.on('exit', () => fs.writeFileSync('flushes.json', JSON.stringify(flushes)));`);

/** Stands in for a person in `$EDITOR`. */
const EDITOR = `import { readFileSync, writeFileSync } from 'node:fs';
const file = process.argv[2];
writeFileSync(file, readFileSync(file, 'utf8').replace(/^purpose: .*/m, 'purpose: Edited.'));`;

interface Plan {
  out: string;
  flags: string[];
  size: Size;
  keys: number;
  /** Milliseconds between keys, whatever is on screen. With 0, each comes as soon as its task is shown. */
  interval: number;
}

/** Milliseconds. The first counts from the start of the process. */
export interface Waits {
  firstTask: number;
  accepts: number[];
  /** The disk's part in each of those. */
  flushes: number[];
  firstEdit: number;
}

/** Opens the review app, accepts `keys` tasks and edits one. */
export async function sit({ out, flags, size, keys, interval }: Plan): Promise<Waits> {
  writeFileSync(join(out, 'editor.mjs'), EDITOR);
  const start = performance.now();
  const app = spawn(process.execPath, [...asTerminal(size), ...TIMING_FLUSHES, CLI, 'review', '--out', out, ...flags], {
    cwd: out,
    env: { ...process.env, FORCE_COLOR: '1', EDITOR: `"${process.execPath}" editor.mjs` },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  /** When the first task, and each after it, was reached. */
  const reached: number[] = [];
  let first: number | undefined;
  let isEdited = false;
  app.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const now = performance.now();
    const text = stripVTControlCharacters(chunk);
    for (const [, place] of text.matchAll(/ (\d+)\/\d+ · \d+ judged/g)) {
      first ??= Number(place);
      while (reached.length <= Number(place) - first) reached.push(now);
    }
    isEdited ||= text.includes('Edited, ');
  });
  const ended = new AbortController();
  const closed = once(app, 'close').finally(() => ended.abort('the review app ended too soon'));
  const until = async (isDone: () => boolean) => {
    while (!isDone()) await once(app.stdout, 'data', { signal: ended.signal });
  };
  const press = (key: string) => {
    const now = performance.now();
    app.stdin.write(key);
    return now;
  };

  await until(() => reached.length > 0);
  const pressed: number[] = [];
  while (pressed.length < keys) {
    pressed.push(press('a'));
    await (interval > 0 ? sleep(interval) : until(() => reached.length > pressed.length));
  }
  await until(() => reached.length > keys);
  const editing = press('e');
  await until(() => isEdited);
  const firstEdit = performance.now() - editing;
  app.stdin.end('q');
  await closed;
  const since = (time: number, task: number) => (reached[task] as number) - time;
  const accepts = pressed.map((time, at) => since(time, at + 1));
  const flushes = JSON.parse(readFileSync(join(out, 'flushes.json'), 'utf8'));
  return { firstTask: since(start, 0), accepts, flushes, firstEdit };
}
