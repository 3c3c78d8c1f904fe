import { isWrite, toolNamed } from '../bank/tools/index.js';
import { fingerprint } from '../support/hash.js';
import { isObject } from '../support/json.js';
import type { Task } from '../task/task.js';

/** How to tell, in some domain, whom a task is about and which of its calls change something. */
export interface Domain {
  customersOf(task: Task): string[];
  isWrite(tool: string): boolean;
}

/** Another domain's tools are known only by name. A hand-off changes no record, but a check-in does. */
const FOREIGN_NON_WRITE =
  /^(?:get|find|list|search|calculate|compute|estimate|look_?up|read|fetch|retrieve|query|show|view|describe|count|think|respond|is|has|can|check(?!_(?:in|out)(?:_|$)))(?:_|$)|_(?:search|lookup)$|(?:transfer|escalate|hand_?(?:off|over))_to_(?:a_)?(?:human|agent|live|staff|support)/;
export const CUSTOMER_KEY = /^(?:user|customer|client|member|patient|guest|subscriber)_?(?:id|number)$/i;
const RECORD_KEY = /(^|_)(ids?|account)$|[a-z]Ids?$/;
const RECORD_ID = /^#?[A-Z]+[-_]?\d{3,}$/;

export const BY_NAMES: Domain = {
  /** The task's customer, and any that its calls name. */
  customersOf({ customer, chain }) {
    const named = valuesIn(chain).flatMap(([key, value]) => (CUSTOMER_KEY.test(key) ? [value] : []));
    return [...new Set(customer === null ? named : [customer, ...named])];
  },
  isWrite: (name) =>
    toolNamed(name)
      ? isWrite({ name })
      : !FOREIGN_NON_WRITE.test(name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase()),
};

/** Stands for the chain's writes in any order. Undefined when they name no record, as anyone might make those. */
export function writesOf({ chain }: Task, domain: Domain): { key: string; tools: string[] } | undefined {
  const writes = (chain ?? []).filter(({ name }) => domain.isWrite(name));
  const values = valuesIn(writes.map((call) => call.arguments));
  if (!values.some(([key, value]) => RECORD_KEY.test(key) || RECORD_ID.test(value))) return undefined;
  const each = new Set(writes.map((call) => fingerprint([call.name, call.arguments])));
  return { key: [...each].sort().join(), tools: [...new Set(writes.map(({ name }) => name))] };
}

/** Every text and number in some JSON, at any depth, with the key that it stands under. */
export function valuesIn(json: unknown): [key: string, value: string][] {
  const values: [string, string][] = [];
  const visit = (part: unknown, key: string): void => {
    if (Array.isArray(part)) for (const item of part) visit(item, key);
    else if (isObject(part)) for (const inner of Object.keys(part)) visit(part[inner], inner);
    else if (typeof part === 'number' || (typeof part === 'string' && part !== '')) values.push([key, String(part)]);
  };
  visit(json, '');
  return values;
}
