import type { Place } from './mentions.js';
import { mayStartQuantity, type Numeral, numberAt, plusHalf, type Words } from './numerals.js';
import { CURRENCY_SIGNS, SCALES, UNITS } from './words/numbers.js';

export interface Quantity extends Place {
  /** `months` is a tenure, `time` an age or any other span, and `number` has no unit. */
  kind: 'amount' | 'months' | 'percent' | 'grams' | 'karat' | 'leaves' | 'time' | 'number';
  value: number;
}

type Reading = Numeral & Pick<Quantity, 'kind'>;

/**
 * A hyphen inside a word is skipped like a space, so "twenty-five" and "18-month" need no rules of their own. What is
 * struck out makes two tokens, which keep the words on either side apart.
 */
const TOKEN = /\d{1,3}(?:,\d{2,3})*,\d{3}(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|[a-z\u0900-\u0963]+|\/-|\|+(?=\|)|[^\s-]/g;
const NUKTA = /[\u093c\u0958-\u095f]/;
const BEFORE_A_TERM = new Set(['for', 'of', 'over', 'in', 'is', 'be', 'about', 'just', 'only', 'to', 'half', ':']);
const AFTER_NO_TERM = new Set(['old', 'ago', 'back', 'earlier', 'pehle', 'पहले']);
const BEFORE_NO_TERM = new Set(['aged', 'age', 'umar', 'उम्र']);
const BETWEEN_CHOICES = new Set(['or', 'and', 'to', 'ya', 'या']);
const KARATS = [18, 22, 24];
/** "5000 mahine" is ₹5,000 a month. */
const NO_SPAN = 500;

export function quantitiesIn(text: string): Quantity[] {
  const words: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const hasNukta = NUKTA.test(text);
  const lower = inLowerCase(text);
  for (let match = TOKEN.exec(lower); match; match = TOKEN.exec(lower)) {
    words.push(hasNukta ? withoutNukta(match[0]) : match[0]);
    starts.push(match.index);
    ends.push(TOKEN.lastIndex);
  }
  const quantities: Quantity[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const reading = mayStartQuantity(word) ? quantityAt(words, at) : undefined;
    if (!reading) continue;
    const [start = 0, end] = [starts[at], ends[reading.next - 1]];
    const value = Number.isInteger(reading.value) ? reading.value : Math.round(reading.value * 1e4) / 1e4;
    quantities.push({ kind: reading.kind, value, at: start, excerpt: text.slice(start, end) });
    at = reading.next - 1;
  }
  return quantities;
}

/** Of the same length, which a dotted capital I would change. */
export function inLowerCase(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replaceAll('İ', 'I').toLowerCase();
}

function withoutNukta(word: string): string {
  return word.normalize('NFD').replaceAll('\u093c', '');
}

function quantityAt(words: Words, at: number): Reading | undefined {
  const signed = CURRENCY_SIGNS.has(words[at] ?? '');
  const start = signed ? at + (words[at + 1] === '.' ? 2 : 1) : at;
  const number = numberAt(words, start);
  if (!number) return undefined;
  const { value, next } = number;
  const unit = UNITS.get(words[next] ?? '') ?? (words[next] === 'per' && words[next + 1] === 'cent' && 'percent');
  if (signed) return { kind: 'amount', value, next: unit === 'amount' ? next + 1 : next };
  if (isPurity(words, start)) return { kind: 'karat', value: value / 1000, next };
  if (unit === 'months' && value >= NO_SPAN && /^mah|^महीन/.test(words[next] ?? ''))
    return { kind: 'amount', value, next };
  if (unit === 'years' || unit === 'months') return spanAt(words, start, number, unit === 'years' ? 12 : 1);
  if (unit) return { kind: unit, value, next: next + (words[next] === 'per' ? 2 : 1) };
  if (words.slice(start, next).some((word) => SCALES.has(word))) return { kind: 'amount', value, next };
  if (words[start] === 'one' && next === start + 1) return undefined;
  // In "12 or 18 months" the unit serves both numbers.
  const choice = BETWEEN_CHOICES.has(words[next] ?? '') ? numberAt(words, next + 1) : undefined;
  // So it does in "twelve months or eighteen", where no word follows.
  const isLastChoice = words[start - 1] === 'or' && value < NO_SPAN && !/\p{L}/u.test(words[next] ?? '');
  const shared = isLastChoice
    ? UNITS.get(words[start - 2] ?? '')
    : choice && value < choice.value && UNITS.get(words[choice.next] ?? '');
  if (shared === 'years' || shared === 'months')
    return { kind: 'months', value: value * (shared === 'years' ? 12 : 1), next };
  const isTenure = words.slice(Math.max(start - 2, 0), start).includes('tenure');
  return { kind: isTenure ? 'months' : 'number', value, next };
}

/** "22k" is a sum of money unless the talk is of gold. */
function isPurity(words: Words, at: number): boolean {
  if (words[at + 1] !== 'k' || !KARATS.includes(Number(words[at]))) return false;
  return words
    .slice(Math.max(at - 4, 0), at + 5)
    .some((word) => /^(?:gold|purity|jewell?e?ry|son[ae]|grams)$/.test(word));
}

function spanAt(words: Words, start: number, number: Numeral, monthsEach: number): Reading | undefined {
  // "A year" is a tenure in "for a year", but not in "12% a year".
  const count = plusHalf(words, { value: number.value, next: number.next + 1 });
  const isRate = words[start] === 'a' && count.value === 1 && start > 0 && !BEFORE_A_TERM.has(words[start - 1] ?? '');
  if (isRate) return undefined;
  const joined = words[count.next] === 'and' || words[count.next] === 'aur';
  const odd = monthsEach === 12 ? numberAt(words, count.next + Number(joined)) : undefined;
  const hasOddMonths = odd && odd.value < 12 && UNITS.get(words[odd.next] ?? '') === 'months';
  const next = hasOddMonths ? odd.next + 1 : count.next;
  if (AFTER_NO_TERM.has(words[next] ?? '') || BEFORE_NO_TERM.has(words[start - 1] ?? '')) {
    return { kind: 'time', value: count.value, next };
  }
  return { kind: 'months', value: count.value * monthsEach + (hasOddMonths ? odd.value : 0), next };
}
