import {
  CURRENCY_SIGNS,
  DECIMAL_POINTS,
  ENGLISH_NUMBERS,
  HINDI_FRACTIONS,
  HINDI_NUMBERS,
  SCALES,
  UNITS,
} from './words/numbers.js';

/** Lower-case words, numbers and marks. */
export type Words = readonly string[];

/** A value, and the index of the first word after it. */
export interface Numeral {
  value: number;
  next: number;
}

const FIRST_WORDS = new Set([
  ...ENGLISH_NUMBERS.keys(),
  ...HINDI_NUMBERS.keys(),
  ...HINDI_FRACTIONS.keys(),
  ...CURRENCY_SIGNS,
  'half',
  'a',
]);

/** A cheap test, which spares most words the reader. */
export function mayStartQuantity(word: string): boolean {
  return isDigits(word) || FIRST_WORDS.has(word);
}

/** A number in digits or words. Counts with falling scales add up: "2 lakh 50 thousand". */
export function numberAt(words: Words, at: number, below = Number.POSITIVE_INFINITY): Numeral | undefined {
  const count = hundredsAt(words, at);
  if (!count) return undefined;
  const scale = SCALES.get(words[count.next] ?? '');
  if (!scale) return count.value < below ? count : undefined;
  if (count.value * scale >= below) return undefined;
  const { value, next } = plusHalf(words, { value: count.value, next: count.next + 1 });
  const rest = remainderAt(words, next, scale);
  return { value: value * scale + (rest?.value ?? 0), next: rest?.next ?? next };
}

/** What follows a scale belongs to it unless it is a figure in its own right, as in "2 lakh 18 months". */
function remainderAt(words: Words, at: number, scale: number): Numeral | undefined {
  const joined = words[at] === 'and';
  const start = joined ? at + 1 : at;
  const rest = numberAt(words, start, scale);
  if (!rest || (UNITS.get(words[rest.next] ?? '') ?? 'amount') !== 'amount') return undefined;
  return joined && !ENGLISH_NUMBERS.has(words[start] ?? '') ? undefined : rest;
}

function hundredsAt(words: Words, at: number): Numeral | undefined {
  const count = countAt(words, at);
  if (!count || SCALES.get(words[count.next] ?? '') !== 100) return count;
  const after = count.next + 1;
  const rest = englishAt(words, words[after] === 'and' ? after + 1 : after) ?? remainderAt(words, after, 100);
  return { value: count.value * 100 + (rest?.value ?? 0), next: rest?.next ?? after };
}

function countAt(words: Words, at: number): Numeral | undefined {
  const word = words[at] ?? '';
  const plain = isDigits(word) ? { value: numberOf(word), next: at + 1 } : englishAt(words, at);
  if (plain) return plusHalf(words, plusDecimals(words, plain));
  const whole = vagueCountAt(words, at);
  const vague = whole && plusDecimals(words, whole);
  const after = (vague && words[vague.next]) ?? '';
  // Not before a lone letter, nor in a question such as "what do instalments cost".
  if (/^[a-z]{0,2}$/.test(after) || (word === 'do' && /^(?:instal|emis|leaves|pages)/.test(after))) return undefined;
  return SCALES.has(after) || UNITS.has(after) ? vague : undefined;
}

/** Words that are numbers only before a scale or a unit. */
function vagueCountAt(words: Words, at: number): Numeral | undefined {
  const word = words[at] ?? '';
  const following = words[at + 1] ?? '';
  if (word === 'half') return { value: 0.5, next: at + (following === 'a' ? 2 : 1) };
  const isOne = word === 'a' && (SCALES.has(following) || following === 'year' || following === 'month');
  const value = isOne ? 1 : HINDI_NUMBERS.get(word);
  if (value) return { value, next: at + 1 };
  const fraction = HINDI_FRACTIONS.get(word);
  if (!fraction) return undefined;
  const whole = isDigits(following) ? numberOf(following) : HINDI_NUMBERS.get(following);
  return { value: (whole ?? 1) + fraction, next: at + (whole ? 2 : 1) };
}

function englishAt(words: Words, at: number): Numeral | undefined {
  const value = ENGLISH_NUMBERS.get(words[at] ?? '');
  if (!value) return undefined;
  const ones = ENGLISH_NUMBERS.get(words[at + 1] ?? '') ?? 10;
  return value >= 20 && ones < 10 ? { value: value + ones, next: at + 2 } : { value, next: at + 1 };
}

/** "Seven point two five". */
function plusDecimals(words: Words, whole: Numeral): Numeral {
  if (!DECIMAL_POINTS.has(words[whole.next] ?? '')) return whole;
  const digits = words
    .slice(whole.next + 1, whole.next + 3)
    .map((word) => (word === 'zero' ? 0 : (ENGLISH_NUMBERS.get(word) ?? HINDI_NUMBERS.get(word) ?? 10)));
  const [tenths = 10, hundredths = 10] = digits;
  if (tenths > 9) return whole;
  const value = whole.value + tenths / 10 + (hundredths > 9 ? 0 : hundredths / 100);
  return { value, next: whole.next + (hundredths > 9 ? 2 : 3) };
}

export function plusHalf(words: Words, { value, next }: Numeral): Numeral {
  if (words[next] === '½') return { value: value + 0.5, next: next + 1 };
  const half = words[next] === 'and' && words[next + 1] === 'a' && words[next + 2] === 'half';
  return half ? { value: value + 0.5, next: next + 3 } : { value, next };
}

function numberOf(digits: string): number {
  return Number(digits.includes(',') ? digits.replace(/,/g, '') : digits);
}

function isDigits(word: string): boolean {
  const code = word.charCodeAt(0);
  return code >= 48 && code <= 57;
}
