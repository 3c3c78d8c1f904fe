import { z } from 'zod';
import { joined } from '../support/collections.js';

/** One reason to reject a task. */
export const findingSchema = z.object({
  filter: z.string(),
  /** Stable: scripts select on it. */
  code: z.string(),
  /** One plain sentence. */
  message: z.string(),
  /** What was measured and the limit it broke, where the rule is a matter of degree. */
  value: z.number().optional(),
  limit: z.number().optional(),
  /** The other task, in a finding about a pair. */
  other_id: z.string().optional(),
  /** The call at fault, counted from 0, and its argument. */
  call: z.int().optional(),
  argument: z.string().optional(),
  /** The words at fault, exactly as the script has them. */
  excerpt: z.string().optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** Something that a filter measured, kept whether or not the task passed. */
export const measureSchema = z.object({
  filter: z.string(),
  /** Stable, on a measure that code looks for. Read it with `keyOf`. */
  key: z.string().optional(),
  /** A few words for people, such as "calls" or "wrong conversations passed". */
  name: z.string(),
  value: z.number(),
  limit: z.number(),
  /** How the value must stand to the limit for a pass. */
  bound: z.enum(['at most', 'at least', 'under']),
  /** How many things were tried, where the value counts the ones that went wrong. */
  of: z.number().optional(),
  other_id: z.string().optional(),
});
export type Measure = z.infer<typeof measureSchema>;

/** Release 0.1.0 stored its measures by name alone. */
const KEYS_OF_RELEASED_NAMES = new Map([
  ['wrong conversations passed', 'wrong_conversations'],
  ['right conversations failed', 'right_conversations'],
  ['sham agents passed', 'sham_agents'],
]);

export function keyOf({ key, name }: Measure): string | undefined {
  return key ?? KEYS_OF_RELEASED_NAMES.get(name);
}

/** What filters say of one task. It passes when there are no findings. */
export interface Judgement {
  findings: Finding[];
  measures: Measure[];
}

export function mergeJudgements(judgements: readonly Judgement[]): Judgement {
  return {
    findings: joined(judgements.map(({ findings }) => findings)),
    measures: joined(judgements.map(({ measures }) => measures)),
  };
}

/** Each code once, in the order found. */
export function distinctCodes(findings: readonly Finding[]): string[] {
  return [...new Set(findings.map(({ code }) => code))];
}
