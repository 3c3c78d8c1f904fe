import { memoized } from '../../support/collections.js';
import { compiled } from '../../support/problems.js';
import { Recurring } from '../../support/recurring.js';
import { type Draft, draftSchema, type Verdict, verdictSchema } from '../../task/draft.js';
import { type Judgement, type Measure, measureSchema } from '../../task/finding.js';
import { type Task, taskSchema } from '../../task/task.js';

// A run holds all its drafts and verdicts in memory, and most of what one says, others say too. Each function here
// returns an equal value. A "stored" one has also been through its schema, so it is what the journal will read back.

const recurring = new Recurring();

export function compactDraft(draft: Draft): Draft {
  return recurring.copyOf(draft);
}

/** A verdict is one too. */
export function compactJudgement<T extends Judgement>(judgement: T): T {
  const compact = recurring.copyOf<T>({ ...judgement, measures: [] });
  compact.measures = judgement.measures.map((measure) => recurring.one(measure));
  return compact;
}

const storedTasks = new WeakSet<Task>();

/** A stored task stays the very same object, and so keeps what is remembered about it. */
export function storedTask(task: Task): Task {
  if (storedTasks.has(task)) return task;
  const stored = recurring.copyOf(compiled(taskSchema).parse(task));
  storedTasks.add(stored);
  return stored;
}

export function storedDraft(draft: Draft): Draft {
  const stored = compactDraft(compiled(draftSchema).parse({ ...draft, task: null }));
  return Object.assign(stored, { task: draft.task && storedTask(draft.task) });
}

const storedMeasure = memoized((measure: Measure) => recurring.one(compiled(measureSchema).parse(measure)));

export function storedVerdict(verdict: Verdict): Verdict {
  const stored = recurring.copyOf(compiled(verdictSchema).parse({ ...verdict, measures: [] }));
  return Object.assign(stored, { measures: verdict.measures.map(storedMeasure) });
}
