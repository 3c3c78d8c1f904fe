import { generate } from '../../run/loop/generate.js';
import { judgeDrafts } from '../../run/loop/judge.js';
import { layered } from '../../run/settings.js';
import { tuneForShortRun } from '../../support/engine.js';
import { EXIT } from '../../support/errors.js';
import { openRun } from '../common/open-run.js';
import { type Flags, optionsOf } from '../common/options.js';
import { note, report } from '../common/output.js';
import { dryRun } from '../draft/dry-run.js';
import { describeBank } from '../draft/progress.js';
import { noteIdleModelFlags, withDrafter, withModelReport } from '../draft/with-drafter.js';
import { notingNarrowing } from '../emit/narrowing.js';
import { describeOutcome } from '../emit/print.js';

export default async function (flags: Flags) {
  // Unlike the single stages, `generate` makes every family unless told otherwise this time.
  const options = layered({ only: null }, optionsOf(flags));
  if (flags.dryRun) return dryRun(options, flags);
  tuneForShortRun();
  const outcome = await openRun(
    options,
    (run) => {
      note(describeBank(run));
      noteIdleModelFlags(run, flags);
      judgeDrafts(run);
      return notingNarrowing(run, () => withDrafter(run, (...by) => generate(run, ...by)));
    },
    { judgesDrafts: true },
  );
  report(outcome, flags, () => withModelReport(outcome, describeOutcome(outcome)));
  return outcome.dataset ? EXIT.done : EXIT.findings;
}
