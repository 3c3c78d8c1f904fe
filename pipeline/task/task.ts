import { z } from 'zod';
import { derivationSchema } from './derivation.js';
import { factSchema } from './fact.js';

export const CATEGORIES = ['sequence', 'edge', 'rare', 'control'] as const;
export type Category = (typeof CATEGORIES)[number];

export const SIDES = ['train', 'test'] as const;
export type Side = (typeof SIDES)[number];

export const toolCallSchema = z.object({
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()).default({}),
  /** Paths of the whole numbers that were written like `50000.0`, which the harness tells from `50000`. */
  floats: z.array(z.string()).optional(),
});
export type ToolCall = z.infer<typeof toolCallSchema>;

/** A call of the reference chain. */
export const actionSchema = toolCallSchema.extend({
  /** The arguments that the action check compares. When absent, all that the action gives. */
  compare_args: z.array(z.string()).nullish(),
  /** The bank is meant to refuse this call. */
  expect_error: z.boolean().optional(),
});
export type Action = z.infer<typeof actionSchema>;

/** All that the simulated customer is told. */
export const scriptSchema = z.object({
  persona: z.string(),
  reason: z.string(),
  /** The first message, word for word. Other people's tasks may have none. */
  opening: z.string().nullable(),
  /** What the customer knows, and gives when asked. */
  facts: z.array(z.string()),
  /** What the customer cannot tell the agent. */
  unknown: z.array(z.string()),
  steps: z.array(z.string()),
});
export type Script = z.infer<typeof scriptSchema>;

/** The one record that flows through the pipeline. A field is null only where someone else's dataset does not say. */
export const taskSchema = z.object({
  id: z.string(),
  family: z.string().nullable(),
  /** Absent where the family has no cases. */
  case: z.string().optional(),
  category: z.enum(CATEGORIES).nullable(),
  side: z.enum(SIDES).nullable(),
  customer: z.string().nullable(),
  /** What the task tests. Neither the agent nor the customer sees it. */
  purpose: z.string(),
  script: scriptSchema,
  /** Null turns both checks off, whereas an empty chain demands unchanged records. */
  chain: z.array(actionSchema).nullable(),
  /** What the customer must be told. Absent where nothing is owed. */
  tell: z.array(factSchema).optional(),
  /** How a rule book gives the answer, in a suite that has one. */
  derivation: derivationSchema.optional(),
  /** Merged into the database before the conversation: the planted records. */
  patch: z.record(z.string(), z.unknown()).optional(),
  /** The checks that decide a pass, where they are not ACTION and DB. */
  basis: z.array(z.string()).optional(),
});
export type Task = z.infer<typeof taskSchema>;

/** The script as one text, for whatever reads it whole. */
export function scriptText(script: Script): string {
  return scriptLines(script).join('\n');
}

export function scriptLines({ persona, reason, opening, facts, unknown, steps }: Script): string[] {
  return [persona, reason, opening ?? '', ...facts, ...unknown, ...steps].filter(Boolean);
}
