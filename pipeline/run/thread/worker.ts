import { workerData } from 'node:worker_threads';
import type { Customer } from '../../bank/records.js';
import { judgeAlone } from '../../filters/judge.js';
import { recent } from '../../support/remembered.js';
import type { Task } from '../../task/task.js';
import { filtersOf, seedOf } from '../store/suite.js';
import type { Answer, Question, WorkerData } from './judging-thread.js';

const { bankSeed, settings, families, port, answered }: WorkerData = workerData;
const { seed } = seedOf(bankSeed, settings);
const filters = filtersOf(settings).task;

const CUSTOMERS_KEPT = 500;
const customerNamed = recent<Customer>(CUSTOMERS_KEPT);

function answer(question: Question): Answer {
  const { hash } = question;
  const task: Task = JSON.parse(question.task);
  const id = String(task.customer);
  const customers = { [id]: customerNamed(id, () => JSON.parse(question.customer)) };
  const bank = { db: { active_customer: null, customers }, knowledge: seed.knowledge };
  try {
    return { hash, judgement: judgeAlone(task, filters, { limits: settings.limits, bank, seed, families }) };
  } catch {
    return { hash };
  }
}

port.on('message', (question: Question) => {
  port.postMessage(JSON.stringify(answer(question)));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
