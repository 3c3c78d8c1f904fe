import { datesIn, mayHaveDates } from './dates.js';
import { endOf, type Place, struckOut } from './mentions.js';
import { quantitiesIn } from './quantities.js';
import { MONTHS, ORDINALS } from './words/calendar.js';
import { ENGLISH_NUMBERS, HINDI_NUMBERS, SCALES, UNITS } from './words/numbers.js';

/** A value that an agent states. A `count` has a unit, such as months, and a `number` has none. */
export type Figure = Place &
  (
    | { kind: 'amount' | 'rate' | 'count' | 'number'; value: number; inMonths?: boolean }
    | { kind: 'id'; value: string }
    | { kind: 'date'; value: string; yearless: boolean }
  );

/** Letters and then digits, whatever the bank or the record. */
const ID = /\b(?!(?:inr|rs|fy)-?\d)(?:[a-z]{2,6}-?\d{4,}|(?:SR|STP|CHQ|ADR|STMT|TXN|MND) ?-? ?\d{6,})\b/gi;
const HYPHENATED_YEAR = /^[a-z]+-\d{4}$/i;
/** In a statement, "Cr" is a credit and no crore. "22K" is gold. */
const NO_SCALE = /([,\d]\d{3}(?:\.\d\d)?) ?cr\b|\b(?<![₹.,] ?)(?:18|22|24) ?k\b/gi;
const MONTH = `(?:${MONTHS.join('|')})`;
const ORDINAL_DAYS = [
  ...ORDINALS,
  ...ORDINALS.slice(0, 9).map((word) => `twenty ${word}`),
  'thirtieth',
  'thirty first',
];
const DAYS = new Map([
  ...ORDINAL_DAYS.map((word, at): [string, number] => [word, at + 1]),
  ...[...HINDI_NUMBERS].filter(([, day]) => Number.isInteger(day) && day <= 31),
]);
const spelt = (words: Iterable<string>) => `(?:${[...words].join('|').replaceAll(' ', '[ -]')})`;
const DAY_THEN_MONTH = new RegExp(`(?<![^ (])${spelt(DAYS.keys())}(?= (?:of )?${MONTH}(?![a-z]))`, 'gi');
const MONTH_THEN_DAY = new RegExp(`(?<=\\b${MONTH} (?:the )?)${spelt(ORDINAL_DAYS)}\\b`, 'gi');
const HAS_DAY_IN_WORDS = new RegExp(`(?:first|second|third|[^\\di]th| may)\\b|[^\\d ] ${MONTH}(?![a-z])`, 'i');
const HAS_ODD_UNIT = /(?:percentage|\d ?(?:cr|k))\b/i;
/** In lower case it is the month only after a day, and before no verb. */
const MAY = /(\d(?:st|nd|rd|th)? (?:of )?)may\b(?! (?:be|have|not|apply|take|also)\b)/g;
const BASIS_POINTS = /^ ?(?:bps|basis points?)\b/i;
const QUANTITY_KINDS: Record<string, 'amount' | 'rate' | 'number'> = {
  amount: 'amount',
  percent: 'rate',
  number: 'number',
};

export function plainId(id: string): string {
  return id.replace(/[^a-z\d]/gi, '').toUpperCase();
}

export function idsIn(text: string): (Figure & { kind: 'id' })[] {
  if (!/\d{4}/.test(text)) return [];
  const ids: (Figure & { kind: 'id' })[] = [];
  for (let match = ID.exec(text); match; match = ID.exec(text)) {
    const { 0: excerpt, index: at } = match;
    if (!HYPHENATED_YEAR.test(excerpt)) ids.push({ kind: 'id', value: plainId(excerpt), at, excerpt });
  }
  return ids;
}

const WORDS = [...ENGLISH_NUMBERS.keys(), ...SCALES.keys(), ...UNITS.keys()];
const [LATIN, OTHER] = [/^[a-z]{2,}$/, /^[\u0900-\u097f]+$/].map((script) =>
  WORDS.filter((word) => script.test(word)).join('|'),
);
const HAS_QUANTITY = new RegExp(`[०-९\u093c\u0958-\u095f%]|\\b(?:${LATIN})\\b|${OTHER}`, 'i');

const DIGIT_OF_NO_ID = /\d(?<!\d\d)(?!(?<=\b(?!INR|RS|FY)[A-Z]{2,6}\d)\d{3,}\b)/;

/** Cheap tests, which spare many texts the readers. */
export const MAY_HAVE = {
  id: (text: string) => /[\d०-९]{4}/.test(text),
  date: (text: string) => mayHaveDates(text) || /[०-९]/.test(text),
  quantity: (text: string) => DIGIT_OF_NO_ID.test(text) || HAS_QUANTITY.test(text),
};

/** The figures of one passage, in order. A month or a year alone is none. */
export function figuresIn(passage: string): Figure[] {
  const isDated = mayHaveDates(passage);
  if (!isDated && !MAY_HAVE.quantity(passage)) return idsIn(passage);
  const text = withPlainUnits(isDated ? withDaysInDigits(passage) : passage);
  const figures: Figure[] = idsIn(text);
  const dates = isDated ? datesIn(text) : [];
  const rest = struckOut(struckOut(text, figures), dates);
  for (const date of dates) if (date.value === date.until) figures.push(date);
  const needsSorting = figures.length > 0;
  for (const { kind, value, at, excerpt } of rest === passage || MAY_HAVE.quantity(rest) ? quantitiesIn(rest) : []) {
    const isRate = kind === 'number' && BASIS_POINTS.test(text.slice(endOf({ at, excerpt })));
    figures.push({
      kind: isRate ? 'rate' : (QUANTITY_KINDS[kind] ?? 'count'),
      value: isRate ? value / 100 : value,
      at,
      excerpt,
      inMonths: kind === 'months',
    });
  }
  if (needsSorting && figures.length > 1) figures.sort((a, b) => a.at - b.at);
  shareRates(figures, text);
  return figures;
}

// These two put what the readers would mistake into a form that they know, and keep every position.

function withDaysInDigits(text: string): string {
  if (!HAS_DAY_IN_WORDS.test(text)) return text;
  return text
    .replace(DAY_THEN_MONTH, (words) => dayInDigits(words).padStart(words.length))
    .replace(MONTH_THEN_DAY, (words) => dayInDigits(words).padEnd(words.length))
    .replace(MAY, '$1May');
}

function withPlainUnits(text: string): string {
  if (!HAS_ODD_UNIT.test(text)) return text;
  return text
    .replace(/(?<=percent)age\b/gi, '   ')
    .replace(NO_SCALE, (whole, kept = '') => kept.padEnd(whole.length, '|'));
}

function dayInDigits(words: string): string {
  return String(DAYS.get(words.toLowerCase().replace('-', ' ')));
}

/** In "2, 3 or 3.5%", the sign serves all three. */
function shareRates(figures: Figure[], text: string): void {
  for (let at = figures.length - 2; at >= 0; at--) {
    const [figure, next] = [figures[at] as Figure, figures[at + 1] as Figure];
    if (
      figure.kind === 'number' &&
      next.kind === 'rate' &&
      figure.value < next.value &&
      /^(?:, |,? (?:or|ya|या) )$/.test(text.slice(endOf(figure), next.at)) &&
      figure.value * 4 > next.value
    )
      figure.kind = 'rate';
  }
}
