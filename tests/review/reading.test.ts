import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { withRun } from '../../pipeline/run/store/open.js';
import { readRun } from '../../pipeline/run/store/read.js';
import { toJsonLines } from '../../pipeline/support/json.js';
import { readJsonFile, readLines } from '../support/cli.js';
import { ENTER, openApp } from './drive.js';
import { ACCEPT, DEPOSIT, decide, sampleRun } from './sample-run.js';

it('a reader, going by the stored hashes, finds the run as the writer does', async () => {
  const out = await sampleRun();
  decide(out, DEPOSIT, ACCEPT);
  const viewOf = (run) => ({
    familyIds: [...run.familyIds],
    families: run.families.map((family) => [family.id, run.editionOf(family)]),
    entries: run.entries,
    approved: run.latest.filter(({ draft }) => run.reviews.isApproved(draft)).map(({ draft }) => draft.task_id),
    knowledge: run.bank.knowledge,
  });
  const read = viewOf(readRun({ out }));
  expect(read).toMatchObject({ familyIds: ['close-deposit-early', 'freeze-card'], approved: [DEPOSIT] });
  expect(read).toEqual(await withRun({ out }, viewOf));
  expect(viewOf(readRun({ out }, 'skimmed'))).toEqual(read);
});

it('a skimmed task has the purpose that its family now states', async () => {
  const out = await sampleRun();
  const header = readJsonFile(out, 'run', 'run.json');
  header.continuity.families['close-deposit-early'].purposes[''] = 'Restated.';
  writeFileSync(join(out, 'run', 'run.json'), JSON.stringify(header));
  expect((await openApp(out, { search: DEPOSIT })).screen()).toContain('Purpose  Restated.');
});

it('the app parses a task only to show it, and names the line of one that is damaged', async () => {
  const out = await sampleRun();
  const shown = (await openApp(out)).queue();
  const drafts = readLines(join(out, 'run', 'drafts.jsonl'));
  const unseen = (await openApp(out, { sample: 16 })).queue().find((id) => !shown.includes(id));
  const at = drafts.findLastIndex(({ task_id }) => task_id === unseen);
  drafts[at].task.script = 'lost';
  writeFileSync(join(out, 'run', 'drafts.jsonl'), toJsonLines(drafts));

  const app = await openApp(out);
  expect(await app.press('a')).toContain('1 judged');
  expect(await app.press('/', 'card', ENTER)).toContain(`drafts.jsonl:${at + 1}:`);
});

it('the app parses neither the families nor the seed data until it has something to judge', async () => {
  const out = await sampleRun();
  const sources = readJsonFile(out, 'run', 'inputs.json');
  sources.bank_seed.files['policy.yaml'] = 'not: [yaml';
  writeFileSync(join(out, 'run', 'inputs.json'), JSON.stringify(sources));

  const app = await openApp(out);
  expect(await app.press('a', 'R', 'R', 'v')).toContain('1 of 16 tasks accepted by a person');
  expect(() => readRun({ out }).standards).toThrow(/policy\.yaml:1/);
});

it('the overview counts a decision made since it was last shown', async () => {
  const app = await openApp(await sampleRun());
  expect(await app.press('v')).toContain('0 of 16 tasks');
  expect(await app.press('v', 'a', 'v')).toContain('1 of 16 tasks');
});
