import { setImmediate } from 'node:timers/promises';
import { type Critic, UNANSWERED } from '../../critic/critic.js';
import { type Brief, type Drafter, type Rejection, signatureOf } from '../../draft/drafter.js';
import { siblingConduct } from '../../family/siblings.js';
import { confusions } from '../../filters/confusable.js';
import { allAnswered } from '../../llm/index.js';
import { type Draft, TEMPLATE_DRAFTER } from '../../task/draft.js';
import type { Finding } from '../../task/finding.js';
import type { Run } from '../run.js';
import { storedTask } from '../store/compact.js';
import type { Entry } from '../store/ledger.js';
import { dossierOf } from './critics.js';
import { briefsOfRound } from './plan.js';
import { outgoingTasks, retire } from './redraft.js';

/** Hears of a run's progress. */
export interface Watcher {
  /** A model's draft, with the findings against it by itself. Its round is not yet journalled. */
  drafted?(findings: readonly Finding[]): void;
  /** How many of a round's drafts have been made from templates so far, or judged. */
  counted?(stage: 'drafted' | 'judged', count: number): void;
  roundJudged?(): void;
}

/** Drafts one round for the current shortfall. The round is journalled whole, so an interrupted one is planned again. */
export async function draftRound(run: Run, drafter: Drafter, watcher: Watcher = {}, critic?: Critic): Promise<Entry[]> {
  // Stored replies and templates never wait, and a signal is heard only between turns of the event loop.
  await setImmediate();
  const outgoing = outgoingTasks(run, drafter);
  const briefs = briefsOfRound(run, drafter, outgoing);
  const draft = (brief: Brief) => draftWithRepairs(run, drafter, brief, watcher, critic);
  const asksModel = drafter.name !== TEMPLATE_DRAFTER || critic;
  const drafts = (await (asksModel ? allAnswered(Array.from(briefs, draft)) : inTurn(briefs, draft, watcher))).flat();
  critic?.recordUnanswered();

  // Only now, so that a redraft that cannot reach its model costs no task.
  const drafted = new Set(drafts.map(({ family }) => family));
  retire(
    run,
    [...outgoing].filter(({ draft }) => drafted.has(draft.family)),
  );
  return run.ledger.addDrafts(drafts);
}

/** Lets go of each brief before it takes the next. */
async function inTurn<T>(briefs: Iterable<Brief>, draft: (brief: Brief) => Promise<T>, watcher: Watcher): Promise<T[]> {
  const results: T[] = [];
  for (const brief of briefs) {
    results.push(await draft(brief));
    watcher.counted?.('drafted', results.length);
  }
  return results;
}

/** Every version of one attempt: the first proposal, then each repair. */
async function draftWithRepairs(run: Run, drafter: Drafter, brief: Brief, watcher: Watcher, critic?: Critic) {
  const { taskId, family, attempt, side, binding } = brief;
  const versions: Omit<Draft, 'id'>[] = [];
  const rejections: Rejection[] = [];
  for (let repairs = 0; ; repairs++) {
    const drafted = await drafter.draft(brief, rejections);
    const { task } = drafted;
    const stored = task && storedTask(task);
    const confused = task ? confusions(task, siblingConduct(family, binding, task.chain ?? []), run.bank) : [];
    const proposal = { ...drafted, findings: [...drafted.findings, ...confused] };
    const { ownWords } = proposal;
    versions.push({
      task_id: taskId,
      family: family.id,
      ...(binding.case.id && { case: binding.case.id }),
      attempt,
      side,
      customer: binding.customerId,
      edition: run.editionOf(family),
      origin: { ...signatureOf(drafter, family), repairs, ...(ownWords !== undefined && { own_words: ownWords }) },
      task: stored,
      findings: proposal.findings,
    });
    if (drafter.repairs === 0 && !watcher.drafted && !critic) {
      if (stored) run.expect(stored);
      return versions;
    }
    const findings = findingsAlone(run, proposal);
    // The critic is paid only for what the filters let through.
    if (critic && task && findings.length === 0)
      findings.push(...(await critic.hear(dossierOf(run, task), { mustAnswer: true })).findings);
    watcher.drafted?.(findings);
    const isMendable = !proposal.isFinal && findings.some(({ code }) => code !== UNANSWERED);
    if (!isMendable || repairs === drafter.repairs) return versions;
    rejections.push({ proposal, findings });
  }
}

/** What is wrong with a draft whatever else is in the set. */
export function findingsAlone(run: Run, { task, findings }: Pick<Draft, 'task' | 'findings'>): Finding[] {
  return [...run.unlessSkipped(findings), ...(task ? run.judgeAlone(task).findings : [])];
}
