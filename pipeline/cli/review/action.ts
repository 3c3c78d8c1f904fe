import { overviewOf } from '../../review/overview.js';
import { Workbench } from '../../review/workbench.js';
import { readRun } from '../../run/store/read.js';
import { trialSuspects } from '../../run/trials/suspects.js';
import { tally } from '../../support/collections.js';
import { EXIT, InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import { type Flags, optionsOf } from '../common/options.js';
import { print, printJson } from '../common/output.js';
import { countList } from '../common/table.js';
import { reviewerOf } from './reviewer.js';

interface ReviewFlags extends Flags {
  sample?: number;
  family?: string;
  rejected?: boolean;
  suspects?: boolean;
  code?: string;
  reviewer?: string;
}

export default async function (flags: ReviewFlags) {
  const { sample, family, code } = flags;
  const run = readRun(optionsOf(flags), flags.json ? 'in memory' : 'skimmed');
  if (flags.json) {
    const suspects =
      flags.suspects && trialSuspects(run).map(({ task_id, kind, reason }) => ({ task_id, kind, reason }));
    printJson({ ...overviewOf(run), ...(suspects && { suspects }) });
    return EXIT.done;
  }
  if (family !== undefined) run.requireFamily(family);
  const bench = new Workbench(run, reviewerOf(flags));
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError(
      'The review app needs a terminal. In a script, "taubank rejections --json" gives the rejected drafts, and "taubank review --json" the overview, to which --suspects adds those.',
    );
  }

  const { startReview } = await import('../../review/start.js');
  const list = flags.suspects ? 'suspect' : flags.rejected || code !== undefined ? 'rejected' : 'accepted';
  const made = await startReview(bench, { list, sample, family, code }, process.env);
  const counts = countList(Object.fromEntries(tally(made.map(({ action }) => action))));
  print(
    made.length > 0
      ? `Saved ${plural(made.length, 'decision')}: ${counts}. Next: taubank generate`
      : 'No new decisions.',
  );
  return EXIT.done;
}
