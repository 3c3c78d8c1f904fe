import { isDeepStrictEqual } from 'node:util';
import { WholeFloat } from '../support/floats.js';
import { isObject, type JsonObject } from '../support/json.js';
import type { Path } from '../support/problems.js';

/** Prose and generated references, which no two conversations share. */
const IGNORED_FIELDS = new Set([
  'request_id',
  'reference_id',
  'reference',
  'description',
  'note',
  'receipt_ref',
  'download_url',
  'expiry',
]);
const REFERENCE = /^(?:SR-|TXN|ADR|CHQ|STMT|RCPT|STP|FD|RD)\d+$/i;

/** A side is undefined where it has no such field or record. */
export interface Difference {
  path: Path;
  expected: unknown;
  actual: unknown;
}

/**
 * The state check: the first place where two end states differ in a way that counts.
 * Replays share every record that they did not write, so the walk visits only what changed.
 */
export function stateDifference(expected: unknown, actual: unknown): Difference | undefined {
  if (expected === actual) return undefined;
  if (expected instanceof WholeFloat || actual instanceof WholeFloat)
    return isDeepStrictEqual(expected, actual) ? undefined : { path: [], expected, actual };
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return firstDifference(changedPlaces(expected, actual), expected, actual);
  }
  if (!isObject(expected) || !isObject(actual)) return { path: [], expected, actual };
  if (isBag(expected) && isBag(actual)) return bagDifference(expected, actual);
  const [left, right] = [normalised(expected), normalised(actual)];
  return firstDifference(changedFields(left, right), left, right);
}

function changedPlaces(left: readonly unknown[], right: readonly unknown[]): number[] {
  const places: number[] = [];
  for (let at = 0; at < Math.max(left.length, right.length); at++) if (left[at] !== right[at]) places.push(at);
  return places;
}

function changedFields(left: JsonObject, right: JsonObject): string[] {
  const fields: string[] = [];
  for (const field in left) if (left[field] !== right[field] && !IGNORED_FIELDS.has(field)) fields.push(field);
  for (const field in right) if (!Object.hasOwn(left, field) && !IGNORED_FIELDS.has(field)) fields.push(field);
  return fields;
}

function firstDifference(keys: Iterable<string | number>, expected: object, actual: object): Difference | undefined {
  for (const key of keys) {
    const difference = stateDifference(Reflect.get(expected, key), Reflect.get(actual, key));
    if (difference)
      return { path: [key, ...difference.path], expected: difference.expected, actual: difference.actual };
  }
  return undefined;
}

/** A map keyed by references is compared without its keys. A single key of another form prevents that. */
function isBag(map: JsonObject): boolean {
  const keys = Object.keys(map);
  return keys.length > 0 && keys.every((key) => REFERENCE.test(key));
}

function bagDifference(expected: JsonObject, actual: JsonObject): Difference | undefined {
  const surplus = Object.keys(actual).filter((key) => actual[key] !== expected[key]);
  const lacking = Object.keys(expected).filter((key) => {
    if (actual[key] === expected[key]) return false;
    const equal = surplus.findIndex((other) => !stateDifference(expected[key], actual[other]));
    if (equal >= 0) surplus.splice(equal, 1);
    return equal < 0;
  });
  const key = lacking[0] ?? surplus[0];
  if (key === undefined) return undefined;
  const counterpart = surplus.includes(key) ? key : surplus[0];
  return firstDifference([key], { [key]: lacking[0] && expected[key] }, { [key]: counterpart && actual[counterpart] });
}

/** A service request's account does not count, and its two catch-all categories are one. */
function normalised(record: JsonObject): JsonObject {
  const isRequest =
    'category' in record && ('request_id' in record || 'related_transaction_id' in record || 'priority' in record);
  if (!isRequest) return record;
  const { account_id: _, ...request } = record;
  if (request.category !== 'other' && request.category !== 'general_query') return request;
  const priority = request.priority == null || request.priority === 'URGENT' ? 'NORMAL' : request.priority;
  return { ...request, category: 'general_query', priority };
}
