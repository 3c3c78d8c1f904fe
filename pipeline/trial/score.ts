import type { Bank } from '../bank/customer-store.js';
import type { BankSeed } from '../bank/seed.js';
import { play } from '../bank/session.js';
import type { Prerequisite } from '../checks/check.js';
import type { Conversation } from '../checks/conversation.js';
import { bankFor } from '../checks/grade.js';
import { CHECKS, type Verdicts, verdictsSchema } from '../checks/index.js';
import { rulingsOn } from '../filters/policy.js';
import { memoized } from '../support/collections.js';
import type { Task } from '../task/task.js';
import { spelledCalls } from './written-calls.js';

/** As in the harness, a conversation that ends in any other way scores 0 with no check run. */
const GRADED_ENDINGS = ['user_stop', 'agent_stop'];

export const scoreSchema = verdictsSchema;
export type Score = Verdicts;

export interface Played extends Conversation {
  termination: string;
  cause?: string;
}

export type Scorer = (task: Task, played: Played) => Score;

/** With seed data, whose policy says which reads must come first, the scores have the strict verdict too. */
export function scorerFor(bank: Bank, seed?: BankSeed, languages = seed?.languages): Scorer {
  const checksOf = memoized((task: Task) => {
    const exam = { task, bank, languages, prerequisites: seed && prerequisitesOf(task, bank, seed) };
    return CHECKS.map((check) => check(exam));
  });
  return (task, played) => {
    if (!GRADED_ENDINGS.includes(played.termination)) return unchecked(played, seed !== undefined);
    const score = {} as Score;
    const conversation = { calls: spelledCalls(played), transcript: played.transcript, rules: played.rules };
    for (const check of checksOf(task)) Object.assign(score, check(conversation, score));
    return score;
  };
}

function unchecked({ termination, cause }: Played, strictly: boolean): Score {
  const message = `Ended by ${termination}, so no check was run.${cause ? ` ${cause}` : ''}`;
  return {
    db: null,
    action: null,
    pass: false,
    faults: [{ code: 'ended-early', message }],
    ...(strictly && { strict: false, strict_faults: [] }),
    told: null,
    told_faults: [],
  };
}

/** Only where the chain itself keeps the rule, so that the reference never fails and another bank's tasks are safe. */
function prerequisitesOf(task: Task, bank: Bank, seed: BankSeed): Prerequisite[] {
  return rulingsOn(play(bankFor(task, bank), task.customer, task.chain ?? []), seed).flatMap(({ rule, at, needs }) =>
    needs.filter(({ metBy }) => metBy.length > 0).map(({ metBy }) => ({ rule: rule.id, reads: metBy, write: at })),
  );
}
