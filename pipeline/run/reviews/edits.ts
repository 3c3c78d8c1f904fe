import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../support/collections.js';
import type { Draft } from '../../task/draft.js';
import type { Run } from '../run.js';
import type { Reviews } from './reviews.js';

/** The live revisions of each task, oldest first. */
export function historiesOf(run: Run): Map<string, Draft[]> {
  return groupBy(
    run.entries.map(({ draft }) => draft),
    ({ task_id }) => task_id,
  );
}

/**
 * The last revision of a task, unless the decisions call for another: an edit that is not yet a draft, or the
 * drafter's own version again where an edit has been undone. That keeps the id of the draft that it comes from.
 */
export function currentRevision(history: readonly Draft[], reviews: Reviews): Draft | undefined {
  const last = history.at(-1);
  const original = history.findLast(({ origin }) => origin.edited_by === undefined);
  const wanted = original && (reviews.editsOf(original).at(-1) ?? original);
  return !wanted || wanted === last || isDeepStrictEqual(wanted.task, last?.task) ? last : wanted;
}

/** The revisions that the ledger still lacks. */
export function pendingRevisions(run: Run, reviews: Reviews): Draft[] {
  return [...historiesOf(run).values()].flatMap((history) => {
    const current = currentRevision(history, reviews);
    return current && current !== history.at(-1) ? [current] : [];
  });
}
