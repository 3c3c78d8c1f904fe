import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../pipeline/support/files.js';
import { inEmptyFolder, timed } from './command.js';
import { median } from './median.js';
import { sit, type Waits } from './sitting.js';

const RUNS = [
  { tasks: 1000, judged: 0 },
  { tasks: 10_000, judged: 0 },
  { tasks: 10_000, judged: 9000 },
];
const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 160, rows: 50 },
];
/** The quick ones go through most of what is left to judge, since the slowest key is a rare one. */
const PACES = {
  'tapped, 10 a second': { interval: 100, keys: 300 },
  'held, 30 a second': { interval: 33, keys: 900 },
  'with no pause': { interval: 0, keys: 900 },
};
const LIMIT_MS = 50;
const REVIEWER = 'bench';

const count = (value: number) => value.toLocaleString('en-US');
const ms = (time = 0) => `${time.toFixed(0)} ms`;
const seconds = (times: number[]) => `${(median(times) / 1000).toFixed(1)} s`;

/** How long a reviewer waits, with every task of a run in the queue. */
export async function benchReview(): Promise<void> {
  for (const { tasks, judged } of RUNS) await inEmptyFolder((out) => measure(out, tasks, judged));
}

async function measure(out: string, tasks: number, judged: number): Promise<void> {
  for (const stage of ['draft', 'filter']) await timed([stage, '--out', out, '--scale', `${tasks / 1000}`], out);
  const flags = ['--reviewer', REVIEWER, '--sample', `${tasks}`];
  const [decisions, kept] = [join(out, 'run', 'decisions'), join(out, 'kept')];
  mkdirSync(decisions);
  const accept = [packagePath('bench/accept.ts'), out, REVIEWER, `${judged}`];
  await promisify(execFile)(process.execPath, [...process.execArgv, ...accept]);
  cpSync(decisions, kept, { recursive: true });

  console.log(`Review: ${count(tasks)} tasks, ${count(judged)} of them judged. From a to the next task:`);
  const sittings: Waits[] = [];
  for (const size of SIZES) {
    for (const [name, pace] of Object.entries(PACES)) {
      rmSync(decisions, { recursive: true });
      cpSync(kept, decisions, { recursive: true });
      const waits = await sit({ out, flags, size, ...pace });
      console.log(`  ${`${size.columns}x${size.rows}, ${name}`.padEnd(28)} ${keysText(waits)}`);
      sittings.push(waits);
    }
  }
  console.log(`  first task on screen         ${seconds(sittings.map(({ firstTask }) => firstTask))}`);
  console.log(`  first edit judged            ${seconds(sittings.map(({ firstEdit }) => firstEdit))}`);
}

function keysText({ accepts, flushes }: Waits): string {
  const late = accepts.flatMap((time, at) =>
    time > LIMIT_MS ? `key ${at + 1} (${ms(time)}, ${ms(flushes[at])} of it the disk's)` : [],
  );
  const times = `${ms(median(accepts))}, slowest ${ms(Math.max(...accepts))} of ${accepts.length}`;
  return `${times}; over ${ms(LIMIT_MS)}: ${late.join(', ') || 'none'}`;
}
