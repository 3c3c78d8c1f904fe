import type { Customer, Database } from '../bank/records.js';
import { customerJson } from '../bank/shelved.js';
import { asciiJson } from '../support/json.js';
import { inPieces, type Piece } from '../support/pieces.js';

export function jsonFile(value: unknown): string {
  return `${asciiJson(value, 2)}\n`;
}

/** A long list or map in which each item starts a line, so that `grep` and `git diff` can work with it. */
export function itemLines<T>(open: string, items: readonly T[], close: string, spell: (item: T) => Piece[]) {
  return inPieces(function* () {
    yield `${open}\n`;
    for (const [at, item] of items.entries()) yield* [...spell(item), at < items.length - 1 ? ',\n' : '\n'];
    yield `${close}\n`;
  });
}

/** `added` makes further customers, by id, each when its turn comes. */
export function databaseFile(db: Database, added: ReadonlyMap<string, () => Customer> = new Map()): Iterable<Piece> {
  const jsonOf = (id: string) => {
    const make = added.get(id);
    return make ? asciiJson(make()) : customerJson(db, id);
  };
  return itemLines(
    `{"active_customer":${JSON.stringify(db.active_customer)},"customers":{`,
    [...Object.keys(db.customers), ...added.keys()],
    '}}',
    (id) => [`${asciiJson(id)}:`, jsonOf(id)],
  );
}
