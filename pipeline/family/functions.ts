import type { Environment } from '@marcbachmann/cel-js';
import { range, sum } from 'es-toolkit/math';
import {
  DEPOSIT_SLABS,
  type DepositProduct,
  depositRate,
  LOAN_SLABS,
  type LoanProduct,
  loanSlabFor,
} from '../bank/rate-card.js';
import { compareText } from '../support/collections.js';
import { addDays, daysBetween, timeOf } from '../support/dates.js';
import { longDate, rupees } from '../support/spelling.js';

const MAX_AMOUNTS = 1000;

/** CEL hands over whole literals as BigInt, and numbers from records as doubles. */
function number(value: unknown): number {
  if (typeof value === 'bigint' || (typeof value === 'number' && Number.isFinite(value))) return Number(value);
  throw new TypeError(
    `expected a number, but got ${typeof value === 'object' && value ? 'a list or a record' : value}`,
  );
}

function isoDate(value: string): string {
  if (/^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(timeOf(value.slice(0, 10)))) return value.slice(0, 10);
  throw new TypeError(`expected a date such as 2026-07-16, but got "${value}"`);
}

function term(value: unknown): string {
  const months = number(value);
  const [count, unit] = months % 12 === 0 ? [months / 12, 'year'] : [months, 'month'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

function amounts(from: unknown, to: unknown, by: unknown): number[] {
  const step = number(by);
  if (step <= 0) throw new RangeError('the step of amounts() must be above 0');
  const first = Math.ceil(number(from) / step);
  const length = Math.max(Math.floor(number(to) / step) - first + 1, 0);
  // A wide range is thinned evenly, since only one of its amounts is drawn.
  const stride = Math.ceil(length / MAX_AMOUNTS);
  return range(Math.ceil(length / stride) || 0).map((at) => (first + at * stride) * step);
}

function rate(product: string, size: unknown, senior = false): number {
  if (Object.hasOwn(DEPOSIT_SLABS, product)) return depositRate(product as DepositProduct, number(size), senior);
  const slab = Object.hasOwn(LOAN_SLABS, product) && loanSlabFor(product as LoanProduct, number(size));
  if (slab) return slab.general_rate;
  throw new RangeError(
    `there is no rate for "${product}"; products are ${Object.keys({ ...DEPOSIT_SLABS, ...LOAN_SLABS }).join(', ')}`,
  );
}

function newestFirst(rows: { date?: unknown }[]): unknown[] {
  if (rows.some((row) => typeof row?.date !== 'string')) throw new TypeError('latest() needs records that have a date');
  return rows.toSorted((a, b) => compareText(String(b.date), String(a.date)));
}

/** Goes by sound, as far as spelling shows it: "an engineer", "an HR manager", "a university lecturer". */
function an(words: string): string {
  const isSpeltOut = /^[A-Z]{2,3}\b/.test(words);
  const vowelSound = isSpeltOut ? /^[AEFHILMNORSX]/ : /^(?!uni|use|eu|one)[aeiou]|^hono|^hour/i;
  return `${vowelSound.test(words) ? 'an' : 'a'} ${words}`;
}

/** Keeps abbreviations such as "IT" and "UPI". */
function lower(words: string): string {
  return words.replace(/\b[A-Z](?=[a-z])|\b[A-Z]{5,}\b/g, (part) => part.toLowerCase());
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

/** Adds the functions of family files, and lets whole and decimal numbers mix. */
export function withFunctions(environment: Environment): Environment {
  for (const [symbol, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: unknown, b: unknown) => apply(number(a), number(b));
    environment
      .registerOperator(`double ${symbol} int: double`, mixed)
      .registerOperator(`int ${symbol} double: double`, mixed);
  }
  return environment
    .registerOperator('double == int', (a: number, b: bigint) => a === Number(b))
    .registerOperator('double % double: double', (a: number, b: number) => a % b)
    .registerFunction('inr(dyn): string', (value: unknown) => rupees(number(value)))
    .registerFunction('date(string): string', (day: string) => longDate(isoDate(day)))
    .registerFunction('term(dyn): string', term)
    .registerFunction('an(string): string', an)
    .registerFunction('lower(string): string', lower)
    .registerFunction('days_between(string, string): double', (from: string, to: string) =>
      daysBetween(isoDate(from), isoDate(to)),
    )
    .registerFunction('add_days(string, dyn): string', (day: string, days: unknown) =>
      addDays(isoDate(day), number(days)),
    )
    .registerFunction('amounts(dyn, dyn, dyn): list<double>', amounts)
    .registerFunction(
      'round_down(dyn, dyn): double',
      (value: unknown, step: unknown) => Math.floor(number(value) / number(step)) * number(step),
    )
    .registerFunction('sum(list): double', (values: unknown[]) => sum(values.map(number)))
    .registerFunction('rate(string, dyn): double', (product: string, size: unknown) => rate(product, size))
    .registerFunction('rate(string, dyn, bool): double', rate)
    .registerFunction('latest(list): dyn', (rows: object[]) => newestFirst(rows)[0] ?? null)
    .registerFunction('latest(list, dyn): list', (rows: object[], count: unknown) =>
      newestFirst(rows).slice(0, number(count)),
    );
}
