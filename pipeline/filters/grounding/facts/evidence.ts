import type { PlayedCall } from '../../../bank/session.js';
import { remembered } from '../../../support/remembered.js';
import { type Mention, mentionsIn } from '../../../text/mentions.js';
import { isDate, leavesOf } from '../leaves.js';

/** A value that an agent has before it, and the field that held it. */
export interface Figure<T = number> {
  value: T;
  /** `text` for a section of the knowledge base, and `script` for the customer's words. */
  field: string;
}

export interface Evidence {
  amounts: Figure[];
  rates: Figure[];
  /** Tenures, spans, and every other number. */
  counts: Figure[];
  dates: Figure<string>[];
}

const RATE = /(?:rate|percent)$/;
const COUNT =
  /months?$|karat$|grams$|^(?:total|total_re(?:cords|sults)|returned|leaves|num_payouts|installments_paid)$/;
const PROSE = new Set(['text', 'title', 'detail', 'summary', 'description', 'note', 'recurring_commitment']);
/** These describe a search or a page, and say nothing of the bank. */
const PLUMBING = ['score', 'similarity', 'offset', 'limit', 'source_date', 'source_url', 'query'];

const kindIn = remembered((field) => (RATE.test(field) ? 'rates' : COUNT.test(field) ? 'counts' : 'amounts'));

/** The figures in the replies, in their prose, and in what the customer says. */
export function evidenceIn(played: readonly PlayedCall[], said: readonly Mention[]): Evidence {
  const evidence: Evidence = { amounts: [], rates: [], counts: [], dates: [] };
  function add(mention: Mention, field: string): void {
    if (mention.kind === 'date') evidence.dates.push({ field, value: mention.value }, { field, value: mention.until });
    else if (mention.kind !== 'id') {
      const kind = mention.kind === 'amount' ? 'amounts' : mention.kind === 'percent' ? 'rates' : 'counts';
      evidence[kind].push({ field, value: mention.value });
    }
  }
  const replies = played.map(({ reply }) => reply);
  for (const { field, value } of leavesOf(replies, PLUMBING)) {
    if (typeof value === 'number') evidence[kindIn(field)].push({ field, value: Math.abs(value) });
    else if (isDate(value)) evidence.dates.push({ field, value: value.slice(0, 10) });
    else if (PROSE.has(field)) for (const mention of mentionsIn(String(value))) add(mention, field);
  }
  for (const mention of said) add(mention, 'script');
  // Three cheques in a call are the three of "three times the fee".
  for (const list of played.flatMap(({ call }) => Object.values(call.arguments))) {
    if (Array.isArray(list)) evidence.counts.push({ field: 'length', value: list.length });
  }
  return evidence;
}

export function valuesOf<T>(figures: readonly Figure<T>[]): T[] {
  return [...new Set(figures.map(({ value }) => value))];
}
