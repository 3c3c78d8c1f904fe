import { join } from 'node:path';
import { sum } from 'es-toolkit/math';
import { TAU2_PATHS } from '../../emit/tau2.js';
import type { Outcome } from '../../run/loop/generate.js';
import { emittedAround } from '../../run/reports/emitted.js';
import type { Run } from '../../run/run.js';
import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import { note } from '../common/output.js';

/** Runs `emit`, and says so if `--only` has made it replace a larger dataset. */
export async function notingNarrowing<T extends Outcome>(run: Run, emit: () => Promise<T>): Promise<T> {
  const families = run.settings.only ? familiesEmitted(run.settings.out) : [];
  const outcome = await emit();
  if (outcome.dataset && families.some(({ id }) => !run.familyIds.has(id))) {
    const [before, now] = [sum(families.map(({ quota }) => quota)), outcome.splits.base];
    note(
      `--only is replacing the dataset of ${plural(before, 'task')} with one of ${now}. The run still holds them all: "taubank generate" without --only brings them back, and drafts nothing again.`,
    );
  }
  return outcome;
}

function familiesEmitted(out: string) {
  try {
    return emittedAround(join(out, 'dataset', TAU2_PATHS.tasks))?.families ?? [];
  } catch (error) {
    // A damaged manifest is no reason to stop: emitting mends it.
    if (error instanceof InputError) return [];
    throw error;
  }
}
