import { isDeepStrictEqual } from 'node:util';
import { fingerprint } from '../../support/hash.js';
import type { Draft, Verdict } from '../../task/draft.js';
import { mergeJudgements } from '../../task/finding.js';
import { pendingRevisions } from '../reviews/edits.js';
import type { Run } from '../run.js';
import type { Entry } from '../store/ledger.js';
import type { Watcher } from './draft-round.js';

export interface Change {
  draft: Draft;
  /** Undefined for a draft that had not been judged. */
  before: Verdict | undefined;
  after: Verdict;
}

/**
 * Judges the drafts that have no verdict, or one given on other grounds. Accepted tasks go first, so they always win
 * over newcomers. With `recheck`, every accepted task is judged again whatever its grounds. No model is called.
 */
export function judgeDrafts(
  run: Run,
  { recheck = false, watcher }: { recheck?: boolean; watcher?: Watcher } = {},
): Change[] {
  const { task: taskFilters, set: setFilters } = run.filters;
  const { changes: count } = run.continuity;
  const names = [...taskFilters, ...setFilters].map(({ name }) => name);
  const rules = fingerprint([run.settings.limits, names, ...(count > 0 ? [count] : [])]);
  const reviews = run.refreshReviews();
  const edited = run.ledger.addDrafts(pendingRevisions(run, reviews));
  const latest = new Set(run.latest);
  const groundsFor = (draft: Draft) => {
    const objections = run.critiqueOf(draft.task)?.findings ?? [];
    return reviews.groundsFor(draft, objections.length > 0 ? fingerprint([rules, objections]) : rules);
  };
  const isStale = ({ draft, verdict }: Entry) => verdict?.grounds !== groundsFor(draft);
  const isSettled = (entry: Entry) => !recheck && !isStale(entry) && latest.has(entry);

  const pool = run.poolOf(run.accepted.filter(isSettled));
  const due = new Set([
    ...run.accepted.filter((entry) => !pool.has(entry)),
    // An edited task gets its own place back before a spare can take it.
    ...edited,
    ...[...latest].filter(
      (entry) => entry.verdict?.status === 'spare' || (entry.verdict?.status === 'rejected' && isStale(entry)),
    ),
    ...run.entries.filter(({ verdict }) => !verdict),
  ]);

  const changes: Change[] = [];
  for (const entry of due) {
    const { draft, verdict: before } = entry;
    if (before?.status === 'spare' && !isStale(entry) && !pool.hasRoomFor(draft)) continue;
    const inSet = draft.task && pool.set.judge(draft.task);
    const judgement = mergeJudgements([
      { findings: run.unlessSkipped(draft.findings), measures: [] },
      ...(draft.task && inSet ? [run.judgeAlone(draft.task), inSet] : []),
    ]);
    const findings = reviews.applyTo(draft, judgement.findings);
    const passing = latest.has(entry) ? (pool.hasRoomFor(draft) ? 'accepted' : 'spare') : 'retired';
    const after: Verdict = {
      draft: draft.id,
      status: findings.length > 0 ? 'rejected' : passing,
      findings,
      measures: judgement.measures,
      grounds: groundsFor(draft),
    };
    if (after.status === 'accepted') pool.add(entry, inSet?.findings);
    if (isDeepStrictEqual(before, after)) continue;
    changes.push({ draft, before, after });
    watcher?.counted?.('judged', changes.length);
  }
  run.ledger.addVerdicts(changes.map(({ after }) => after));
  return changes;
}
