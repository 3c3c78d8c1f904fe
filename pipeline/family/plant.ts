import { type Plantable, planted } from '../bank/plant/index.js';
import { COLLECTIONS, type Collection, Incoherence, recordsIn, UnknownRecord } from '../bank/plant/records.js';
import { type Customer, type Database, transactionsOf } from '../bank/records.js';
import { isObject, type JsonObject } from '../support/json.js';
import type { Path } from '../support/problems.js';
import type { Random } from '../support/random.js';
import type { Evaluator } from './evaluator.js';
import type { PlantDefinition } from './schema.js';
import { customerScope } from './scope.js';

/** The entries of a plant in the order in which they are laid, each with its place. */
export function entriesOf(plant: object, base: Path): { what: Plantable; written: JsonObject; path: Path }[] {
  return Object.entries(plant).flatMap(([what, value]) => {
    const entries: [unknown, Path][] = Array.isArray(value)
      ? value.map((one, at) => [one, [...base, what, at]])
      : [[value, [...base, what]]];
    return entries.flatMap(([written, path]) =>
      isObject(written) ? [{ what: what as Plantable, written, path }] : [],
    );
  });
}

/** Lays a plant over the customer. After each entry, the names in scope show the records as they then stand. */
export function lay(plant: PlantDefinition, path: Path, start: Customer, { evaluator, random, db }: Ground): Customer {
  let customer = start;
  for (const { what, written, path: place } of entriesOf(plant, path)) {
    const { as: name, when, ...fields } = written;
    if (!evaluator.holds(when as string | undefined, [...place, 'when'])) continue;
    // In a call a null is left out, but a record can hold one, as for "no nominee".
    const nulls = Object.entries(fields).filter(([, value]) => value === null);
    const entry = { ...Object.fromEntries(nulls), ...(evaluator.data(fields, place) as JsonObject) };
    try {
      const result = planted(customer, what, entry, random);
      customer = result.customer;
      if (typeof name === 'string') evaluator.scope[name] = result.record;
    } catch (error) {
      if (!(error instanceof Incoherence)) throw error;
      throw evaluator.errorAt([...place, ...error.path], complaintOf(error, db), undefined, 'plant');
    }
    refresh(evaluator, customer);
  }
  return customer;
}

interface Ground {
  evaluator: Evaluator;
  random: Random;
  db: Database;
}

function complaintOf(error: Incoherence, { customers }: Database): string {
  if (!(error instanceof UnknownRecord)) return error.message;
  const quoted = JSON.stringify(error.id);
  const holder = Object.keys(customers).find((id) => JSON.stringify(customers[id]).includes(quoted));
  if (holder === undefined) return error.message;
  return `${error.id} belongs to another customer, ${holder}, or is not of this kind. A plant may touch only the task's own customer.`;
}

/** The key of each kind of record. Last to first, since a mandate or a request has an account's id beside its own. */
const KINDS: { key: string; recordsOf(customer: Customer): JsonObject[] }[] = [
  { key: 'reference_id', recordsOf: transactionsOf },
  ...(Object.keys(COLLECTIONS) as Collection[])
    .toReversed()
    .map((name) => ({ key: COLLECTIONS[name].key, recordsOf: (customer: Customer) => recordsIn(customer, name) })),
];

/** A name that was bound to a record goes on meaning that record. */
function refresh({ scope }: Evaluator, customer: Customer): void {
  for (const [name, value] of Object.entries(scope)) {
    if (!isObject(value)) continue;
    const kind = KINDS.find(({ key }) => key in value);
    scope[name] = kind?.recordsOf(customer).find((record) => record[kind.key] === value[kind.key]) ?? value;
  }
  Object.assign(scope, customerScope(customer, {}));
}
