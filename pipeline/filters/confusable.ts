import type { Bank } from '../bank/customer-store.js';
import { graderFor } from '../checks/grade.js';
import type { Conduct } from '../family/siblings.js';
import { FACT_KINDS, type Fact } from '../task/fact.js';
import type { Finding } from '../task/finding.js';
import type { Task } from '../task/task.js';

/** Part of the grading filter, but asked as a draft is made: only then are its family's other cases bound to it. */
export function confusions(task: Task, siblings: readonly Conduct[], bank: Bank): Finding[] {
  const tellsAll = (said: readonly Fact[]) => (task.tell ?? []).every((owed) => said.some((one) => tells(one, owed)));
  return siblings
    .filter(({ calls, tell }) => tellsAll(tell) && graderFor(task, bank)(calls).pass)
    .map((sibling) => ({
      filter: 'grading',
      code: 'case-confusable',
      message: `An agent that does as in the case "${sibling.case}" passes too. Give "${task.case}" a call that the other lacks, or a fact to tell that is true only here.`,
    }));
}

function tells(said: Fact, owed: Fact): boolean {
  if (owed.any_of) return owed.any_of.some((phrase) => said.any_of?.includes(phrase));
  if (owed.issued_by) return said.issued_by === owed.issued_by;
  return FACT_KINDS.every((kind) => said[kind] === owed[kind]);
}
