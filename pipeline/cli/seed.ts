import { RunFolder } from '../run/folder.js';
import { withRun } from '../run/open.js';
import { layered } from '../run/settings.js';
import { EXIT } from '../support/errors.js';
import { type Flags, optionsOf } from './options.js';
import { report } from './output.js';
import { describeBank } from './print/progress.js';

export default function (flags: Flags) {
  return withRun(layered({ only: null }, optionsOf(flags)), (run) => {
    const result = {
      customers: Object.keys(run.bank.db.customers).length,
      db: new RunFolder(run.settings.out).file('db.json'),
    };
    report(result, flags, ({ db }) => `${describeBank(run)}\nThe bank is in ${db}. Next: taubank draft`);
    return EXIT.done;
  });
}
