import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { compareText, joined } from '../../support/collections.js';
import { InputError } from '../../support/errors.js';
import { readText } from '../../support/files.js';
import { fingerprint } from '../../support/hash.js';
import { ascii, toJsonLines } from '../../support/json.js';
import { numberedLines, parseJson } from '../../support/json-file.js';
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

/** Windows keeps these names for its devices, whatever follows the dot. */
const DEVICE_NAME = /^(?=(?:con|prn|aux|nul|com\d|lpt\d) *\.)/i;

/** `<run>/decisions`: a file for each reviewer. Each has one writer, so reviewing needs no lock on the run. */
export class DecisionFolder {
  readonly path: string;
  /** As they were last read, since the review app reads the folder again after every key. */
  readonly #known = new Map<string, { text: string; lines: Line[] }>();

  constructor(runFolder: string) {
    this.path = join(runFolder, 'decisions');
  }

  get files(): string[] {
    const found = existsSync(this.path) ? readdirSync(this.path, { recursive: true, withFileTypes: true }) : [];
    return found
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ parentPath, name }) => join(parentPath, name))
      .sort();
  }

  /** Oldest first. A line names its reviewer, so a file may have any name, and a second copy of it adds nothing. */
  read(): Decision[] {
    const lines = joined(this.files.map((file) => this.#linesIn(file)));
    lines.sort((a, b) => a.time - b.time || compareText(a.made.reviewer, b.made.reviewer));
    // A person goes by the spelling of their first decision.
    const names = new Map(lines.toReversed().map(({ person, made }) => [person, made.reviewer]));
    const distinct = new Map(lines.map((line) => [line.key, line])).values();
    return [...distinct].map(({ person, made }) => {
      const reviewer = names.get(person) ?? made.reviewer;
      return reviewer === made.reviewer ? made : { ...made, reviewer };
    });
  }

  /** Parses only what has been added to a file since it was last read. */
  #linesIn(file: string): Line[] {
    const text = withoutTornLine(readText(file));
    const last = this.#known.get(file);
    if (last?.text === text) return last.lines;
    const kept = last?.text.endsWith('\n') && text.startsWith(last.text) ? last.lines : [];
    const lines = numberedLines(text).map((one, at) => kept[at] ?? lineOf(decisionOf(one.text, file, one.line)));
    this.#known.set(file, { text, lines });
    return lines;
  }

  /** Takes decisions of one reviewer, and returns once they are on disk. */
  append(...decisions: [Decision, ...Decision[]]): void {
    const name = `${checkReviewer(decisions[0].reviewer)}.jsonl`.replace(DEVICE_NAME, '_');
    mkdirSync(this.path, { recursive: true });
    this.#mend(name);
    // In ASCII, no crash can cut a line in the middle of a character.
    appendFileSync(join(this.path, name), ascii(toJsonLines(decisions)), { flush: true });
  }

  /** A file that was cut short, or saved again in another encoding, cannot be appended to as it is. */
  #mend(name: string): void {
    const file = join(this.path, name);
    if (!existsSync(file)) return;
    const sound = withoutTornLine(readText(file)).replace(/([^\n])$/, '$1\n');
    if (sound === readFileSync(file, 'utf8')) return;
    // Hidden, so that no reader takes it for a reviewer's file.
    const next = join(this.path, `.${name}`);
    writeFileSync(next, sound, { flush: true });
    renameSync(next, file);
  }
}

type Line = ReturnType<typeof lineOf>;

/** `key` is the same for every copy of one decision. */
function lineOf(made: Decision) {
  const [person, time] = [personOf(made.reviewer), Date.parse(made.time)];
  return { made, person, time, key: fingerprint({ ...made, reviewer: person, time }) };
}

function decisionOf(text: string, file: string, line: number): Decision {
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

/** Drops a last line whose writing never ended. Any other damage is reported, since the line may be a rejection. */
function withoutTornLine(text: string): string {
  const start = text.trimEnd().lastIndexOf('\n') + 1;
  const last = text.slice(start);
  if (!last.startsWith('{') || (last.trimEnd().endsWith('}') && last.slice(last.trimEnd().length).includes('\n')))
    return text;
  try {
    JSON.parse(last);
    return text;
  } catch {
    return text.slice(0, start);
  }
}
