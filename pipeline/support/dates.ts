import { memoize } from 'es-toolkit/function';
import { remembered } from './remembered.js';

/** Dates are `YYYY-MM-DD` strings throughout, which sort as they should and need no time zone. */
const DAY_MS = 86_400_000;

const dateAt = memoize((time: number) => {
  const date = new Date(time).toISOString().slice(0, 10);
  if (!/^\d{4}-/.test(date)) throw new RangeError('date out of range');
  return date;
});

/** NaN for what is no date. */
export const timeOf = remembered(Date.parse);

export function addDays(date: string, days: number): string {
  return dateAt(timeOf(date) + days * DAY_MS);
}

/** Negative when `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return Math.round((timeOf(to) - timeOf(from)) / DAY_MS);
}
