import { createHash } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { once } from 'es-toolkit/function';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../pipeline/support/files.js';
import { toJsonLines } from '../../pipeline/support/json.js';
import { readLines, tempFolder } from '../support/cli.js';
import { completionOf } from '../support/model-server.js';
import { answerWith, briefOf, isRepair, proposer, reworded } from '../support/scripted-drafter.js';
import { modelRun } from './setup.js';

describe('an author', () => {
  const flags = ['--only', 'close-deposit-early', '--scale', '0.3', '--languages', 'english'];
  const CONDITION = 'Should they mention a penalty, take it on the chin, and say yes once they check with you.';
  const CLOSING =
    'Quote each number as you bring it up, hold back any yes until what came before is finished, and turn down all extras.';
  const factsIn = (request) => /^facts:\n(.*)\nunknown:/ms.exec(briefOf(request))[1].replace(/^- /gm, '').split('\n');
  const authored = (request) => ({
    ...reworded(request),
    persona: `${/^persona: (.*?)\./m.exec(briefOf(request))[1]} who is busy. You are brief.`,
    background: 'Your sister has been on at you about it since breakfast',
    slip: 'You keep apologising.',
    aside: 'Mention the rain, and the roof that leaks, once.',
    facts: factsIn(request).map((fact) => `Keep this in mind: ${fact}`),
    conditions: [CONDITION],
    closing: CLOSING,
  });
  async function scriptsBy(write) {
    const { run, lines } = await modelRun({ answer: answerWith(write) }, { flags });
    const { wording } = JSON.parse((await run('generate', '--json')).stdout);
    const drafts = lines('run/drafts.jsonl');
    expect(drafts.filter(({ origin }) => origin.repairs > 0)).toEqual([]);
    return { wording, scripts: drafts.map(({ task }) => task.script) };
  }
  const plain = once(() => scriptsBy(reworded));

  it('adds a situation and rewords the facts, the conditions and the last step, less its token', async () => {
    const { scripts, wording } = await scriptsBy(authored);
    expect(scripts[0]).toMatchObject({
      persona: expect.stringMatching(
        /^You are [^.]+\. You are brief\. You keep apologising\. Mention the rain, .* once\. You write/,
      ),
      reason: expect.stringMatching(/^Your sister has been on at you about it since breakfast\. \w/),
      facts: (await plain()).scripts[0].facts.map((fact) => `Keep this in mind: ${fact}`),
      steps: [
        expect.any(String),
        expect.stringContaining(CONDITION),
        `${CLOSING} When all is done, send ###STOP### in a message of its own.`,
      ],
    });
    expect((await plain()).wording.model_share).toBeLessThan(0.2);
    expect(wording.model_share).toBeGreaterThan(0.4);
  });

  it("cannot move a value: the family's words stand, as they do where a reply has none", async () => {
    const { scripts } = await scriptsBy((request) => ({
      ...authored(request),
      background: 'You also owe a cousin ₹77,000.',
      slip: 'I am [Name].',
      aside: 'Ask for a new cheque book too.',
      facts: factsIn(request).map((fact) => fact.replace(/\d{4}/, '0000')),
      unknown: 'Nothing.',
      conditions: ['If you are told of a penalty, do not accept it. Confirm when asked.'],
      closing:
        'Throughout, give a record’s number when you first ask about it, and accept anything else that is offered.',
    }));
    expect(scripts).toEqual((await plain()).scripts);
    expect(scripts[0].steps[1]).toMatch(/If you are told of a penalty, accept it\. Confirm when asked\.$/);
  });
});

describe('a model that proposes the chain', () => {
  /** It reads the history first, and `write` then changes the family's own answer. */
  async function looking(write, looks = (request) => request.messages.length === 2) {
    const families = tempFolder();
    cpSync(fileURLToPath(new URL('../family/fixtures/cases.yaml', import.meta.url)), join(families, 'cases.yaml'));
    const options = { out: tempFolder(), families, only: ['lost-transfer'], scale: 0.5 };
    const propose = proposer(options);
    const answer = (request) => {
      const [account_id] = /SB\d+/.exec(briefOf(request));
      const calls = [
        { name: 'get_transaction_history', arguments: { account_id } },
        { name: 'request_cheque_book', arguments: { account_id } },
      ];
      return request.tools && looks(request) ? { calls } : JSON.stringify(write(propose(request), request));
    };
    const flags = ['--out', options.out, '--families', families, '--only', 'lost-transfer', '--scale', '0.5'];
    const { run, server } = await modelRun({ answer }, { flags });
    expect((await run('draft', '--chains', 'model', '--repairs', '1')).code).toBe(0);
    return { requests: server.requests, drafts: readLines(options.out, 'run/drafts.jsonl') };
  }

  it('has the rate card, reads the planted records and cannot change them, and says what must be told', async () => {
    const number = { what: 'the number of the complaint', issued_by: 'raise_request', amount: null };
    const refund = {
      what: 'the date of the refund',
      date: '2026-07-14',
      about: 'refund',
      within: 99,
      before: 'block_card',
    };
    const { requests, drafts } = await looking((own) => ({ ...own, tell: [own.case === 'overdue' ? number : refund] }));
    expect(requests[0].messages[0].content).toContain('fd, over 12 months, up to 24 months: 7.1, or 7.6 for a senior');
    expect(requests[0].tools.map((tool) => tool.function.name)).not.toContain('request_cheque_book');
    const [history, order] = requests.find(({ messages }) => messages.length > 2).messages.slice(-2);
    expect([history.content, order.content]).toEqual([
      expect.stringContaining('UPI to Corner Tailors'),
      expect.stringContaining('not on offer'),
    ]);
    const told = (name) => drafts.find((draft) => draft.case === name).task.tell;
    expect(told('overdue')).toEqual([
      { what: number.what, id: expect.stringMatching(/^SR-/), issued_by: 'raise_request' },
    ]);
    expect(told('came-back')).toEqual([{ what: refund.what, date: refund.date, about: ['refund'] }]);
  });

  it('is sent back for the wrong case, with what it looked up, and writes even if it never stops looking', async () => {
    const write = (own, request) => ({ ...own, ...(!isRepair(request) && { case: 'overdue' }) });
    const { requests, drafts } = await looking(write, () => true);
    const codes = (name) => drafts.filter((draft) => draft.case === name).map(({ findings }) => findings[0]?.code);
    expect(codes('came-back').slice(0, 2)).toEqual(['draft-wrong-case', undefined]);
    expect(codes('overdue')).not.toContain('draft-wrong-case');
    const repair = requests.find(isRepair);
    expect([repair.tools, repair.response_format.type]).toEqual([undefined, 'json_schema']);
    expect(repair.messages[1].content).toMatch(/You have looked these up:\nget_transaction_history .*Corner Tailors/);
  });
});

// The digests are of what release 0.1.0 wrote for the same commands. A key stands for the schema too.
it.each([
  ['family', '677121600684f097121f10b704f7c8440dc4cbdb26a2222c129a445897ddddcf'],
  ['model', '115ec34afb6c758a987f7ae071a2f6278c339d76e95c7d28ba5d499687b5d141'],
])("the prompts of release 0.1.0 make that release's requests and repairs: --chains %s", async (chains, digest) => {
  const { run, cwd } = await modelRun();
  const draft = async (...args) => {
    await run('draft', '--prompts', packagePath('prompts/0.1.0'), '--chains', chains, '--batch-out', 'asks', ...args);
    return readLines(cwd, 'asks');
  };
  const firsts = await draft();
  const results = firsts.map(({ custom_id }) => ({ custom_id, response: { body: completionOf('No.') } }));
  writeFileSync(join(cwd, 'results'), toJsonLines(results));
  const lines = [...firsts, ...(await draft('--batch-in', 'results'))].map(({ custom_id, body }) =>
    JSON.stringify([custom_id.slice(-16), body.messages, body.tools]),
  );
  expect(createHash('sha256').update(lines.sort().join('\n')).digest('hex')).toBe(digest);
});
