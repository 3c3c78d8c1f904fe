import type { PlayedCall } from '../bank/session.js';
import { isWrite } from '../bank/tools/index.js';
import type { JsonObject } from '../support/json.js';
import { check, compiled, type Path } from '../support/problems.js';
import { type Fact, factSchema } from '../task/fact.js';
import type { Evaluator } from './evaluator.js';
import type { FactDefinition } from './schema.js';

/** A step's fact for one customer, unless its `when` leaves it out. `played` are the calls so far. */
export function factOf(
  { when, ...written }: FactDefinition,
  path: Path,
  evaluator: Evaluator,
  played: readonly PlayedCall[],
): Fact[] {
  if (!evaluator.holds(when, [...path, 'when'])) return [];
  const filled = evaluator.data(written, path) as JsonObject;
  if (typeof filled.amount === 'number') filled.amount = Math.round(Math.abs(filled.amount) * 100) / 100;
  if (typeof filled.date === 'string') filled.date = filled.date.replace(/T.*/, '');
  const { value: fact, problems } = check(compiled(factSchema), filled);
  if (!fact) throw evaluator.errorAt([...path, ...(problems[0]?.path ?? [])], problems[0]?.message ?? '');
  const id = fact.id ?? (fact.any_of?.length === 1 ? fact.any_of[0] : undefined);
  const issued_by = id === undefined ? undefined : issuerOf(id, played);
  if (issued_by === undefined) return [fact];
  const { any_of: _, ...rest } = fact;
  return [compiled(factSchema).parse({ ...rest, id, issued_by })];
}

/** The write that made this reference up, if one did. */
export function issuerOf(id: string, played: readonly PlayedCall[]): string | undefined {
  if (!/\d{5}/.test(id)) return undefined;
  const holds = (value: unknown): boolean => {
    if (typeof value !== 'object') return value === id;
    if (Array.isArray(value)) return value.some(holds);
    for (const key in value) if (key === id || holds((value as JsonObject)[key])) return true;
    return false;
  };
  const first = played.find(({ reply }) => holds(reply));
  return first && isWrite(first.call) && !holds(first.before) && !holds(first.call) ? first.call.name : undefined;
}
