import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from 'es-toolkit/function';
import { describe, expect, it } from 'vitest';
import { DecisionFolder } from '../../pipeline/run/reviews/decision-folder.js';
import { readRun } from '../../pipeline/run/store/read.js';
import { languageOf } from '../../pipeline/task/language.js';
import { answerWith, briefOf, isRepair, proposer, reworded } from '../support/scripted-drafter.js';
import { KEY, modelRun, SMALL } from './setup.js';

describe('repair', () => {
  it('sends the findings back, keeps the rejected draft, and reports the yield before and after', async () => {
    const answer = answerWith((request) => ({
      ...reworded(request),
      ...(!isRepair(request) && { persona: 'You are [Name].' }),
    }));
    const { run, server, lines } = await modelRun({ answer });
    const result = JSON.parse((await run('generate', '--json')).stdout);
    expect(result.splits.base).toBe(16);
    for (const one of result.yield) {
      expect(one).toMatchObject({ passed_before_repair: 0, passed_after_repair: one.attempts, accepted: 8 });
    }
    const [reply, complaint] = server.requests.find(isRepair).messages.slice(-2);
    expect(reply).toMatchObject({ role: 'assistant', content: expect.stringContaining('[Name]') });
    expect(complaint.content).toContain('placeholder [Name]');
    expect(lines('run/drafts.jsonl')[0].findings).toMatchObject([{ code: 'draft-placeholder' }]);
  });

  it("shows a model the bank's replies to the chain that it proposed", async () => {
    const propose = once(() => proposer({ ...SMALL, out: join(cwd, 'out') }));
    const stranger = { tool: 'toggle_card_freeze', arguments: { card_id: 'CARD00001', state: 'freeze' } };
    const answer = answerWith((request) => ({
      ...propose()(request),
      ...(!isRepair(request) && { chain: [{ ...stranger, expect_error: true }] }),
    }));
    const { run, server, lines, cwd } = await modelRun({ answer });
    expect((await run('generate', '--chains', 'model')).code).toBe(0);
    expect(server.requests.find(isRepair).messages.at(-1).content).toMatch(
      /is refused.*bank's replies.*1\. toggle_card_freeze: \{"error_code"/s,
    );
    expect(lines('run/drafts.jsonl')[0].origin).toMatchObject({ drafter: 'test-server', chains: 'model' });
  });

  it('stops after two, and then names the families that are short', async () => {
    const answer = answerWith((request) => ({ ...reworded(request), persona: 'You are [Name].' }));
    const { run, server } = await modelRun({ answer });
    const { code, stdout } = await run('generate', '--attempts-per-task', '1');
    expect([code, server.requests.length]).toEqual([1, 16 * 3]);
    expect(stdout).toMatch(/freeze-card +0 of 8.*draft-placeholder 24/);
  });
});

describe('prompts', () => {
  it('differ only in their last message, which holds a voice drawn by the shares', async () => {
    const { run, server, lines } = await modelRun({}, { config: 'languages: { english: 1 }' });
    await run('generate', '--languages', 'hinglish=1,hindi=1', '--registers', 'formal');
    const firsts = server.requests.filter((request) => !isRepair(request));
    expect(new Set(firsts.map(({ messages }) => JSON.stringify(messages.slice(0, -1)))).size).toBe(1);
    expect(new Set(firsts.map((request) => /tone: (.*)/.exec(briefOf(request))[1]))).toEqual(new Set(['formal']));
    const languages = lines('dataset/splits/base.jsonl').map(({ opening }) => languageOf(opening));
    expect(new Set(languages)).toEqual(new Set(['hinglish', 'hindi']));
  });

  it('can be replaced one file at a time, and a misspelt slot is refused by line', async () => {
    const { run, server, cwd } = await modelRun({ fault: () => 'prose' });
    mkdirSync(join(cwd, 'mine'));
    writeFileSync(join(cwd, 'mine/repair.md'), '\ufeff# user\r\n\r\nAgain! {{finding}}\r\n');
    expect(await run('draft', '--prompts', 'mine')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/repair\.md:3: unknown slot \{\{finding\}\}. Did you mean "findings"/),
    });
    writeFileSync(join(cwd, 'mine/repair.md'), '# user\nAgain! {{findings}}');
    await run('draft', '--prompts', 'mine', '--repairs', '1');
    expect(server.requests.at(-1).messages.at(-1).content).toBe('Again! - The reply holds no valid JSON object.');
  });

  it('are written for a family that has no steps, whatever --chains says', async () => {
    const answer = answerWith((request) => {
      const [id] = /CARD\d+/.exec(/Build on: .*/.exec(briefOf(request))[0]);
      return {
        ...reworded(request),
        chain: [{ tool: 'toggle_card_freeze', arguments: { card_id: id, state: 'freeze' } }],
        reason: 'You want your card paused.',
        facts: [`Your card is ${id}.`],
        unknown: [],
        steps: ['Ask for it to be frozen.'],
      };
    });
    const flags = ['--only', 'pause', '--scale', '0.3', '--families', 'mine'];
    const { run, cwd, lines } = await modelRun({ answer }, { flags });
    mkdirSync(join(cwd, 'mine'));
    writeFileSync(
      join(cwd, 'mine/pause.yaml'),
      'id: pause\ncategory: control\ntasks: 8\npurpose: Pause a card.\nmust_call: [toggle_card_freeze]\n' +
        'bind:\n  card: cards.filter(c, c.status == "active")\n',
    );
    expect(await run('generate')).toMatchObject({ code: 0 });
    expect(lines('dataset/splits/base.jsonl')).toHaveLength(8);
  });
});

describe('a failing endpoint', () => {
  it('costs one draft when only its request keeps failing', async () => {
    const { run, server } = await modelRun({
      fault: (request) => briefOf(request) === briefOf(server.requests[0]) && 'server-error',
    });
    const { code, stdout } = await run('generate', '--json');
    expect({ code, tasks: JSON.parse(stdout).splits.base }).toEqual({ code: 0, tasks: 16 });
    const healthChecks = server.requests.filter((request) => briefOf(request) === '');
    expect(healthChecks).not.toEqual([]);
  });

  it.each([
    ['bad-key', /OPENAI_API_KEY/],
    ['unknown-model', /--model/],
    ['no-quota', /quota/],
    ['prose', /all unusable/],
  ])('ends the run with exit 3, no template task and no copy of the key: %s', async (fault, message) => {
    const { run, files } = await modelRun({ fault: () => fault });
    const { code, stdout, stderr } = await run('generate');
    expect({ code, stderr }).toMatchObject({ code: 3, stderr: expect.stringMatching(message) });
    expect(files('run')['drafts.jsonl']).toBeUndefined();
    expect(stdout + stderr + JSON.stringify(files('.'))).not.toContain(KEY);
  });
});

describe('money', () => {
  it('is estimated by a dry run that sends and writes nothing', async () => {
    const config = 'prices: { test-server: { input: 1, output: 2 } }';
    const { run, server, cwd } = await modelRun({}, { config });
    const estimate = JSON.parse((await run('generate', '--dry-run', '--json')).stdout);
    expect(estimate.requests).toBe(16);
    expect(estimate.cost).toBeCloseTo((estimate.input_tokens + 2 * estimate.output_tokens) / 1e6, 9);
    expect((await run('generate', '--dry-run', '--model', 'other')).stdout).toMatch(/16 requests.*cost unknown/);
    expect([server.requests, existsSync(join(cwd, 'out'))]).toEqual([[], false]);
  });

  it('is shown while the run goes on', async () => {
    const { run } = await modelRun({ fault: (request) => !isRepair(request) && 'refusal' });
    expect((await run('generate')).stderr).toMatch(/Accepted \d+ of 16 \| rejected: draft 16.* tokens, cost unknown/);
  });
});

describe('another drafter', () => {
  const drafters = (lines) => lines('dataset/splits/base.jsonl').map(({ family, drafter }) => `${family} ${drafter}`);

  it('replaces the tasks of the named families, once', async () => {
    const { run, runWithoutModel, server, lines } = await modelRun();
    await runWithoutModel('generate');
    await run('generate', '--redraft', 'freeze-card');
    expect(new Set(drafters(lines))).toEqual(new Set(['close-deposit-early template', 'freeze-card test-server']));
    const asked = server.requests.length;
    await run('generate', '--redraft', 'freeze-card');
    expect(server.requests).toHaveLength(asked);
  });

  it('keeps a task that a person accepted', async () => {
    const { run, runWithoutModel, lines, cwd } = await modelRun();
    await runWithoutModel('generate');
    const [{ id }] = lines('dataset/splits/base.jsonl');
    const { accepted, reviews } = readRun({ out: join(cwd, 'out') });
    const content = reviews.contentOf(accepted.find(({ draft }) => draft.task_id === id).draft);
    const stamp = { version: 1, reviewer: 'reviewer-a', time: '2026-07-16T10:00:00Z', sampled: false } as const;
    new DecisionFolder(join(cwd, 'out/run')).append({ ...stamp, action: 'accept', task_id: id, content });
    await run('generate', '--redraft', 'all');
    const kept = lines('dataset/splits/base.jsonl').filter(({ drafter }) => drafter === 'template');
    expect(kept.map((row) => row.id)).toEqual([id]);
  });

  it('costs no task when it cannot be reached', async () => {
    const { run, runWithoutModel } = await modelRun({ fault: () => 'bad-key' });
    await runWithoutModel('generate');
    expect((await run('generate', '--redraft', 'all')).code).toBe(3);
    expect((await runWithoutModel('emit')).code).toBe(0);
  });

  it("does not finish a model's run from templates unless told to", async () => {
    const { run, runWithoutModel, lines } = await modelRun();
    await run('generate', '--only', 'freeze-card');
    expect(await runWithoutModel('generate')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/drafted by test-server.*--model template/),
    });
    await run('generate', '--model', 'template');
    expect(new Set(drafters(lines))).toEqual(new Set(['close-deposit-early template', 'freeze-card test-server']));
  });
});
