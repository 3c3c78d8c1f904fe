import { expect, it } from 'vitest';
import { previewRun } from '../../pipeline/run/store/open.js';
import { fingerprint } from '../../pipeline/support/hash.js';
import { Random } from '../../pipeline/support/random.js';
import { modelRun } from '../draft/setup.js';
import { readLines, tempFolder } from '../support/cli.js';
import type { Fault } from '../support/model-server.js';
import { answerWith, proposer, reworded } from '../support/scripted-drafter.js';

const FAULTS: Fault[] = [
  ...['think-tags', 'fenced', 'in-reasoning', 'no-usage', 'refusal', 'truncated', 'prose', 'wrong-shape', 'too-long'],
  ...['rate-limit', 'overloaded', 'server-error', 'error-in-200', 'html', 'cut-body', 'reset'],
];
const SPLITS = ['base', 'lite', 'train', 'test', 'train_full', 'test_full'];

/** By the request and how often it has come, not by the order of arrival, so that every run meets the same faults. */
function faultsByRequest() {
  const tries = new Map();
  return ({ messages }) => {
    const key = fingerprint(messages);
    tries.set(key, (tries.get(key) ?? 0) + 1);
    const random = new Random(`${key} ${tries.get(key)}`);
    return random.chance(0.3) && random.pick(FAULTS);
  };
}

it.each(['family', 'model'])('meets every quota with three in ten replies faulty: --chains %s', async (chains) => {
  const options = { out: tempFolder() };
  const { run } = await modelRun(
    {
      answer: answerWith(chains === 'model' ? proposer(options) : reworded),
      fault: faultsByRequest(),
    },
    { flags: ['--out', options.out] },
  );
  const { code, stdout } = await run('generate', '--chains', chains, '--concurrency', '32', '--json');
  expect({ code, shortfalls: JSON.parse(stdout).shortfalls }).toEqual({ code: 0, shortfalls: [] });

  const lines = (file) => readLines(options.out, file);
  const base = lines('dataset/splits/base.jsonl');
  for (const { id, tasks } of previewRun(options).families) {
    expect(base.filter(({ family, drafter }) => family === id && drafter === 'test-server')).toHaveLength(tasks);
  }
  for (const split of SPLITS) expect(lines(`dataset/splits/${split}.jsonl`).length).toBeGreaterThan(0);
});
