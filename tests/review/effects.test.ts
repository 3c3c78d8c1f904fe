import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { emit } from '../../pipeline/run/loop/generate.js';
import { breachesOf } from '../../pipeline/run/loop/publish.js';
import { withRun } from '../../pipeline/run/store/open.js';
import { readRun } from '../../pipeline/run/store/read.js';
import { packagePath, readFolder } from '../../pipeline/support/files.js';
import { readJsonFile, tempFolder } from '../support/cli.js';
import { edit } from '../support/small-run.js';
import {
  ACCEPT,
  DEPOSIT,
  decide,
  decisionsFile,
  editing,
  LEAKY,
  latestOf,
  ODD_TEXT,
  REJECT,
  REPAIRED,
  regenerate,
  sampleRun,
  shipped,
  shippedIds,
  TOO_SHORT,
} from './sample-run.js';

const verdictOf = (out, id) => latestOf(readRun({ out }), id).verdict;
const reviewOf = (out) => readJsonFile(out, 'dataset', 'manifest.json').review;
const openingOf = (out, id) => shipped(out).find((row) => row.id === id)?.opening;
const overruling = (...codes) => ({ action: 'overrule', reason: 'a test of the leak check', codes });
const NEW_OPENING = 'Breaking a deposit early is what I came for.';

describe('a rejection', () => {
  it('has generate replace that task and leave every other as it was', async () => {
    const out = await sampleRun();
    const before = shipped(out);
    decide(out, DEPOSIT, REJECT);
    await regenerate(out);
    expect(shippedIds(out)).not.toContain(DEPOSIT);
    expect(shipped(out)).toHaveLength(before.length);
    expect(shipped(out)).toEqual(expect.arrayContaining(before.filter(({ id }) => id !== DEPOSIT)));
    expect(verdictOf(out, DEPOSIT).findings).toEqual([
      { filter: 'review', code: 'review-rejected', message: 'Rejected by reviewer-a: unclear' },
    ]);
  });

  it('stops an emit that was already running, up to its final check', async () => {
    const out = await sampleRun();
    await withRun({ out }, async (run) => {
      expect(breachesOf(run)).toEqual([]);
      decide(out, DEPOSIT, REJECT);
      expect(breachesOf(run)).toMatchObject([{ task_id: DEPOSIT, code: 'review-rejected' }]);
      expect(await emit(run)).toMatchObject({ dataset: null, shortfalls: [{ family: 'close-deposit-early' }] });
    });
  });

  it('once undone, leaves the task eligible for the next free place', async () => {
    const out = await sampleRun();
    const { undo } = decide(out, DEPOSIT, REJECT);
    await regenerate(out);
    undo();
    await regenerate(out);
    expect(verdictOf(out, DEPOSIT).status).toBe('spare');
    decide(out, REPAIRED, REJECT);
    await regenerate(out);
    expect(shippedIds(out)).toContain(DEPOSIT);
  });

  it("from another machine wins over a later acceptance, until its reviewer's mind changes", async () => {
    const [out, elsewhere] = [await sampleRun(), await sampleRun()];
    decide(elsewhere, DEPOSIT, REJECT, { reviewer: 'reviewer-b' });
    decide(out, DEPOSIT, ACCEPT);
    cpSync(decisionsFile(elsewhere, 'reviewer-b'), decisionsFile(out, 'copied'));
    expect((await withRun({ out }, emit)).dataset).toBeNull();
    decide(out, DEPOSIT, ACCEPT, { reviewer: 'reviewer-b' });
    await regenerate(out);
    expect(shippedIds(out)).toContain(DEPOSIT);
  });
});

describe('an overrule', () => {
  it('lets a draft with a fairness finding take the next free place, and the manifest says why', async () => {
    const out = await sampleRun();
    const { undo } = decide(out, LEAKY, overruling('answer-leak'));
    decide(out, ODD_TEXT, REJECT);
    await regenerate(out);
    expect(shippedIds(out)).toContain(LEAKY);
    expect(reviewOf(out).overrules).toEqual([
      { task_id: LEAKY, reviewer: 'reviewer-a', codes: ['answer-leak'], reason: 'a test of the leak check' },
    ]);
    undo();
    await regenerate(out);
    expect(shippedIds(out)).not.toContain(LEAKY);
  });

  it.each([
    ['of an acceptance filter', TOO_SHORT, 'chain-short', 'chain-short'],
    ['that it does not name', LEAKY, 'policy-breach', 'answer-leak'],
  ])('never removes a finding %s, even when written straight into the file', async (_, id, named, kept) => {
    const out = await sampleRun();
    decide(out, id, overruling(named));
    await regenerate(out);
    expect(verdictOf(out, id).findings.map(({ code }) => code)).toContain(kept);
  });
});

describe('an edit', () => {
  it('travels with the file, becomes one new revision in the same place, and can be undone', async () => {
    const [out, elsewhere] = [await sampleRun(), await sampleRun()];
    const before = shipped(out);
    const { undo } = decide(elsewhere, DEPOSIT, editing(out, DEPOSIT, { opening: NEW_OPENING }));
    const copyIn = () => cpSync(decisionsFile(elsewhere), decisionsFile(out));
    mkdirSync(dirname(decisionsFile(out)));
    copyIn();
    await regenerate(out);
    await regenerate(out);
    expect(shippedIds(out)).toEqual(before.map(({ id }) => id));
    expect(openingOf(out, DEPOSIT)).toBe(NEW_OPENING);
    expect(latestOf(readRun({ out }), DEPOSIT).draft).toMatchObject({
      id: `${DEPOSIT}.2`,
      origin: { edited_by: 'reviewer-a' },
    });
    expect(reviewOf(out).edits).toEqual([{ task_id: DEPOSIT, reviewer: 'reviewer-a' }]);
    undo();
    copyIn();
    await regenerate(out);
    expect(shipped(out)).toEqual(before);
    expect(reviewOf(out)).toMatchObject({ edits: [], reviewed: 0 });
  });

  it("meets the filters, and does not lift a colleague's rejection", async () => {
    const out = await sampleRun();
    decide(out, DEPOSIT, REJECT, { reviewer: 'reviewer-b' });
    decide(out, DEPOSIT, editing(out, DEPOSIT, { opening: 'My aim is close_deposit.' }));
    await regenerate(out);
    expect(verdictOf(out, DEPOSIT).findings.map(({ code }) => code)).toEqual(['answer-leak', 'review-rejected']);
  });
});

describe('the manifest', () => {
  it('claims no review by default', async () => {
    expect(reviewOf(await sampleRun())).toMatchObject({ tasks: 16, reviewed: 0, reviewers: [], defect_rate: null });
  });

  it('takes the defect rate from sampled decisions only, each task once, and holds no clock time', async () => {
    const out = await sampleRun();
    for (const reviewer of ['reviewer-a', 'reviewer-b']) decide(out, DEPOSIT, ACCEPT, { sampled: true, reviewer });
    decide(out, REPAIRED, REJECT, { sampled: true });
    decide(out, ODD_TEXT, REJECT);
    decide(out, 'tb_hp-freeze-card_0004', { action: 'flag' }, { sampled: true });
    await regenerate(out);
    expect(reviewOf(out)).toMatchObject({
      reviewed: 1,
      rejected: 2,
      flagged: 1,
      sampled: 2,
      defect_rate: { rate: 0.5, low: 0.0945, high: 0.9055 },
      by_family: { 'freeze-card': { reviewed: 0, rejected: 1, sampled: 0 } },
    });
    const { time } = JSON.parse(readFileSync(decisionsFile(out, 'reviewer-b'), 'utf8'));
    expect(JSON.stringify(reviewOf(out))).not.toContain(time.slice(0, 10));
  });
});

describe('a change of bank', () => {
  function editedSeed() {
    const folder = tempFolder();
    cpSync(packagePath('bank-seed'), folder, { recursive: true });
    edit(join(folder, 'personas.yaml'), (text) =>
      text.replace('You are ${profile.name}', 'You are called ${profile.name}'),
    );
    return { bank_seed: folder };
  }

  it.each([
    ['--seed', () => ({ seed: 2 }), '2 review decisions'],
    ['--scale', () => ({ scale: 0.31 }), '2 review decisions'],
    ['the seed data', editedSeed, '1 review decision'],
  ])('by %s says how many decisions would lapse, and writes nothing', async (cause, change, count) => {
    const out = await sampleRun();
    decide(out, DEPOSIT, REJECT);
    decide(out, REPAIRED, ACCEPT);
    decide(out, ODD_TEXT, ACCEPT).undo();
    const before = readFolder(out, /\.\w+$/);
    await expect(regenerate(out, change())).rejects.toThrow(new RegExp(`${cause}.*${count} would lapse.*--yes`));
    expect(readFolder(out, /\.\w+$/)).toEqual(before);
  });

  it('goes ahead with --yes, and the decisions count again when it is taken back', async () => {
    const out = await sampleRun();
    decide(out, DEPOSIT, ACCEPT);
    await regenerate(out, { seed: 2, yes: true });
    expect(reviewOf(out).reviewed).toBe(0);
    await regenerate(out, { seed: 1 });
    expect(reviewOf(out).reviewed).toBe(1);
  });
});
