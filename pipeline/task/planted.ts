import { isDeepStrictEqual } from 'node:util';
import { isObject, own } from '../support/json.js';
import { type Path, pathText } from '../support/problems.js';
import type { Task } from './task.js';

const ID_KEYS = ['reference_id', 'mandate_id', 'offer_id', 'cheque_number'];
/** These only follow from what was planted. */
const DERIVED = ['login_context', 'balance_after'];

/** A line for each record or field that a task plants on `customer`, whose records are the bank's own. */
export function plantedLines(task: Task, customer: unknown): string[] {
  const { customers } = task.patch ?? {};
  return isObject(customers) ? changes(customer, own(customers, task.customer ?? ''), []) : [];
}

function changes(before: unknown, patch: unknown, path: Path): string[] {
  if (patch === undefined) return [];
  if (Array.isArray(before) && Array.isArray(patch) && patch.every(idOf)) {
    const earlier = new Map(before.map((row) => [idOf(row), row]));
    return patch.flatMap((row) => changes(earlier.get(idOf(row)), row, [...path, idOf(row)]));
  }
  if (isObject(before) && isObject(patch)) {
    return Object.keys(patch)
      .filter((key) => patch[key] !== before[key] && !DERIVED.includes(key))
      .flatMap((key) => changes(own(before, key), patch[key], [...path, key]));
  }
  if (isDeepStrictEqual(before, patch)) return [];
  const was = before === undefined ? '' : `${JSON.stringify(before)} → `;
  return [`${pathText(path)}: ${was}${JSON.stringify(patch)}`];
}

function idOf(row: unknown): string {
  return isObject(row) ? String(row[ID_KEYS.find((key) => key in row) ?? ''] ?? '') : '';
}
