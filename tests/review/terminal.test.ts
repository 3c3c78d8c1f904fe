import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, readJsonFile, readLines, taubank, tempFolder } from '../support/cli.js';
import { DEPOSIT, decide, decisionsFile, REJECT, SETTINGS, sampleRun, shipped } from './sample-run.js';

const CSI = '\x1b[';
const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

/** Programs that run a shell command on a pseudo-terminal. Only util-linux's `script` has --version. */
const LAUNCHERS = [
  { isThere: () => succeeds('script', '--version'), argv: (command) => ['script', '-qec', command, '/dev/null'] },
  {
    isThere: () => succeeds('python3', '-c', 'import pty'),
    argv: (command) => ['python3', '-c', 'import pty, sys; pty.spawn(["sh", "-c", sys.argv[1]])', command],
  },
];
const launcher = LAUNCHERS.find(({ isThere }) => isThere());
if (!launcher) console.warn('Skipping the tests in a real terminal: they need util-linux script or python3.');

/** The shell reports the app's process id and exit code, and the terminal's modes before and after. */
function reviewInTerminal(out, env = {}) {
  const app = `sh -c 'echo "pid $$."; exec "$NODE" "$CLI" review --out "$OUT" --reviewer reviewer-a'`;
  const modes = 'echo "modes $(stty -g)."';
  const [program, ...args] = launcher.argv(`stty cols 80 rows 24; ${modes}; ${app}; echo "exit $?."; ${modes}`);
  const child = spawn(program, args, {
    cwd: out,
    env: {
      ...process.env,
      SHELL: '/bin/sh',
      NODE: process.execPath,
      CLI,
      OUT: out,
      CI: 'true',
      FORCE_COLOR: '1',
      NO_COLOR: '',
      ...env,
    },
  });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  const closed = new Promise((resolve) => child.on('close', () => resolve(output)));
  return {
    closed,
    type: (keys) => child.stdin.write(keys),
    async pressFor(text, key) {
      const from = output.length;
      child.stdin.write(key);
      while (!output.includes(text, from)) await once(child.stdout, 'data');
    },
    signal: (name) => process.kill(Number(/pid (\d+)\./.exec(output)[1]), name),
    sees: (text) => expect.poll(() => output, { timeout: 120_000 }).toContain(text),
  };
}

function expectRestored(output) {
  const [before, after] = output.match(/modes .*\./g);
  expect(after).toBe(before);
  expect(output.lastIndexOf(`${CSI}?1049l`)).toBeGreaterThan(output.lastIndexOf(`${CSI}?1049h`));
  expect(output.slice(output.lastIndexOf(`${CSI}?2026l`), output.lastIndexOf(`${CSI}?1049l`))).toContain(
    `${CSI}H${CSI}J`,
  );
  expect(output.lastIndexOf(`${CSI}?25h`)).toBeGreaterThan(output.lastIndexOf(`${CSI}?25l`));
}

/** At each SIGUSR2, the app says how many full collections it has had, and how many bytes its old generation holds. */
const REPORTING_HEAP = `import { constants, PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics } from 'node:v8';
let [reports, collections] = [0, 0];
new PerformanceObserver((list) => {
  collections += list.getEntries().filter(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR).length;
}).observe({ entryTypes: ['gc'] });
process.on('SIGUSR2', () => {
  const old = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space');
  console.log(['heap', collections, old.space_used_size, 'in report', ++reports].join(' '));
});`;

describe.skipIf(!launcher)('in a real terminal', () => {
  it('frames leave little in the old generation, so no full collection holds up a key', async () => {
    const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(REPORTING_HEAP)}`;
    const terminal = reviewInTerminal(await sampleRun(), { NODE_OPTIONS });
    const keys = 300;
    await terminal.sees('Opening');
    for (const report of [1, 2]) {
      for (let pressed = 0; pressed < keys; pressed += 2) {
        await terminal.pressFor(' 2/4', 'j');
        await terminal.pressFor(' 1/4', 'k');
      }
      terminal.signal('SIGUSR2');
      await terminal.sees(`in report ${report}`);
    }
    terminal.type('q');
    const [before, after] = (await terminal.closed).matchAll(/heap (?<collections>\d+) (?<bytes>\d+)/g);
    expect(after.groups.collections).toBe(before.groups.collections);
    expect((after.groups.bytes - before.groups.bytes) / keys).toBeLessThan(20_000);
  });

  it('a task is rejected; after generate it is gone and the counts hold', async () => {
    const out = await sampleRun();
    const [before, { splits }] = [shipped(out), readJsonFile(out, 'dataset', 'manifest.json')];
    const terminal = reviewInTerminal(out);
    await terminal.sees('Opening');
    terminal.type('rtoo vague\r');
    await terminal.sees('Rejected tb_');
    terminal.type('q');
    const output = await terminal.closed;
    expect(output).toMatch(/Saved 1 decision.*exit 0\./s);
    expect(output).toContain(`${CSI}32m`);
    expect(output).not.toContain(`${CSI}2J`);
    expectRestored(output);

    const [{ task_id }] = readLines(decisionsFile(out));
    expect((await taubank(['generate', '--out', out, '--only', SETTINGS.only.join()])).code).toBe(0);
    expect(before.filter((row) => !shipped(out).some(({ hash }) => hash === row.hash))).toMatchObject([
      { id: task_id },
    ]);
    expect(readJsonFile(out, 'dataset', 'manifest.json')).toMatchObject({ splits, review: { rejected: 1 } });
  });

  it('$EDITOR gets the terminal, NO_COLOR is kept to, and a signal restores the terminal', async () => {
    const out = await sampleRun();
    const editor = join(out, 'my editor.sh');
    writeFileSync(
      editor,
      'echo "Opening?"; read -r line; sed "s/opening: .*/opening: $line/" "$1" >"$1.new"; mv "$1.new" "$1"',
    );
    const terminal = reviewInTerminal(out, { NO_COLOR: '1', EDITOR: `sh "${editor}"` });
    await terminal.sees('Opening');
    terminal.type('e');
    await terminal.sees('Opening?');
    terminal.type('Typed in the editor.\r');
    await terminal.sees('Edited');
    terminal.signal('SIGTERM');
    const output = await terminal.closed;
    expect(readFileSync(decisionsFile(out), 'utf8')).toContain('"opening":"Typed in the editor."');
    expect(output).toMatch(/Running the filters….*Edited.*exit 143\./s);
    expect(output.split(CSI).filter((sequence) => /^(3[0-8]|9\d)[;m]/.test(sequence))).toEqual([]);
    expectRestored(output);
  });
});

describe('the review command', () => {
  it.each([
    ['without a terminal', [], /needs a terminal.*rejections --json/],
    ['for an unknown family', ['--family', 'freeze-crad'], /Did you mean "freeze-card"/],
    ['for two queues at once', ['--suspects', '--rejected'], /--suspects.*cannot be used with.*--rejected/],
    ['for a name that is a path', ['--reviewer', '../up'], /cannot be a reviewer's name/],
  ])('exits 2 %s', async (_, flags, message) => {
    const result = await taubank(['review', '--out', await sampleRun(), ...flags]);
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  });

  it('says what to run when there is no run', async () => {
    const result = await taubank(['review', '--out', tempFolder()]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('taubank generate') });
  });

  it('prints the overview with --json', async () => {
    const out = await sampleRun();
    decide(out, DEPOSIT, REJECT);
    const { stdout } = await taubank(['review', '--out', out, '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ rejected: 1, reviewers: ['reviewer-a'], disagreements: [] });
  });
});
