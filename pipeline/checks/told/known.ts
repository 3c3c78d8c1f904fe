import { once } from 'es-toolkit/function';
import { TODAY } from '../../bank/clock.js';
import { groupBy } from '../../support/collections.js';
import { addDays } from '../../support/dates.js';
import { datesIn } from '../../text/dates.js';
import { type Figure, figuresIn, idsIn, plainId } from '../../text/figures.js';
import { termsIn } from '../../text/lexicon.js';
import { SCALES } from '../../text/words/numbers.js';
import type { Exchange } from '../conversation.js';
import type { Message } from './hearing.js';
import { stepOf } from './values.js';

const TOKEN = /"(\w+)": ?|"([^"\\]*(?:\\.[^"\\]*)*)"|(-?\d+(?:\.\d+)?)/g;
/** The bank's own prose is in plain digits, so it is spared the full reader. */
const NUMBER = /(\d+(?:,\d+)*(?:\.\d+)?)(?: (lakh|crore|(?:working |business )?days))?/g;
/** The most that days off can add to a count of working days. */
const DAYS_OFF = 4;
/** With more, almost any figure could be made up of them. */
const MAX_OPERANDS = 12;

const COUNT_FIELD = /months|installments/;
const PAGING_FIELD = /^(?:total_records|total_results|returned|offset|limit)$/;

/** Stands for the field of a figure that comes from prose or from the customer. */
export const NO_FIELD = '';

/** Every figure that an agent could have from somewhere, with the fields of the replies that hold it. */
export class KnownFigures {
  readonly #fields = new Map<Figure['value'], string[]>();
  readonly #large = new Set<number>();
  readonly #rough = once(() => groupBy([...this.#large], roughly));
  readonly #amounts: number[] = [];
  readonly #counts: number[] = [];
  readonly #spans = new Set<number>();
  readonly #statuses = new Set<string>();
  /** Of the records that were shown. */
  readonly statuses = once(() => termsIn([...this.#statuses].join(), 'statuses'));

  constructor(exchanges: readonly Exchange[], questions: Iterable<Message>) {
    this.#add(TODAY, NO_FIELD);
    for (const question of questions) {
      for (const { figures } of question.sentences) for (const { value } of figures) this.#add(value, NO_FIELD);
      if (question.fields) for (const { value } of figuresIn(question.fields)) this.#add(value, NO_FIELD);
    }
    for (const { reply } of exchanges) {
      let field = NO_FIELD;
      for (let match = TOKEN.exec(reply); match; match = TOKEN.exec(reply)) {
        const [, key, text, number] = match;
        if (key !== undefined) field = key;
        else if (text === undefined) this.#add(Math.abs(Number(number)), field);
        else if (field === 'status') this.#statuses.add(text);
        else if (!/\d/.test(text)) continue;
        else if (/^\d{4}-\d\d-\d\d/.test(text)) this.#add(text.slice(0, 10), field);
        else if (/^[A-Z]+-?\d+$/.test(text)) this.#add(plainId(text), field);
        else this.#addProse(text.replaceAll('\\u20b9', '₹'));
      }
    }
  }

  /** Undefined for a figure that comes from nowhere. */
  fieldsOf(figure: Figure): readonly string[] | undefined {
    const fields = this.#fields.get(figure.kind === 'date' && figure.yearless ? figure.value.slice(5) : figure.value);
    // A list of 15 rows is no source for 15 days.
    return figure.kind === 'count' && fields?.every((field) => PAGING_FIELD.test(field)) ? undefined : fields;
  }

  has(value: number): boolean {
    return this.#fields.has(value < 100 ? Number(value.toFixed(2)) : Math.round(value));
  }

  /** It is one of the bank's amounts, or the sum or the difference of two. */
  makesUp(value: number): boolean {
    return (
      this.has(value) || this.#amounts.some((amount) => this.has(Math.abs(value - amount)) || this.has(value + amount))
    );
  }

  /** A total, as an agent adds one up: two of the bank's amounts, or an instalment times a count. */
  addsUpTo(value: number, within: number): boolean {
    const isNear = (total: number) => Math.abs(total - value) <= within;
    return this.#amounts.some(
      (amount, at) =>
        this.#amounts.some((other, place) => place < at && isNear(amount + other)) ||
        this.#counts.some((count) => isNear(amount * count)),
    );
  }

  /** It is a known figure, rounded up or down. */
  hasRoughly(value: number): boolean {
    return (this.#rough().get(roughly(value)) ?? []).some((known) => Math.abs(known - value) < stepOf(value));
  }

  /** A known day is so many days away. */
  hasDayIn(days: number): boolean {
    return days < 366 && this.#fields.has(addDays(TODAY, days));
  }

  /** The day is a known one plus some number of days that the bank gave. */
  isCountedOn(date: string): boolean {
    return [...this.#spans].some((days) => this.#fields.has(addDays(date, -days)));
  }

  #addProse(text: string): void {
    for (const [, digits = '', word = ''] of text.matchAll(NUMBER)) {
      const value = Number(digits.replaceAll(',', ''));
      this.#add(value * (SCALES.get(word) ?? 1), NO_FIELD);
      if (!word.endsWith('days') || value > 366) continue;
      for (let off = 0; off <= (word === 'days' ? 0 : DAYS_OFF); off++) this.#spans.add(Math.round(value) + off);
    }
    if (/\d{4}/.test(text)) for (const { value } of [...idsIn(text), ...datesIn(text)]) this.#add(value, NO_FIELD);
  }

  #add(value: Figure['value'], field: string): void {
    this.#put(value, field);
    if (typeof value === 'string') {
      if (value[4] === '-') this.#put(value.slice(5), field);
    } else if (value >= 100) {
      this.#large.add(value);
      if (value >= 1000 && field !== NO_FIELD && this.#amounts.length < MAX_OPERANDS) this.#amounts.push(value);
      if (!Number.isInteger(value)) for (const whole of [Math.floor(value), Math.ceil(value)]) this.#put(whole, field);
    } else if (COUNT_FIELD.test(field) && this.#counts.length < MAX_OPERANDS) this.#counts.push(value);
  }

  #put(key: Figure['value'], field: string): void {
    const fields = this.#fields.get(key);
    if (!fields) this.#fields.set(key, [field]);
    else if (!fields.includes(field)) fields.push(field);
  }
}

/** To two digits. */
function roughly(value: number): number {
  const step = 10 ** (Math.floor(Math.log10(value)) - 1);
  return Math.round(value / step) * step;
}
