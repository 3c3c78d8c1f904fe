import { messageOf } from '../support/errors.js';
import { preparsed } from '../support/preparsed.js';
import { check, type Problem, pathText, valueAt } from '../support/problems.js';
import { YamlFile } from '../support/yaml-file.js';
import { casesOf, holderOf, lastOf, writtenCases } from './cases.js';
import { FAMILY_LIMITS } from './limits.js';
import { inFileOrder, type Mistake, mistakeAt, mistakeAtOffset } from './mistake.js';
import { type FamilyDefinition, familySchema } from './schema.js';
import { readYaml } from './yaml-traps.js';

/** As much of a family file as could be read. */
export interface FamilyReading {
  source?: YamlFile;
  /** The content as written, valid or not. */
  data?: unknown;
  /** Only when there is no mistake. */
  definition?: FamilyDefinition;
  mistakes: Mistake[];
}

export function readFamily(file: string, text: string): FamilyReading {
  const checked = preparsed(text, 'family');
  if (checked) return { source: new YamlFile(file, text), ...JSON.parse(checked), mistakes: [] };
  const { source, mistakes: traps } = readYaml(file, text);
  if (!source) return { mistakes: traps };
  let data: unknown;
  try {
    data = source.toJS();
    assertShallow(data, 0);
  } catch (error) {
    const message = `${messageOf(error)}. Write the values out in place of the aliases, and put quotes around text that starts with "*".`;
    return {
      mistakes: [...traps, mistakeAtOffset(source, 'yaml', Math.max(text.search(/(?<=[\s[,])\*\S/), 0), message)],
    };
  }
  const { value, problems = [] } = check(familySchema, data);
  const all = withoutEchoes([...problems, ...missingParts(data), ...caseProblems(value)], data);
  const mistakes = withMistakes(
    traps,
    all.map((problem) => mistakeAt(source, 'format', problem)),
  );
  return { source, data, mistakes, ...(mistakes.length === 0 && { definition: value }) };
}

/** Adds later findings, except on a line that YAML misread, where they would only repeat that mistake. */
export function withMistakes(earlier: readonly Mistake[], later: readonly Mistake[]): Mistake[] {
  const misread = new Set(earlier.flatMap(({ code, line }) => (code === 'yaml' ? [line] : [])));
  return inFileOrder([...earlier, ...later.filter(({ line }) => !misread.has(line))]);
}

/** Aliases can nest a value deeper than it is written, or inside itself. */
function assertShallow(value: unknown, depth: number): void {
  if (depth > FAMILY_LIMITS.nesting)
    throw new RangeError(`Aliases nest more than ${FAMILY_LIMITS.nesting} levels deep`);
  if (typeof value === 'object' && value) for (const inner of Object.values(value)) assertShallow(inner, depth + 1);
}

function missingParts(data: unknown): Problem[] {
  return writtenCases(data).flatMap((parts) => {
    const missing = (key: string, advice: string) => ({
      path: [...(parts.at(-1)?.path ?? []), key],
      message: `is missing. ${advice}`,
    });
    if (!holderOf(parts, 'steps')?.fields.steps) {
      const demanded = holderOf(parts, 'must_call')?.fields.must_call;
      const advice = 'Add steps or, for a family that only a model drafts, must_call.';
      return Array.isArray(demanded) && demanded.length > 0 ? [] : [missing('steps', advice)];
    }
    return ['reason', 'openings'].flatMap((key) =>
      holderOf(parts, key) ? [] : missing(key, 'A family with steps needs it.'),
    );
  });
}

function caseProblems(family: FamilyDefinition | undefined): Problem[] {
  return (family ? casesOf(family) : []).flatMap((one, at, all): Problem[] => {
    if (all.findIndex(({ id }) => id === one.id) < at) {
      return [{ path: ['cases', at, 'id'], message: 'an earlier case has this id too. Change one.' }];
    }
    const { value: steps = [], path = [] } = lastOf(one, 'steps') ?? {};
    const { length } = steps.flatMap(({ calls }) => calls ?? []);
    const message = `have ${length} calls, and the limit is ${FAMILY_LIMITS.calls}. Split the family.`;
    return length > FAMILY_LIMITS.calls ? [{ path, inKey: true, message }] : [];
  });
}

/** A misspelt key is one mistake, though the right one is missing too. */
function withoutEchoes(problems: readonly Problem[], data: unknown): Problem[] {
  const misspelt = new Set(problems.flatMap(({ path, meant }) => (meant ? pathText(path.with(-1, meant)) : [])));
  return problems.filter(({ path }) => !misspelt.has(pathText(path)) || valueAt(data, path) !== undefined);
}
