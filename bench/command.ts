import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MEGABYTE, packagePath } from '../pipeline/support/files.js';

/** Node's flags to run `code` before the command. */
export const preloading = (code: string) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

const REPORT_USAGE = preloading('process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');

export interface Timed {
  seconds: number;
  cpuSeconds: number;
  /** The most that was resident. */
  megabytes: number;
  stdout: string;
}

/** The whole command, from the start of the process to its exit. Any other exit code is an error. */
export function timed(
  args: string[],
  cwd: string,
  { nodeFlags = [] as string[], exitCode = 0, checkout = packagePath('.') } = {},
): Promise<Timed> {
  const command = [...nodeFlags, ...REPORT_USAGE, join(checkout, 'dist/cli/main.js'), ...args];
  const start = performance.now();
  return new Promise((resolve, reject) => {
    execFile(process.execPath, command, { cwd, maxBuffer: 256 * MEGABYTE }, (error, stdout, stderr) => {
      if ((error ? error.code : 0) !== exitCode) return reject(error ?? new Error(`${args.join(' ')} did not fail`));
      const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
      resolve({
        seconds: (performance.now() - start) / 1000,
        cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
        megabytes: (usage.maxRSS * 1024) / MEGABYTE,
        stdout,
      });
    });
  });
}

export async function inEmptyFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'taubank-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function describeUse({ seconds, cpuSeconds, megabytes }: Omit<Timed, 'stdout'>): string {
  return `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU time, at most ${megabytes.toFixed(0)} MB`;
}
