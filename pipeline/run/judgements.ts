import type { Bank } from '../bank/customer-store.js';
import { customerJson } from '../bank/shelved.js';
import type { Judgement } from '../task/finding.js';
import { taskHash } from '../task/identity.js';
import type { Task } from '../task/task.js';
import { compactJudgement } from './store/compact.js';
import { type JudgingThread, MOST_OWED } from './thread/judging-thread.js';

/** The filters are slow on their first tasks here, so helping the thread pays only if it is this many behind. */
const WORTH_HELPING = 100;

/** What the filters of single tasks find. Remembered, because drafting, filtering and emitting all ask about the same tasks. */
export class Judgements {
  readonly #known = new Map<string, Judgement>();
  /** What the thread has been asked and not yet heard on, oldest first. */
  readonly #owed: Task[] = [];
  #hasJudged = false;

  constructor(
    private readonly judge: (task: Task) => Judgement,
    private readonly thread?: JudgingThread,
  ) {}

  /** Has the thread, if there is one, start on a task that will be asked about. */
  expect(task: Task, { db }: Bank): void {
    const { thread } = this;
    if (!thread || task.customer === null || !(task.customer in db.customers)) return;
    if (thread.owed >= MOST_OWED) this.#hear();
    this.#owed.push(task);
    thread.ask({ hash: taskHash(task), task: JSON.stringify(task), customer: String(customerJson(db, task.customer)) });
  }

  of(task: Task): Judgement {
    const { thread } = this;
    while (!this.#known.has(taskHash(task)) && thread?.owed) {
      const place = thread.isBehind ? this.#owed.findLastIndex((one) => !this.#known.has(taskHash(one))) : 0;
      if (place < (this.#hasJudged ? 1 : WORTH_HELPING)) this.#hear();
      else {
        // Rather than wait, it works towards the thread from the other end.
        thread.takeBack(place);
        this.#judgeHere(this.#owed[place] as Task);
      }
    }
    return this.#known.get(taskHash(task)) ?? this.#judgeHere(task);
  }

  #judgeHere(task: Task): Judgement {
    // A copy, so that all that the filters remember about the task's parts goes when they are done.
    const judgement = compactJudgement(this.judge(structuredClone(task)));
    this.#known.set(taskHash(task), judgement);
    this.#hasJudged = true;
    return judgement;
  }

  #hear(): void {
    const answer = this.thread?.answer();
    this.#owed.shift();
    if (answer?.judgement) this.#known.set(answer.hash, compactJudgement(answer.judgement));
  }
}
