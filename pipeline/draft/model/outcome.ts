import { z } from 'zod';
import type { PlayedCall } from '../../bank/session.js';
import { isWrite } from '../../bank/tools/index.js';
import { casesOf, purposeOf } from '../../family/cases.js';
import type { Family } from '../../family/load.js';
import { issuerOf } from '../../family/tell.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { type Fact, factFields, factSchema, kindsOf, ONE_KIND } from '../../task/fact.js';
import type { Finding } from '../../task/finding.js';
import type { Task } from '../../task/task.js';
import { draftFinding } from './assignment.js';

// What a model that has looked at the records proposes beside the chain: their case, and what must be told.

const MAX_FACTS = 8;

/** Without `within` and `none_of`: a model cannot say how loosely it is graded. */
const proposedFact = z.object(factFields).omit({ within: true, none_of: true });
type ProposedFact = z.infer<typeof proposedFact>;

const isBlank = (value: unknown) => value === null || value === '' || (Array.isArray(value) && value.length === 0);
const LISTS = ['any_of', 'about'];

/** Models fill unused fields with blanks, and give a list of one phrase as that phrase. */
function tidied(fact: JsonObject): JsonObject {
  const given = Object.entries(fact).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(given.map(([key, value]) => [key, LISTS.includes(key) ? [value].flat() : value]));
}

const readFact = z.preprocess(
  (fact) => (isObject(fact) ? tidied(fact) : fact),
  proposedFact.refine((fact) => fact.issued_by !== undefined || kindsOf(fact).length === 1, ONE_KIND),
);

export const OUTCOME = { case: z.string().nullish(), tell: z.array(readFact).max(MAX_FACTS).nullish() };
export type Outcome = z.infer<z.ZodObject<typeof OUTCOME>>;
export const ASKED_FIRST = { case: z.string() };
export const ASKED_LAST = { tell: z.array(proposedFact) };

export function caseLines(family: Family): string {
  if (!family.cases) return 'None is listed, so leave "case" empty.';
  const own = (purpose: string) => (purpose === family.purpose.trim() ? '' : `: ${purpose}`);
  return casesOf(family)
    .map((one) => `- ${one.id}${own(purposeOf(one))}`)
    .join('\n');
}

/** `task` has the case that was planted, and the family's facts. Those stay where the model proposes none. */
export function withOutcome(task: Task, { case: named, tell }: Outcome, played: readonly PlayedCall[]) {
  const findings: Finding[] = [];
  if (named && task.case && named.trim().toLowerCase() !== task.case) {
    findings.push(draftFinding('wrong-case', `The records do not stand as in the case "${named}". Read them again.`));
  }
  if (!tell) return { task, findings };
  const facts = tell.flatMap((proposed) => {
    const fact = factOf(proposed, played);
    const message = `No call of ${proposed.issued_by} in the chain makes up a number for "${proposed.what}".`;
    if (!fact) findings.push(draftFinding('invented-fact', message));
    return fact ?? [];
  });
  const { tell: _, ...untold } = task;
  return { task: facts.length > 0 ? { ...task, tell: facts } : untold, findings };
}

/** Code fills in a number that a write makes up, which the model cannot know. */
function factOf({ before, issued_by, ...fact }: ProposedFact, played: readonly PlayedCall[]): Fact | undefined {
  const order = played.some(({ call }) => call.name === before && isWrite(call)) && { before };
  if (issued_by === undefined) return factSchema.parse({ ...fact, ...order });
  const references = JSON.stringify(played.map(({ reply }) => reply)).match(/[\w-]*\d{5}[\w-]*/g) ?? [];
  const id = references.find((reference) => issuerOf(reference, played) === issued_by);
  return id === undefined ? undefined : { what: fact.what, id, issued_by };
}
