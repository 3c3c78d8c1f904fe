import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify, stripVTControlCharacters } from 'node:util';
import { packagePath } from '../pipeline/support/files.js';
import { median } from './median.js';

const CLI = packagePath('dist/cli/main.js');
const SCALE = '10';
const OPENINGS = 5;
const KEYS = 30;
/** Before each key: a glance at the task, the quickest that a finger taps, and a program's pace. */
const PAUSES_MS = [300, 100, 0];
const LIMIT_MS = 50;

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 160, rows: 50 },
];
type Size = (typeof SIZES)[number];

/** Has the command take its pipes for a terminal, so that the figures need no other program, and stamp each write with its CPU time. */
const asTerminal = (size: Size) =>
  `data:text/javascript,${encodeURIComponent(`
  const put = process.stdout.write.bind(process.stdout);
  const used = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;
  Object.assign(process.stdout, ${JSON.stringify(size)}, { isTTY: true, write: (text) => put(text + '<cpu ' + used() + '>') });
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });`)}`;

/** Stands in for a person in `$EDITOR`. */
const EDITOR = `import { readFileSync, writeFileSync } from 'node:fs';
const file = process.argv[2];
writeFileSync(file, readFileSync(file, 'utf8').replace(/^purpose: .*/m, 'purpose: Edited.'));`;

/** Milliseconds. */
interface Wait {
  clock: number;
  /** Since the frame before the key, so with what was drawn ahead. */
  cpu: number;
}

/** The first counts from the start of the process. */
interface Sitting {
  firstTask: Wait;
  accepts: Wait[];
  /** From the same key, until the header counts the decision. */
  counts: Wait[];
  firstEdit: Wait;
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
    console.log(`Review: ${drafts.toLocaleString('en-US')} drafts (--scale ${SCALE}), medians of ${OPENINGS} sittings`);
    for (const size of SIZES) {
      for (const pause of PAUSES_MS) {
        const sittings: Sitting[] = [];
        for (let at = 0; at < OPENINGS; at++)
          sittings.push(await sit(out, `r-${size.columns}-${pause}-${at}`, size, pause));
        const accepts = sittings.flatMap((one) => one.accepts);
        const late = sittings.flatMap((one) =>
          one.accepts.flatMap(({ clock }, at) => (clock > LIMIT_MS ? at + 1 : [])),
        );
        console.log(`  at ${size.columns}x${size.rows}, with ${pause} ms before each key`);
        console.log(`    first task on screen        ${timesOf(sittings.map(({ firstTask }) => firstTask))}`);
        console.log(`    accept, save, show the next ${timesOf(accepts)}`);
        console.log(`    keys over ${LIMIT_MS} ms, by number  ${late.join(', ') || 'none'} (of ${accepts.length})`);
        console.log(`    and count it                ${timesOf(sittings.flatMap(({ counts }) => counts))}`);
        console.log(`    first edit judged           ${timesOf(sittings.map(({ firstEdit }) => firstEdit))}`);
      }
    }
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

function timesOf(waits: Wait[]): string {
  const text = (time: number) => (time < 500 ? `${time.toFixed(0)} ms` : `${(time / 1000).toFixed(2)} s`);
  const clocks = waits.map(({ clock }) => clock);
  return `${text(median(clocks))} (slowest ${text(Math.max(...clocks))}); CPU ${text(median(waits.map(({ cpu }) => cpu)))}`;
}

async function sit(out: string, reviewer: string, size: Size, pause: number): Promise<Sitting> {
  const start = performance.now();
  const app = spawn(
    process.execPath,
    ['--import', asTerminal(size), CLI, 'review', '--out', out, '--reviewer', reviewer],
    {
      cwd: out,
      env: { ...process.env, FORCE_COLOR: '1', EDITOR: `"${process.execPath}" editor.mjs` },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const output = app.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  let [seen, cpu] = ['', 0];
  let since: Wait = { clock: start, cpu };
  /** Gives the time from the last key until `text` is on screen. */
  const waitFor = async (text: string): Promise<Wait> => {
    while (!stripVTControlCharacters(seen).includes(text) || !/<cpu [\d.]+>$/.test(seen)) {
      const { value, done } = await output.next();
      if (done) throw new Error(`the review app ended before it showed "${text}"`);
      seen += value;
    }
    cpu = Number(seen.slice(seen.lastIndexOf(' '), -1));
    return { clock: performance.now() - since.clock, cpu: cpu - since.cpu };
  };
  const press = async (key: string, text: string) => {
    if (pause > 0) await sleep(pause);
    [seen, since] = ['', { clock: performance.now(), cpu }];
    app.stdin.write(key);
    return waitFor(text);
  };
  const firstTask = await waitFor('Opening');
  const [accepts, counts]: [Wait[], Wait[]] = [[], []];
  for (let judged = 1; judged <= KEYS; judged++) {
    accepts.push(await press('a', ` ${judged + 1}/`));
    counts.push(await waitFor(` ${judged} judged`));
  }
  const firstEdit = await press('e', 'Edited, ');
  // Undone, so that every sitting finds the same tasks.
  await press('u', 'Undid');
  app.stdin.end('q');
  await once(app, 'exit');
  return { firstTask, accepts, counts, firstEdit };
}
