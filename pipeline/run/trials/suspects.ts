import { existsSync } from 'node:fs';
import { compareText } from '../../support/collections.js';
import type { Suspect } from '../../trial/suspects.js';
import type { Run } from '../run.js';
import { Measured } from './measured.js';
import { trialsFolder } from './store.js';

export { transcriptLines } from '../../trial/record.js';
export type { Suspect };

/**
 * The accepted tasks that every model fails, or that fail mostly by the same near miss, the most suspect first.
 * Scripted agents never count, and nor does a conversation on a task that has changed since.
 */
export function trialSuspects(run: Run): Suspect[] {
  // So that the tasks of a skimmed run stay unparsed.
  if (!existsSync(trialsFolder(run.settings.out))) return [];
  const tasks = run.accepted.map(({ draft }) => draft.task);
  const measured = new Measured(run.settings.out, tasks);
  const suspects = tasks.flatMap((task) => measured.suspectOf(task) ?? []);
  const isNearMiss = ({ kind }: Suspect) => Number(kind === 'near-miss');
  return suspects.sort(
    (a, b) => b.failureRate - a.failureRate || isNearMiss(b) - isNearMiss(a) || compareText(a.task_id, b.task_id),
  );
}
