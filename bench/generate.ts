import { execSync } from 'node:child_process';
import { packagePath } from '../pipeline/support/files.js';
import { inEmptyFolder, timed } from './command.js';
import { median } from './median.js';

const FIRST_RELEASE = '84c2e3c78abbe677a69caa69af0663824d8d87d1';
const PAIRS = 31;

/** The whole command, from the start of the process to its exit, into an empty folder. */
export async function benchGenerate(): Promise<void> {
  console.log('Full runs from templates');
  await measure('every filter', 5, ['generate']);
  await measure('acceptance filters only', 5, ['generate', '--skip', 'policy,grounding,grading']);
  await measure('--help', 9, ['--help']);
  await inEmptyFolder(besideFirstRelease);
}

/** In pairs, because a machine's speed drifts. It needs this repository's history, and installs that release. */
async function besideFirstRelease(checkout: string): Promise<void> {
  execSync(`git clone --quiet --no-checkout . "${checkout}"`, { cwd: packagePath('.') });
  execSync(`git checkout --quiet ${FIRST_RELEASE} && npm ci --silent --include=dev`, { cwd: checkout });
  const secondsOf = async (how = {}) => (await inEmptyFolder((cwd) => timed(['generate'], cwd, how))).seconds;
  const pairs: { released: number; now: number }[] = [];
  for (let at = 0; at < PAIRS; at++) pairs.push({ released: await secondsOf({ checkout }), now: await secondsOf() });
  const ratios = pairs.map(({ released, now }) => now / released);
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((one) => one.toFixed(2));
  const seconds = median(pairs.map(({ released }) => released)).toFixed(2);
  console.log(`  ${middle} times release 0.1.0's ${seconds} s (median of ${PAIRS} pairs, from ${least} to ${most})`);
}

async function measure(label: string, repeats: number, args: string[]): Promise<void> {
  const runs = [];
  for (let at = 0; at < repeats; at++) runs.push(await inEmptyFolder((cwd) => timed(args, cwd)));
  const seconds = median(runs.map((run) => run.seconds));
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  console.log(
    `  ${label.padEnd(24)} ${seconds.toFixed(2)} s (median of ${repeats}), at most ${megabytes.toFixed(0)} MB`,
  );
}
