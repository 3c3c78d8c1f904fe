import type { Critic } from '../../critic/critic.js';
import type { Drafter } from '../../draft/drafter.js';
import { type Figures, figuresOf } from '../../emit/figures.js';
import type { Run } from '../run.js';
import { type RateOptions, withTrials } from '../trials/in-dataset.js';
import { critiqueRound, requireAnswers } from './critique-round.js';
import { draftRound, type Watcher } from './draft-round.js';
import { judgeDrafts } from './judge.js';
import { type Breach, breachesOf, datasetOf, publish } from './publish.js';
import { type Shortfall, shortfallsOf } from './shortfall.js';

export interface Outcome extends Figures {
  /** The folder written. Null when there are shortfalls or breaches: the previous dataset then stays as it was. */
  dataset: string | null;
  shortfalls: Shortfall[];
  breaches: Breach[];
}

/** Drafts and judges in rounds, until every quota is met or no attempt is left, and the critic has heard every task. */
export async function fillQuotas(run: Run, drafter: Drafter, watcher: Watcher = {}, critic?: Critic): Promise<void> {
  judgeDrafts(run);
  while (
    (await draftRound(run, drafter, watcher, critic)).length > 0 ||
    (critic && (await critiqueRound(run, critic)))
  ) {
    judgeDrafts(run, { watcher });
    watcher.roundJudged?.();
  }
  if (critic) requireAnswers(run, critic);
}

/** Writes the dataset, unless a quota is unmet or the final set breaks a rule. */
export async function emit(run: Run, rates?: RateOptions): Promise<Outcome> {
  judgeDrafts(run);
  const shortfalls = shortfallsOf(run);
  const breaches = shortfalls.length > 0 ? [] : breachesOf(run);
  const isSound = shortfalls.length === 0 && breaches.length === 0;
  const dataset = isSound ? withTrials(datasetOf(run), run.settings.out, rates) : datasetOf(run);
  return { dataset: isSound ? await publish(run, dataset) : null, ...figuresOf(dataset), shortfalls, breaches };
}

export async function generate(run: Run, drafter: Drafter, watcher: Watcher = {}, critic?: Critic): Promise<Outcome> {
  await fillQuotas(run, drafter, watcher, critic);
  const outcome = await emit(run);
  if (outcome.breaches.length === 0) return outcome;
  // Stored verdicts can be out of date, after an upgrade or when an earlier edition of a family comes back.
  judgeDrafts(run, { recheck: true });
  await fillQuotas(run, drafter, watcher, critic);
  return emit(run);
}
