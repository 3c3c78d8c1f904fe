import { join } from 'node:path';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { templateDrafter } from '../../pipeline/draft/template.js';
import { judgeAlone } from '../../pipeline/filters/judge.js';
import { Judgements } from '../../pipeline/run/judgements.js';
import { draftRound } from '../../pipeline/run/loop/draft-round.js';
import { readConfig } from '../../pipeline/run/settings.js';
import { NextRun } from '../../pipeline/run/store/next-run.js';
import { JudgingThread } from '../../pipeline/run/thread/judging-thread.js';
import { rehearsalOn } from '../../pipeline/run/thread/rehearsal.js';
import { smallProject } from '../support/small-run.js';

let next;
let run;
let tasks;
let thread;

beforeAll(async () => {
  next = new NextRun(readConfig(join(smallProject(), 'taubank.yaml')));
  run = next.open('in memory');
  const sound = (await draftRound(run, templateDrafter(run.inputs.seed, 1))).map(({ draft }) => draft.task);
  tasks = [...sound, ...sound.map((task) => ({ ...task, chain: task.chain.slice(1) }))];
});
afterEach(() => thread?.close());

const judgeHere = (task) => judgeAlone(task, run.filters.task, run.standards);

function expecting(some) {
  thread = new JudgingThread({
    bankSeed: next.sources.bank_seed,
    settings: next.settings,
    families: run.standards.families,
  });
  const judge = vi.fn(judgeHere);
  const judgements = new Judgements(judge, thread);
  for (const task of some) judgements.expect(task, run.bank);
  return { judgements, judge };
}

it('finds what the main thread finds, in whatever order it is asked', () => {
  const { judgements, judge } = expecting(tasks);
  const found = tasks.toReversed().map((task) => judgements.of(task));
  expect(judge).not.toHaveBeenCalled();
  expect(found).toEqual(tasks.toReversed().map(judgeHere));
  expect(found.some(({ findings }) => findings.length > 0)).toBe(true);
});

it('is helped from the other end when it is far behind, and every judgement is still the right one', () => {
  const many = Array.from({ length: 300 }, (_, at) => ({ ...tasks[at % tasks.length], id: `task-${at}` }));
  const { judgements, judge } = expecting(many);
  // It has yet to load, but on a busy machine that is not certain.
  vi.spyOn(thread, 'isBehind', 'get').mockReturnValueOnce(true);
  expect(many.map((task) => judgements.of(task))).toEqual(many.map(judgeHere));
  const helpedWith = judge.mock.calls.map(([{ id }]) => id);
  expect(helpedWith[0]).toBe('task-299');
  expect(helpedWith).not.toContain('task-0');
  expect(new Set(helpedWith).size).toBe(helpedWith.length);
});

it('passes over a question that is taken back, and no other', () => {
  expecting([]);
  const question = {
    task: JSON.stringify(tasks[0]),
    customer: JSON.stringify(run.bank.db.customers[tasks[0].customer]),
  };
  const count = 200;
  thread.ask({ ...question, hash: '0' });
  thread.answer();
  for (let at = 1; at < count; at++) thread.ask({ ...question, hash: `${at}` });
  thread.takeBack(count - 2);
  const answers = Array.from({ length: count - 1 }, () => thread.answer());
  expect(answers.filter(({ judgement }) => !judgement)).toEqual([{ hash: `${count - 1}` }]);
});

it('rehearses on a task that reaches every filter', () => {
  const { task, customer } = rehearsalOn(run.inputs.seed);
  const bank = { ...run.bank, db: { active_customer: null, customers: { [task.customer]: customer } } };
  const { measures } = judgeAlone(task, run.filters.task, { ...run.standards, bank });
  expect(new Set(measures.map(({ filter }) => filter))).toEqual(new Set(run.filters.task.map(({ name }) => name)));
  expect(measures).toContainEqual(expect.objectContaining({ key: 'true_answers', of: task.tell.length }));
});

it('leaves a task on which a filter throws to the main thread, and goes on', () => {
  const broken = { ...tasks[0], script: null };
  const { judgements, judge } = expecting([broken, tasks[1]]);
  expect(judgements.of(tasks[1])).toEqual(judgeHere(tasks[1]));
  expect(judge).not.toHaveBeenCalled();
  expect(() => judgements.of(broken)).toThrow(TypeError);
});

it('costs no judgement when it ends early', () => {
  const { judgements } = expecting(tasks);
  thread.close();
  expect(judgements.of(tasks[0])).toEqual(judgeHere(tasks[0]));
});
