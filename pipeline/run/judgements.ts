import type { Bank } from '../bank/customer-store.js';
import { customerJson } from '../bank/shelved.js';
import { entryOf } from '../support/collections.js';
import type { Judgement } from '../task/finding.js';
import { taskHash } from '../task/identity.js';
import type { Task } from '../task/task.js';
import { compactJudgement } from './store/compact.js';
import type { JudgingThread } from './thread/judging-thread.js';

/** Each question that waits for the thread holds a customer's records. */
const MOST_OWED = 2000;

/** What the filters of single tasks find. Remembered, because drafting, filtering and emitting all ask about the same tasks. */
export class Judgements {
  readonly #known = new Map<string, Judgement>();

  constructor(
    private readonly judge: (task: Task) => Judgement,
    private readonly thread?: JudgingThread,
  ) {}

  /** Has the thread, if there is one, start on a task that will be asked about. */
  expect(task: Task, { db }: Bank): void {
    const { thread } = this;
    if (!thread || task.customer === null || !(task.customer in db.customers)) return;
    if (thread.owed >= MOST_OWED) this.#hear();
    thread.ask({ hash: taskHash(task), task: JSON.stringify(task), customer: String(customerJson(db, task.customer)) });
  }

  of(task: Task): Judgement {
    const hash = taskHash(task);
    while (!this.#known.has(hash) && this.thread?.owed) this.#hear();
    // A copy, so that all that the filters remember about the task's parts goes when they are done.
    return entryOf(this.#known, hash, () => compactJudgement(this.judge(structuredClone(task))));
  }

  #hear(): void {
    const answer = this.thread?.answer();
    if (answer?.judgement) this.#known.set(answer.hash, compactJudgement(answer.judgement));
  }
}
