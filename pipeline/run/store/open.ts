import { isDeepStrictEqual } from 'node:util';
import { assertLanguages } from '../../bank/languages.js';
import { recoverDataset } from '../../emit/write.js';
import { RULES } from '../../filters/index.js';
import { assertCoherent } from '../../filters/seed/index.js';
import { plural } from '../../support/text.js';
import { guardDecisions } from '../reviews/lapses.js';
import type { Run } from '../run.js';
import type { Options } from '../settings.js';
import type { JudgingThread } from '../thread/judging-thread.js';
import { threadFor } from '../thread/worth.js';
import { lockRun } from './lock.js';
import { NextRun, type OpenOptions } from './next-run.js';
import { areOutdated } from './sources.js';
import { finishReplacing } from './transaction.js';

export type Notify = (notice: string) => void;

/** The run that `withRun` would open, for trying things out: nothing that is done to it reaches the disk. */
export function previewRun(options: Options): Run {
  return checked(new NextRun(options)).open('in memory');
}

/** Opens or starts a run, brings it up to date with the settings and input files, and holds its lock during `work`. */
export function withRun<T>(
  options: Options,
  work: (run: Run) => T | Promise<T>,
  { notify = () => {}, ...how }: OpenOptions & { notify?: Notify } = {},
): Promise<T> {
  return withLock(options, how, async (next) => {
    // First, so that it loads while the bank is made.
    const thread = how.judgesDrafts && !how.filters?.task ? threadFor(next) : undefined;
    try {
      return await work(await opened(next, notify, thread));
    } finally {
      thread?.close();
    }
  });
}

async function opened(next: NextRun, notify: Notify, thread?: JudgingThread): Promise<Run> {
  const run = next.open('journalled', thread);
  await guardDecisions(next, notify);
  next.folder.save(next.files);
  recoverDataset(next.settings.out);
  if (canBeUpgraded(next)) {
    notify('This run keeps the built-in inputs and rules of an earlier release. See "taubank upgrade --dry-run".');
  }
  const { lost } = run.ledger;
  if (lost > 0) {
    notify(`${next.folder.file('drafts.jsonl')} has lost ${plural(lost, 'draft')}. The run goes on without.`);
  }
  return run;
}

/** A run is never refused for the seed data that it already has. */
function checked(next: NextRun): NextRun {
  const { stored, sources, inputs, settings } = next;
  assertLanguages(Object.keys(settings.languages), inputs.seed.languages);
  const isKnown = stored?.header.hashes.bank_seed === inputs.seed.hash || next.hasShippedSeed;
  if (!isKnown) assertCoherent(sources.bank_seed, inputs.seed);
  return next;
}

export function canBeUpgraded({ stored, sources }: NextRun): boolean {
  return stored !== undefined && (stored.header.continuity.rules < RULES || areOutdated(sources));
}

export async function withLock<T>(options: Options, how: OpenOptions, work: (next: NextRun) => Promise<T>): Promise<T> {
  // Whatever can be refused is refused before anything is written.
  const next = checked(new NextRun(options, how));
  const { folder } = next;
  folder.create();
  const release = lockRun(folder.path);
  try {
    finishReplacing(folder.path);
    const isAsRead = isDeepStrictEqual(folder.readHeader(), next.stored?.header);
    return await work(isAsRead ? next : new NextRun(options, how));
  } finally {
    release();
  }
}
