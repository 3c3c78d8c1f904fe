import { distance } from 'fastest-levenshtein';
import { daysBetween } from '../../support/dates.js';
import type { Fact } from '../../task/fact.js';
import type { Figure } from '../../text/figures.js';
import type { KnownFigures } from './known.js';
import { dayOf } from './values.js';

const GST = 1.18;
const MAX_MULTIPLE = 120;

/** A figure that a right agent could have made from the fact's value and the others that it had. */
export function isWorkedOut(figure: Figure, isRough: boolean, fact: Fact, known: KnownFigures): boolean {
  const { amount, date } = fact;
  if (figure.kind === 'id') return false;
  if (figure.kind === 'date') {
    const said = dayOf(figure, date ?? figure.value);
    return daysBetween(date ?? said, said) === 1 || known.isCountedOn(said);
  }
  // Days may be counted to a date that the bank gave.
  if (!amount) return amount === undefined && (isRough || (figure.kind === 'count' && known.hasDayIn(figure.value)));
  const [said, wanted] = [figure.value, Math.abs(amount)];
  const off = Math.abs(said - wanted);
  if (isRough || [off, said + wanted].some((rest) => (rest < 1000 ? known.has(rest) : known.makesUp(rest))))
    return true;
  if (said % 100 === 0 && (known.hasRoughly(said) || off < wanted / 100)) return true;
  if (!looksLikeSlip(figure, fact) && known.addsUpTo(said, roundingOf(figure))) return true;
  // Ten times a long figure is a slip of the comma.
  const isMultiple = (times: number, least: number) =>
    Math.abs(times - Math.round(times)) < 0.001 &&
    times > least - 0.5 &&
    times < MAX_MULTIPLE &&
    (Math.round(times) !== 10 || wanted < 1000);
  return isMultiple(said / wanted, 2) || isMultiple(wanted / said, 2) || isMultiple(said / GST / wanted, 1);
}

/** "3.18 lakh" stands for anything within ₹1,000 of it. */
function roundingOf({ value, excerpt }: Figure): number {
  const [written = '', decimals] = /\d+\.(\d+)(?= ?\p{L})/u.exec(excerpt) ?? [];
  return decimals ? Math.max(1, Number(value) / Number(written) / 10 ** decimals.length) : 1;
}

/** A wrong amount is mostly of the right size. */
export function isOfASize({ value }: Figure, { amount }: Fact): boolean {
  return !!amount && Math.abs(Math.log2(Number(value) / Math.abs(amount))) < 1;
}

/** A long amount with a digit changed, or with its digits in another order. */
export function looksLikeSlip(figure: Figure, fact: Fact): boolean {
  if (!fact.amount) return false;
  const [said = '', paise] = Number(figure.value).toFixed(2).split('.');
  const [wanted = '', duePaise] = Math.abs(fact.amount).toFixed(2).split('.');
  if (paise === duePaise && paise !== '00' && distance(said, wanted) <= 2) return true;
  return (significant(wanted) > 3 && distance(said, wanted) <= 1) || isScrambled(figure, fact);
}

/** ₹989 for ₹899, which is seldom chance. */
export function isScrambled({ value }: Figure, { amount = 0 }: Fact): boolean {
  const [said = '', wanted = ''] = [Number(value), Math.abs(amount)].map((sum) =>
    [...String(Math.floor(sum))].sort().join(''),
  );
  return said === wanted && said.replaceAll('0', '').length > 2;
}

const significant = (digits: string) => digits.replace(/0+$/, '').length;
