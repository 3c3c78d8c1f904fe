import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../pipeline/support/files.js';
import { median } from './median.js';

const CLI = packagePath('dist/cli/main.js');
const SCALE = '10';
const OPENINGS = 5;
const KEYS = 30;

/** Has the command take its pipes for an 80x24 terminal, so that the figures need no other program. */
const AS_TERMINAL = `data:text/javascript,${encodeURIComponent(`
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });`)}`;

/** Stands in for a person in `$EDITOR`. */
const EDITOR = `import { readFileSync, writeFileSync } from 'node:fs';
const file = process.argv[2];
writeFileSync(file, readFileSync(file, 'utf8').replace(/^purpose: .*/m, 'purpose: Edited.'));`;

/** Milliseconds. The first two count from the start of the process. */
interface Sitting {
  firstTask: number;
  firstKey: number;
  accepts: number[];
  firstEdit: number;
}

/** How long a reviewer waits, on a run of 10,000 drafts. */
export async function benchReview(): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), 'taubank-bench-'));
  try {
    for (const stage of ['draft', 'filter']) {
      await promisify(execFile)(process.execPath, [CLI, stage, '--out', out, '--scale', SCALE], { cwd: out });
    }
    writeFileSync(join(out, 'editor.mjs'), EDITOR);
    const drafts = readFileSync(join(out, 'run', 'drafts.jsonl'), 'utf8').split('\n').length - 1;
    const sittings: Sitting[] = [];
    for (let at = 0; at < OPENINGS; at++) sittings.push(await sit(out, `reviewer-${at}`));
    console.log(`Review: ${drafts.toLocaleString('en-US')} drafts (--scale ${SCALE}), medians of ${OPENINGS} sittings`);
    console.log(`  first task on screen        ${inSeconds(sittings.map(({ firstTask }) => firstTask))}`);
    console.log(`  first key answered          ${inSeconds(sittings.map(({ firstKey }) => firstKey))}`);
    console.log(`  accept, save, show the next ${median(sittings.flatMap(({ accepts }) => accepts)).toFixed(0)} ms`);
    console.log(`  first edit judged           ${inSeconds(sittings.map(({ firstEdit }) => firstEdit))}`);
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

function inSeconds(times: number[]): string {
  const seconds = (time: number) => (time / 1000).toFixed(2);
  return `${seconds(median(times))} s (slowest ${seconds(Math.max(...times))})`;
}

async function sit(out: string, reviewer: string): Promise<Sitting> {
  const start = performance.now();
  const app = spawn(process.execPath, ['--import', AS_TERMINAL, CLI, 'review', '--out', out, '--reviewer', reviewer], {
    cwd: out,
    env: { ...process.env, EDITOR: `"${process.execPath}" editor.mjs` },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const output = app.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  /** Presses `key`, and gives the time until `text` is on screen. */
  const waitFor = async (text: string, key = '', since = performance.now()) => {
    app.stdin.write(key);
    for (let seen = ''; !seen.includes(text); ) {
      const { value, done } = await output.next();
      if (done) throw new Error(`the review app ended before it showed "${text}"`);
      seen += value;
    }
    return performance.now() - since;
  };
  const firstTask = await waitFor('Opening', '', start);
  const firstKey = await waitFor(' 2/', 'j', start);
  const accepts = [];
  for (let judged = 1; judged <= KEYS; judged++) accepts.push(await waitFor(` ${judged} judged`, 'a'));
  const firstEdit = await waitFor('Edited, ', 'e');
  // Undone, so that every sitting finds the same tasks.
  await waitFor('Undid', 'u');
  app.stdin.end('q');
  await once(app, 'exit');
  return { firstTask, firstKey, accepts, firstEdit };
}
