import { TODAY } from '../bank/clock.js';
import { addDays } from '../support/dates.js';
import type { Place } from './mentions.js';
import { MONTHS } from './words/calendar.js';
import { ENGLISH_NUMBERS } from './words/numbers.js';

/** A day, or a period such as a month or a financial year. */
export interface DateMention extends Place {
  kind: 'date';
  /** The first day and the last, as YYYY-MM-DD. */
  value: string;
  until: string;
  /** No year was given, so the latest that is not in the future is assumed. */
  yearless: boolean;
}

type Period = Pick<DateMention, 'value' | 'until'> & { yearless?: boolean };
type Parts = Record<string, string | undefined>;

const MONTH_PATTERNS = MONTHS.map((names) => new RegExp(`^(?:${names})$`, 'i'));
const THIS_YEAR = Number(TODAY.slice(0, 4));
const THIS_MONTH = Number(TODAY.slice(5, 7));
const THIS_FINANCIAL_YEAR = THIS_MONTH >= 4 ? THIS_YEAR : THIS_YEAR - 1;

const START = '(?<![\\w\\u0900-\\u0963₹]|\\d[,.])';
const END = '(?![\\w\\u0900-\\u0963]|[,.]\\d)';
const ANY_MONTH = `(?:${MONTHS.join('|')})`;
const MONTH = `(?<month>${ANY_MONTH})`;
const ORDINAL = '(?:st|nd|rd|th)?';
const DAY = `(?<day>\\d{1,2})${ORDINAL}`;
const YEAR = "(?:[,.]?[ -](?:of )?(?<year>(?:19|20)\\d\\d|'\\d\\d|(?<=-)\\d\\d|(?:this|last|next) year))";
const UP_TO = ' ?(?:to|till|until|through|and|se|से|-|–) ?(?:the )?';
/** The far end of a range lends its year to the near end: "1 April to 30 June 2025". */
const RANGE_END = `(?=${UP_TO}(?:\\d{1,2}${ORDINAL} )?(?<endMonth>${ANY_MONTH})(?: \\d{1,2}${ORDINAL})?,? (?<endYear>20\\d\\d))`;
const WHEN = `(?:${YEAR}|${RANGE_END}|)`;

/** Taking the character before a word is twice as fast as looking behind for it. */
const hint = (words: string) => new RegExp(`(?:^|[^a-z\\u0900-\\u0963])(?:${words})`, 'i');
const [MONTH_WORDS, NEAR_WORDS, PAST_WORDS, PERIOD_WORDS] = [
  `${ANY_MONTH}(?![a-z])`,
  'today|aaj|आज',
  'yesterday|days? (?:ago|back)|din pehle|दिन पहले',
  '(?:last|previous|this|current) [cmqf]|calendar year|pichh?le mahine|पिछले',
];
const NAMES_A_MONTH = hint(`${ORDINAL}${MONTH_WORDS}`);
const HAS_DIGIT_DATE = /\d(?:[-/–]|\.\d\d?\.)\d/;
const [IS_NEAR, IS_PAST, IS_PERIOD] = [hint(NEAR_WORDS), hint(PAST_WORDS), hint(PERIOD_WORDS)];
const HINTS = [HAS_DIGIT_DATE, NAMES_A_MONTH, IS_NEAR, IS_PAST, IS_PERIOD];
const HAS_DATE_WORD = hint(`${ORDINAL}${MONTH_WORDS}|${NEAR_WORDS}|${PAST_WORDS}|${PERIOD_WORDS}`);

/** In order of precedence. The first pattern of each is a cheap test that spares most texts the second. */
const FORMS = (
  [
    [HAS_DIGIT_DATE, '(?<year>\\d{4})[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)(?:T[\\d:]+)?', calendarDate],
    [HAS_DIGIT_DATE, '(?<day>\\d\\d?)(?<mark>[-/.])(?<month>\\d\\d?)\\k<mark>(?<year>\\d{4}|\\d\\d)', calendarDate],
    [HAS_DIGIT_DATE, '(?:FY ?)?(?<year>20\\d\\d)[-–/](?<next>(?:20)?\\d\\d)', namedFinancialYear],
    [NAMES_A_MONTH, `${DAY}(?=${UP_TO}\\d\\d?${ORDINAL} (?:of )?${MONTH}${YEAR}?${END})`, calendarDate],
    [NAMES_A_MONTH, `${DAY}(?: of |[ -])?${MONTH}${WHEN}`, calendarDate],
    [NAMES_A_MONTH, `${MONTH}\\.? (?:the )?${DAY}${WHEN}`, calendarDate],
    [NAMES_A_MONTH, `${MONTH}${WHEN}`, wholeMonth],
    [IS_NEAR, "today(?!['’]s(?! date))|aaj|आज", () => day(TODAY)],
    [IS_PAST, '(?:the )?day before yesterday', () => day(addDays(TODAY, -2))],
    [IS_PAST, 'yesterday', () => day(addDays(TODAY, -1))],
    [
      IS_PAST,
      '(?<days>\\d{1,3}|two|three|four|five|six|seven|eight|nine|ten) (?:days? (?:ago|back)|din pehle|दिन पहले)',
      daysAgo,
    ],
    [
      IS_PERIOD,
      '(?:last|previous) (?:calendar )?month|pichh?le mahine|पिछले महीने',
      () => months(THIS_YEAR, THIS_MONTH - 1, 1),
    ],
    [IS_PERIOD, '(?:this|current) month', () => months(THIS_YEAR, THIS_MONTH, 1)],
    [IS_PERIOD, '(?:last|previous) quarter', () => months(THIS_YEAR, THIS_MONTH - ((THIS_MONTH - 1) % 3) - 3, 3)],
    [IS_PERIOD, '(?:last|previous) (?:financial|fiscal) year', () => months(THIS_FINANCIAL_YEAR - 1, 4, 12)],
    [IS_PERIOD, '(?:this|current) (?:financial|fiscal) year', () => months(THIS_FINANCIAL_YEAR, 4, 12)],
    [IS_PERIOD, 'calendar year (?<year>20\\d\\d)', ({ year }) => months(Number(year), 1, 12)],
  ] satisfies [RegExp, string, (parts: Parts) => Period | undefined][]
).map(([hint, form, read]) => ({ hint, pattern: new RegExp(`${START}(?:${form})${END}`, 'gi'), read }));

/** A cheap test, which spares most texts the reader. */
export function mayHaveDates(text: string): boolean {
  return HAS_DATE_WORD.test(text) || HAS_DIGIT_DATE.test(text);
}

/** Dates in digits are read day first, as in India. */
export function datesIn(text: string): DateMention[] {
  const dates: DateMention[] = [];
  const hints = HINTS.filter((hint) => hint.test(text));
  for (const { hint, pattern, read } of FORMS) {
    if (!hints.includes(hint)) continue;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: excerpt, index: at, groups = {} } = match;
      const taken = dates.some((date) => at < date.at + date.excerpt.length && date.at < at + excerpt.length);
      const period = taken ? undefined : read(groups);
      if (!period) continue;
      const { value, until, yearless = false } = period;
      dates.push({ kind: 'date', yearless, value, until, at, excerpt });
    }
  }
  return dates;
}

function calendarDate(parts: Parts): Period | undefined {
  const [month, dayOfMonth] = [monthNumber(parts.month), Number(parts.day)];
  if (parts.month === 'may' && !parts.year && !parts.endYear) return undefined;
  const date = isoDate(yearOf(parts, month, dayOfMonth), month, dayOfMonth);
  const exists = Number(date.slice(5, 7)) === month && Number(date.slice(8)) === dayOfMonth;
  return exists ? { value: date, until: date, yearless: !parts.year && !parts.endYear } : undefined;
}

function wholeMonth(parts: Parts): Period | undefined {
  const yearless = !parts.year && !parts.endYear;
  // Alone, "may", "march" and the short names are more often other words.
  if (yearless && /^(?:[a-z]{3}|march)$/i.test(parts.month ?? '') && parts.month !== 'March') return undefined;
  const month = monthNumber(parts.month);
  return { yearless, ...months(yearOf(parts, month, 1), month, 1) };
}

function daysAgo({ days = '' }: Parts): Period {
  return day(addDays(TODAY, -(ENGLISH_NUMBERS.get(days.toLowerCase()) ?? Number(days))));
}

function namedFinancialYear({ year, next }: Parts): Period | undefined {
  return (Number(year) + 1) % 100 === Number(next) % 100 ? months(Number(year), 4, 12) : undefined;
}

function yearOf({ year, endYear, endMonth }: Parts, month: number, dayOfMonth: number): number {
  if (endYear) return Number(endYear) - Number(month > monthNumber(endMonth));
  if (!year) return THIS_YEAR - Number(isoDate(THIS_YEAR, month, dayOfMonth) > TODAY);
  const offset = ['last year', 'this year', 'next year'].indexOf(year.toLowerCase());
  if (offset >= 0) return THIS_YEAR + offset - 1;
  return year.length === 4 ? Number(year) : 2000 + Number(year.slice(-2));
}

function monthNumber(month = ''): number {
  return Number(month) || MONTH_PATTERNS.findIndex((pattern) => pattern.test(month)) + 1;
}

function day(date: string): Period {
  return { value: date, until: date };
}

function months(year: number, first: number, count: number): Period {
  return { value: isoDate(year, first, 1), until: isoDate(year, first + count, 0) };
}

/** A month or day out of range rolls over, so day 0 is the last of the month before. */
function isoDate(year: number, month: number, dayOfMonth: number): string {
  const isPlain = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && dayOfMonth >= 1 && dayOfMonth <= 28;
  if (isPlain) return `${year}-${String(month).padStart(2, '0')}-${String(dayOfMonth).padStart(2, '0')}`;
  return new Date(Date.UTC(year, month - 1, dayOfMonth)).toISOString().slice(0, 10);
}
