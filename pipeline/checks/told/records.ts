import { memoized } from '../../support/collections.js';
import { termsIn } from '../../text/lexicon.js';
import { tokensOf } from '../../text/tokens.js';
import type { Exchange } from '../conversation.js';
import { isSmall } from './patterns.js';

const STATUS_FIELD = /(?<=(?:status|outcome)": ?")\w+/g;
const FIELD_BEFORE = /"(\w+)": ?["-]?$/;
const VALUE_ENDS = /^(?:\.0)?[,}"T]/;
const VALUE = /^ ?(?:"(\d{4}-\d\d-\d\d)|-?([\d.]+))/;
const TEXT_VALUE = /(?<=": ?")[^"]+/g;
/** A word or the digits of an id, but no piece of a date. */
const TELLING = /^(?:\D{3}|\d{5})/;
const LONGEST_FIELD = 40;

/** A record of some reply, such as one mandate of a list, and the field in which it has a value. */
export interface Holder {
  field: string;
  record: string;
}

/** The first record that has the value. */
export function holderOf(value: string | number | undefined, exchanges: readonly Exchange[]): Holder | undefined {
  const spelt = String(value);
  for (const { reply } of value === undefined ? [] : exchanges) {
    for (let at = reply.indexOf(spelt); at >= 0; at = reply.indexOf(spelt, at + 1)) {
      const end = at + spelt.length;
      if (!VALUE_ENDS.test(reply.slice(end, end + 3))) continue;
      const field = FIELD_BEFORE.exec(reply.slice(Math.max(at - LONGEST_FIELD, 0), at))?.[1];
      if (field) return { field, record: recordAt(reply, at) };
    }
  }
  return undefined;
}

/** The records with the same field, by the number or the date that they have in it. */
export function othersLike({ field }: Holder, exchanges: readonly Exchange[]): Map<string | number, Holder> {
  const others = new Map<string | number, Holder>();
  const key = `"${field}":`;
  for (const { reply } of exchanges) {
    for (let at = reply.indexOf(key); at >= 0; at = reply.indexOf(key, at + 1)) {
      const [, date, number] = VALUE.exec(reply.slice(at + key.length)) ?? [];
      others.set(date ?? Number(number), { field, record: recordAt(reply, at) });
    }
  }
  return others;
}

export const statusesIn = (reply: string) => termsIn(reply.match(STATUS_FIELD)?.join() ?? '', 'statuses');

const recordAt = (reply: string, at: number) => reply.slice(reply.lastIndexOf('{', at), reply.indexOf('}', at));

const wordsOf = memoized(({ record }: Holder) => tokensOf(record.match(TEXT_VALUE)?.join() ?? '').words);

/** The words that tell one record from another, such as its payee or its id. */
export function namesOf(one: Holder, other: Holder): string[] {
  const theirs = wordsOf(other);
  return wordsOf(one).filter((word) => TELLING.test(word) && !isSmall(word) && !theirs.includes(word));
}
