import { workerData } from 'node:worker_threads';
import type { Customer } from '../../bank/records.js';
import { judgeAlone } from '../../filters/judge.js';
import { recent } from '../../support/remembered.js';
import type { Judgement } from '../../task/finding.js';
import type { Task } from '../../task/task.js';
import { filtersOf, seedOf } from '../store/suite.js';
import type { Answer, Question, WorkerData } from './judging-thread.js';
import { rehearsalOn } from './rehearsal.js';

const { bankSeed, settings, families, port, answered, takenBack }: WorkerData = workerData;
const { seed } = seedOf(bankSeed, settings);
const filters = filtersOf(settings).task;

const CUSTOMERS_KEPT = 500;
const customerNamed = recent<Customer>(CUSTOMERS_KEPT);

function judge(task: Task, customer: Customer): Judgement | undefined {
  const db = { active_customer: null, customers: { [String(task.customer)]: customer } };
  const bank = { db, knowledge: seed.knowledge };
  try {
    return judgeAlone(task, filters, { limits: settings.limits, bank, seed, families });
  } catch {
    return undefined;
  }
}

function answer(question: Question): Answer {
  if (Atomics.load(takenBack, Atomics.load(answered, 0) % takenBack.length)) return { hash: question.hash };
  const task: Task = JSON.parse(question.task);
  const customer = customerNamed(String(task.customer), () => JSON.parse(question.customer));
  return { hash: question.hash, judgement: judge(task, customer) };
}

const rehearsal = rehearsalOn(seed);
judge(rehearsal.task, rehearsal.customer);

port.on('message', (question: Question) => {
  port.postMessage(JSON.stringify(answer(question)));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
