import { aboutOf } from '../../emit/about.js';
import { assertionsOf } from '../../emit/assertions.js';
import type { Dataset } from '../../emit/dataset.js';
import { datasetFiles } from '../../emit/files.js';
import { writeDataset } from '../../emit/write.js';
import { emptySet } from '../../filters/judge.js';
import { compareText } from '../../support/collections.js';
import { type Critique, isPass } from '../../task/critique.js';
import type { Finding } from '../../task/finding.js';
import { reviewSummaryOf } from '../reviews/summary.js';
import type { Run } from '../run.js';
import { DEFAULT_SUITE } from '../settings.js';
import { isHeldOut } from './places.js';
import { dealsBySeed } from './plan.js';

export interface Breach extends Finding {
  task_id: string;
}

/** Judges the accepted tasks, trusting no verdict of an earlier command. */
export function breachesOf(run: Run): Breach[] {
  const { accepted } = run;
  const inSet = run.takePool()?.findingsAgainst(accepted) ?? judgedInTurn(run);
  const judged = accepted.map(({ draft }, at) => ({
    draft,
    findings: [...run.judgeAlone(draft.task).findings, ...(inSet[at] ?? [])],
  }));
  // Read last, since someone may have rejected a task while the filters ran.
  const reviews = run.refreshReviews();
  return judged.flatMap(({ draft, findings }) =>
    reviews.applyTo(draft, findings).map((finding) => ({ task_id: draft.task_id, ...finding })),
  );
}

function judgedInTurn({ accepted, filters, standards }: Run): Finding[][] {
  const set = emptySet(filters.set, standards);
  return accepted.map(({ draft: { task } }) => {
    const { findings } = set.judge(task);
    set.add(task);
    return findings;
  });
}

export function datasetOf(run: Run): Dataset {
  const { seed, scale, suite, dials, limits, hold_out, dataset } = run.settings;
  const filters = [...run.filters.set, ...run.filters.task].map(({ name }) => name);
  const waived = run.continuity.waived?.codes ?? {};
  const against = run.inputs.against?.map(({ title, hash, tasks }) => ({ title, hash, tasks: tasks.length }));
  return {
    about: aboutOf(dataset),
    isWordingDealt: !dealsBySeed(run),
    tasks: run.accepted
      .filter(({ draft }) => run.familyIds.has(draft.family))
      .map(({ draft: { task, origin }, verdict: { measures } }) => ({
        task,
        origin,
        measures,
        critic: passedBy(run.critiqueOf(task)),
        assertions: run.continuity.rules > 1 ? assertionsOf(task) : undefined,
        heldOut: hold_out.length > 0 ? isHeldOut(hold_out, task.family, task.case) : undefined,
      }))
      .sort((a, b) => compareText(a.task.id, b.task.id)),
    drafts: run.entries.filter(({ draft }) => run.familyIds.has(draft.family)),
    families: run.families.map((family) => {
      const { train, test } = run.quotas(family);
      return {
        id: family.id,
        category: family.category,
        purpose: family.purpose.trim(),
        quota: train + test,
        hash: family.hash,
      };
    }),
    review: reviewSummaryOf(run),
    bank: run.bank,
    seed: run.inputs.seed,
    settings: {
      seed,
      scale,
      ...(suite !== DEFAULT_SUITE && { suite, dials }),
      limits,
      filters,
      ...(Object.keys(waived).length > 0 && { waived }),
      ...(hold_out.length > 0 && { hold_out }),
      ...(against && { against }),
    },
  };
}

function passedBy(critique: Critique | undefined): string | null {
  return critique && isPass(critique) ? critique.critic : null;
}

/** Returns the folder written. */
export function publish(run: Run, dataset: Dataset): Promise<string> {
  run.endThread();
  return writeDataset(run.settings.out, datasetFiles(dataset));
}
