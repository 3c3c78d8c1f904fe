import { remembered } from '../support/remembered.js';
import { type DateMention, datesIn, mayHaveDates } from './dates.js';
import { type Quantity, quantitiesIn } from './quantities.js';

/** Where a mention stands in its text, and the words as they are written there. */
export interface Place {
  at: number;
  excerpt: string;
}

export interface IdMention extends Place {
  kind: 'id';
  /** In capitals. */
  value: string;
}

export type Mention = IdMention | DateMention | Quantity;

const ID = /\b(?:(?:SB|CA|FD|RD|LN|CARD|MND|POL|TXN|OFF|SR-)\d{3,}|CUST_[0-9A-Z]+)\b/gi;
const DEVANAGARI_DIGIT = /[०-९]/g;
const DEVANAGARI_ZERO = 0x966;

/** Every id, date, amount, tenure and other number in English, Hinglish or Hindi text, in the order written. */
export const mentionsIn = remembered((text): readonly Mention[] => {
  const latin = text.replace(DEVANAGARI_DIGIT, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
  const ids = [...latin.matchAll(ID)].map(
    ({ 0: excerpt, index: at }): IdMention => ({ kind: 'id', value: excerpt.toUpperCase(), at, excerpt }),
  );
  const dates = mayHaveDates(latin) ? datesIn(latin) : [];
  const mentions = [...ids, ...dates, ...quantitiesIn(struckOut(latin, [...ids, ...dates]))];
  for (const mention of mentions) mention.excerpt = text.slice(mention.at, mention.at + mention.excerpt.length);
  return mentions.sort((a, b) => a.at - b.at);
});

/** What `original` mentions and `reworded` does not, however either spells it. */
export function lostMentions(original: string, reworded: string): Mention[] {
  const kept = mentionsIn(reworded);
  return mentionsIn(original).filter((mention) => !kept.some((other) => sameMention(mention, other)));
}

/** A number without a unit may stand for the same number with any unit. */
export function sameMention(a: Mention, b: Mention): boolean {
  if (a.kind === 'date' && b.kind === 'date') return a.value === b.value && a.until === b.until;
  return a.value === b.value && (a.kind === b.kind || a.kind === 'number' || b.kind === 'number');
}

export function endOf({ at, excerpt }: Place): number {
  return at + excerpt.length;
}

/** Keeps every position, so that the digits of an id or a date are not read again as a number. */
export function struckOut(text: string, places: readonly Place[]): string {
  return places.reduce(
    (rest, place) => rest.slice(0, place.at) + '|'.repeat(place.excerpt.length) + rest.slice(endOf(place)),
    text,
  );
}
