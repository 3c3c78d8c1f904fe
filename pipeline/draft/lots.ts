import { templateOf } from '../family/evaluator.js';
import type { Alternative } from '../family/schema.js';
import { parseSlots } from '../family/slots.js';
import { squeezed } from '../support/text.js';
import { dealToSides } from '../task/identity.js';
import type { Side } from '../task/task.js';

/** One wording to be dealt. */
export interface Lot<T> {
  wording: T;
  /** The lowest go to the test side. */
  lot: number;
  /** The sides on which earlier releases have it. */
  seenOn: readonly Side[];
}

/** Those that the test side has the best claim to come first: its own, the unseen, and last the train side's. */
export function inOrderOfClaim<T>(lots: readonly Lot<T>[]): Lot<T>[] {
  const rank = ({ seenOn }: Lot<T>) => 2 * Number(seenOn.includes('train')) + Number(!seenOn.includes('test'));
  return lots.toSorted((a, b) => rank(a) - rank(b) || a.lot - b.lot);
}

/** The test side's part, or all that it has had before. */
export function testCountOf(lots: readonly Lot<unknown>[]): number {
  return Math.max(dealToSides(lots.length).test, lots.filter(({ seenOn }) => seenOn.join() === 'test').length);
}

/** What a slot will hold is not known yet, so it stands as a number, which the filters mask. */
export function withSlotsMasked(alternative: Alternative): string {
  return parseSlots(templateOf(alternative))
    .map((part) => (typeof part === 'string' ? part : '0'))
    .join('');
}

/** Tells whether a text holds this wording, whatever filled its slots. */
export function finderOf(alternative: Alternative): (text: string) => boolean {
  const parts = parseSlots(squeezed(templateOf(alternative))).filter((part) => typeof part === 'string');
  return (text) => {
    let from = 0;
    return parts.every((part) => {
      const at = text.indexOf(part, from);
      from = at + part.length;
      return at >= 0;
    });
  };
}
