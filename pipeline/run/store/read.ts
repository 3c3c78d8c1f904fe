import { InputError } from '../../support/errors.js';
import { Run } from '../run.js';
import { type Options, settingsOf } from '../settings.js';
import { type LedgerUse, RunFolder, type RunHeader } from './folder.js';
import { databaseOf, parseSources } from './inputs.js';
import { storedMaterials } from './materials.js';

type Reading = Exclude<LedgerUse, 'journalled'>;

/** Opens a run just as it was left, for reading. It takes no lock and needs none of the original input files. */
export function readRun(options: Options = {}, use?: Reading): Run {
  const folder = new RunFolder(settingsOf(options).out);
  const header = folder.requireHeader();
  const db = folder.readDatabase(header);
  if (db) return storedRun(folder, header, options, db, use);
  throw new InputError(`${folder.file('db.json')} is missing or has been changed. Restore it with "taubank seed".`);
}

/** A bank that is lost is drawn again from the stored seed data. */
export function storedRun(
  folder: RunFolder,
  header: RunHeader,
  options: Options,
  db = folder.readDatabase(header),
  use: Reading = 'in memory',
) {
  const sources = folder.readSources();
  const materials = storedMaterials(
    header,
    sources,
    db ?? databaseOf(parseSources(sources, header.settings), header.settings),
  );
  const ledger = folder.openLedger(header.continuity, use);
  const reviewFiles = { decisions: folder.decisions, sights: folder.readSights() };
  return new Run(settingsOf(options, header.settings), materials, ledger, {}, reviewFiles);
}
