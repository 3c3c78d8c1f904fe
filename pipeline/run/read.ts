import { InputError } from '../support/errors.js';
import { storedBasis } from './basis.js';
import { DecisionFolder } from './decisions.js';
import { RunFolder } from './folder.js';
import { Run } from './run.js';
import { type Options, settingsOf } from './settings.js';

/** Opens a run just as it was left, for reading. It takes no lock and needs none of the original input files. */
export function readRun(options: Options = {}): Run {
  const folder = new RunFolder(settingsOf(options).out);
  const header = folder.requireHeader();
  const db = folder.readDatabase(header);
  if (!db)
    throw new InputError(`${folder.file('db.json')} is missing or has been changed. Restore it with "taubank seed".`);
  const basis = storedBasis(header.hashes, folder.readSources(), db);
  const decisions = new DecisionFolder(folder.path);
  return new Run(settingsOf(options, header.settings), basis, folder.openLedger(), {}, () => decisions.read());
}
