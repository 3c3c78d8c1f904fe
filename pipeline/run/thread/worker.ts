import { workerData } from 'node:worker_threads';
import type { Database } from '../../bank/records.js';
import { judgeAlone } from '../../filters/judge.js';
import { taskHash } from '../../task/identity.js';
import { filtersOf, seedOf } from '../store/suite.js';
import type { Answer, Question, WorkerData } from './judging-thread.js';

const { bankSeed, settings, families, port, answered }: WorkerData = workerData;
const { seed } = seedOf(bankSeed, settings);
const filters = filtersOf(settings).task;

function answer({ task, customers }: Question): Answer {
  const hash = taskHash(task);
  const bank = { db: { active_customer: null, customers } as Database, knowledge: seed.knowledge };
  try {
    return { hash, judgement: judgeAlone(task, filters, { limits: settings.limits, bank, seed, families }) };
  } catch {
    return { hash };
  }
}

port.on('message', (question: string) => {
  port.postMessage(JSON.stringify(answer(JSON.parse(question))));
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
