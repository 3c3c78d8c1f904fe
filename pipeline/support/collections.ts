import { memoize } from 'es-toolkit/function';

/** `Map.groupBy`, which Node 20 lacks. A library's gives an object, whose keys can only be text. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** `flat`, which is several times slower in Node 20. */
export function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const items: T[] = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

/** How many items two lists have in common before they first differ. */
export function sharedStart<T>(a: readonly T[], b: readonly T[]): number {
  const parting = a.findIndex((item, at) => item !== b[at]);
  return parting < 0 ? a.length : parting;
}

/** Orders by code unit, so that output does not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** How often each value occurs, the commonest first. */
export function tally<K extends string>(values: Iterable<K>): [value: K, count: number][] {
  return [...groupBy(values, (value) => value)]
    .map(([value, group]): [K, number] => [value, group.length])
    .sort(([a, countA], [b, countB]) => countB - countA || compareText(a, b));
}

/** Remembers a pure function's result for each object, for as long as that object lives. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  return memoize(compute, { cache: new WeakMap<K, V>() as Map<K, V> });
}

/** A map's value for a key, which is made when it is first asked for. */
export function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

export async function* followedBy<T>(...parts: (Iterable<T> | AsyncIterable<T>)[]): AsyncGenerator<T> {
  for (const part of parts) yield* part;
}
