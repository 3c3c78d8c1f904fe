import { daysBetween } from '../../support/dates.js';
import { type Figure, plainId } from '../../text/figures.js';
import { GRAMMAR, type Term, termsIn } from '../../text/lexicon.js';
import type { Sentence } from '../../text/sentence.js';
import { type Owed, prefixOf } from './owed.js';

/** How far a figure that is said to be rough may be off, and still tell the amount. */
const ROUGH_SHARE = 0.025;
const PAISA = 0.0051;

type Unit = Term<'units'>;
/** Units that convert, by their size in the smallest. */
const SIZES: Partial<Record<Unit, [base: Unit, size: number]>> = {
  days: ['hours', 24],
  weeks: ['hours', 168],
  years: ['months', 12],
  instalments: ['months', 1],
};

/** It could be the fact's value, going by its form alone. */
export function isOfKind(figure: Figure, sentence: Sentence, { kind, ids, fact }: Owed): boolean {
  if (kind === 'id') return figure.kind === 'id' && prefixOf(figure.value) === prefixOf(ids[0] ?? '');
  if (kind === 'number' && (figure.kind === 'count' || figure.kind === 'number')) {
    const [said, wanted] = [unitOf(figure, sentence), unitNamed(fact.unit)];
    return !said || !wanted || baseOf(said) === baseOf(wanted);
  }
  if (figure.kind !== 'number') return figure.kind === kind;
  if (kind === 'amount') return /,\d|\.\d\d$/.test(figure.excerpt);
  return kind === 'rate' && figure.value < 100 && figure.excerpt.includes('.');
}

export function isTheValue(figure: Figure, sentence: Sentence, owed: Owed): boolean {
  if (figure.kind === 'id') return owed.ids.some((id) => plainId(id) === figure.value);
  if (figure.kind !== owed.kind && figure.kind !== 'number' && owed.kind !== 'number') return false;
  const { amount, rate, date, number, within } = owed.fact;
  if (figure.kind === 'date') {
    if (date === undefined) return false;
    const said = dayOf(figure, date);
    return said === date || (within !== undefined && Math.abs(daysBetween(said, date)) <= within);
  }
  const isNear = (said: number, wanted: number) => Math.abs(said - wanted) <= (within ?? 0) + 1e-9;
  if (number !== undefined)
    return isOfKind(figure, sentence, owed) && countsOf(figure, sentence, owed).some((said) => isNear(said, number));
  const isFitting = () => figure.kind === owed.kind || (figure.kind === 'number' && mayBeBare(figure, sentence, owed));
  if (rate !== undefined) return isNear(figure.value, rate) && isFitting();
  if (amount === undefined) return false;
  const wanted = Math.abs(amount);
  return (within === undefined ? isRounding(figure, sentence, wanted) : isNear(figure.value, wanted)) && isFitting();
}

/** A small whole number is more often a count, unless the words around it say otherwise. */
function mayBeBare(figure: Figure & { value: number }, sentence: Sentence, { kind }: Owed): boolean {
  if (unitOf(figure, sentence) && figure.value < 1000) return false;
  if (figure.value >= 100 || !Number.isInteger(figure.value)) return true;
  const clause = sentence.clauseOf(sentence.spanOf(figure));
  if (kind === 'amount') return sentence.cues('subjects', clause).length > 0;
  return sentence.words.includes('%') || sentence.cues('subjects', clause).some(({ term }) => term === 'rate');
}

/** Paise may be dropped or rounded. A rounder figure must say that it is one: "about ₹81,000", "16.2 lakh". */
function isRounding(figure: Figure & { value: number }, sentence: Sentence, wanted: number): boolean {
  const { value } = figure;
  const off = Math.abs(value - wanted);
  if (off < PAISA || (Number.isInteger(value) ? off < 1 : /\.\d(?!\d)/.test(figure.excerpt) && off < 0.1)) return true;
  if (off > wanted * ROUGH_SHARE || !Number.isInteger(value)) return false;
  return off < stepOf(value) && isRough(figure, sentence);
}

/** What a whole number may have been rounded to: 100 for 81,300. */
export function stepOf(value: number): number {
  return 10 ** (/0*$/.exec(String(value))?.[0].length ?? 0);
}

function isRough(figure: Figure, sentence: Sentence): boolean {
  const hasScale = figure.kind === 'amount' && Number(figure.value) >= 1000 && !/\d{3}/.test(figure.excerpt);
  return hasScale || isApproximate(figure, sentence);
}

export function isApproximate(figure: Figure, sentence: Sentence): boolean {
  const { from, to } = sentence.spanOf(figure);
  return /[~≈]/.test(sentence.text) || sentence.marked('roughly', { from: from - 2, to: to + 2 });
}

/** A day with no year has the fact's. */
export function dayOf({ value, yearless }: Figure & { kind: 'date' }, date: string): string {
  return yearless ? date.slice(0, 4) + value.slice(4) : value;
}

export function unitNamed(unit = ''): Unit | undefined {
  return [...termsIn(unit, 'units')][0];
}

/** Within the figure or just after it, as in "15 monthly payments". */
export function unitOf(figure: Figure, sentence: Sentence): Unit | undefined {
  const span = sentence.spanOf(figure);
  const to = figure.kind === 'count' ? span.to : Math.min(span.to + 2, sentence.clauseOf(span).to);
  const [unit] = sentence.cues('units', { from: span.from, to });
  // "25 each year" is no span of years.
  return unit && !GRAMMAR.each.has(sentence.words[unit.from - 1] ?? '') ? unit.term : undefined;
}

const baseOf = (unit: Unit) => SIZES[unit]?.[0] ?? unit;
const sizeOf = (unit: Unit) => SIZES[unit]?.[1] ?? 1;

/** The figure in the fact's unit. Without one, years may be meant as they are written, or in months. */
function countsOf(figure: Figure & { value: number }, sentence: Sentence, { fact }: Owed): number[] {
  const [said, wanted] = [unitOf(figure, sentence), unitNamed(fact.unit)];
  const written = said === 'years' && 'inMonths' in figure && figure.inMonths ? figure.value / 12 : figure.value;
  return said && wanted ? [inUnit(written, said, wanted)] : [written, figure.value];
}

export function inUnit(count: number, said: Unit, wanted: Unit): number {
  return baseOf(said) === baseOf(wanted) ? (count * sizeOf(said)) / sizeOf(wanted) : Number.NaN;
}
