import { z } from 'zod';
import { InputError } from '../../support/errors.js';
import { parseJson } from '../../support/json-file.js';
import { validated } from '../../support/problems.js';
import { factSchema } from '../../task/fact.js';
import { actionSchema, scriptSchema } from '../../task/task.js';
import { sightSchema } from './sight.js';

export const DECISION_VERSION = 1;

/** The parts of a task that a reviewer may change. The rest says which place in the dataset it fills. */
export const editSchema = z.object({
  purpose: z.string(),
  // The filters on openings pass a task that has none.
  script: scriptSchema.extend({ opening: z.string().regex(/\S/, 'is empty. Write what the customer says first.') }),
  chain: z.array(actionSchema),
  tell: z.array(factSchema).optional(),
});
export type Edit = z.infer<typeof editSchema>;

const reason = z.string().min(1);
const time = z.iso.datetime({ offset: true });
const actSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('accept'), reason: reason.optional() }),
  z.object({ action: z.literal('reject'), reason }),
  z.object({ action: z.literal('overrule'), reason, codes: z.array(z.string()) }),
  z.object({ action: z.literal('edit'), edit: editSchema }),
  z.object({ action: z.literal('flag'), reason: reason.optional() }),
  z.object({ action: z.literal('note'), text: z.string() }),
  /** Takes back the decision that the same reviewer made at that time. */
  z.object({ action: z.literal('undo'), undoes: time }),
]);
export type Act = z.infer<typeof actSchema>;

const stampSchema = z.object({
  version: z.literal(DECISION_VERSION),
  reviewer: z.string().min(1),
  time,
  task_id: z.string(),
  /** Stands for the very draft that was judged, and its bank. */
  content: z.string(),
  seen: sightSchema.optional(),
  /** The task came up in a random sample, so the decision counts towards the defect rate. */
  sampled: z.boolean(),
});
export type Decision = z.infer<typeof stampSchema> & Act;

const versionSchema = z.object({ version: z.int() });

export function decisionOf(text: string, file: string, line: number): Decision {
  const row = parseJson(text, file, line);
  const place = `${file}:${line}`;
  const { version } = validated(versionSchema, row, place);
  if (version > DECISION_VERSION) {
    throw new InputError(
      `${place}: this decision has version ${version}, and this taubank reads up to ${DECISION_VERSION}. Upgrade taubank.`,
    );
  }
  return { ...validated(stampSchema, row, place), ...validated(actSchema, row, place) };
}

const REVIEWER_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.@ -]{0,47}$/u;

/** The name becomes a file name. */
export function checkReviewer(name: string): string {
  if (REVIEWER_NAME.test(name)) return name;
  throw new InputError(
    `"${name}" cannot be a reviewer's name. Give --reviewer up to 48 letters, digits, spaces and . _ @ -, starting with a letter or digit.`,
  );
}

/** The same for every spelling of one reviewer's name. */
export function personOf(reviewer: string): string {
  return reviewer.normalize().trim().toLowerCase();
}
