import { availableParallelism } from 'node:os';
import { sumBy } from 'es-toolkit/math';
import { quotaOf } from '../../family/load.js';
import { familiesNamed, familyRulesOf } from '../store/inputs.js';
import type { NextRun } from '../store/next-run.js';
import { JudgingThread } from './judging-thread.js';

/** Starting a thread costs about as much as judging so many tasks. */
const FEWEST_TASKS = 300;

/** A thread, where one pays. */
export function threadFor({ inputs, settings, sources }: NextRun): JudgingThread | undefined {
  const families = familiesNamed(settings.only, inputs.families, '--only');
  const tasks = sumBy(families, (family) => quotaOf(family, settings.scale));
  if (tasks < FEWEST_TASKS || availableParallelism() === 1) return undefined;
  return new JudgingThread({ bankSeed: sources.bank_seed, settings, families: familyRulesOf(inputs, settings) });
}
