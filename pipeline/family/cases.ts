import { sum } from 'es-toolkit/math';
import { memoized } from '../support/collections.js';
import { isObject, type JsonObject } from '../support/json.js';
import type { Path } from '../support/problems.js';
import { FAMILY_LIMITS } from './limits.js';
import type { CaseDefinition, FamilyDefinition } from './schema.js';

type Fields = Omit<CaseDefinition, 'id' | 'share'>;

/** One way that a family's records can stand. */
export interface Case {
  /** Undefined for the one case of a family that lists none. */
  id: string | undefined;
  share: number;
  /** The family's own keys, then the case's, each with its place in the file. */
  parts: { fields: Fields; path: Path }[];
}

/** A value of a family file, with its place there. */
export interface Written<K extends keyof Fields> {
  value: NonNullable<Fields[K]>;
  path: Path;
}

export const casesOf = memoized((family: FamilyDefinition): Case[] => {
  const shared = { fields: family, path: [] };
  if (!family.cases) return [{ id: undefined, share: 1, parts: [shared] }];
  return family.cases.map(({ id, share = 1, ...fields }, at) => ({
    id,
    share,
    parts: [shared, { fields, path: ['cases', at] }],
  }));
});

/** The cases of a file as it is written, which may break the schema. Each is the family's own map, then the case's. */
export function writtenCases(data: unknown): { fields: JsonObject; path: Path }[][] {
  if (!isObject(data)) return [];
  const shared = { fields: data, path: [] };
  const cases = (Array.isArray(data.cases) ? data.cases : []).slice(0, FAMILY_LIMITS.cases);
  const parts = cases.flatMap((fields, at) => (isObject(fields) ? [[shared, { fields, path: ['cases', at] }]] : []));
  return parts.length > 0 ? parts : [[shared]];
}

/** The part of a written case whose value for this key counts. */
export function holderOf(parts: readonly { fields: JsonObject; path: Path }[], key: string) {
  return parts.findLast(({ fields }) => fields[key] !== undefined);
}

/** For a key to which a case adds: the family's value, then the case's. */
export function allOf<K extends keyof Fields>({ parts }: Case, key: K): Written<K>[] {
  return parts.flatMap(({ fields, path }) => {
    const value = fields[key];
    return value === undefined ? [] : [{ value, path: [...path, key] }];
  });
}

/** For a key that a case replaces. */
export function lastOf<K extends keyof Fields>(of: Case, key: K): Written<K> | undefined {
  const part = of.parts.findLast(({ fields }) => fields[key] !== undefined);
  return part && { value: part.fields[key] as Written<K>['value'], path: [...part.path, key] };
}

export function purposeOf(of: Case): string {
  return lastOf(of, 'purpose')?.value.trim() ?? '';
}

/** False where only a model can propose the chain. */
export function hasSteps(family: FamilyDefinition): boolean {
  return casesOf(family).every((one) => lastOf(one, 'steps'));
}

/** Deals one side's places by share, and first of all one to each case, as far as they reach. */
export function dealToCases(places: number, shares: readonly number[]): number[] {
  const dealt = shares.map(() => 0);
  const total = sum(shares);
  for (let place = 0; place < places; place++) {
    const owed = shares.map((share, at) => (dealt[at] ? 0 : places) + (share * places) / total - (dealt[at] ?? 0));
    const neediest = owed.indexOf(Math.max(...owed));
    dealt[neediest] = (dealt[neediest] ?? 0) + 1;
  }
  return dealt;
}
