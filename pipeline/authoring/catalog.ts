import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from 'es-toolkit/function';
import type { Database } from '../bank/records.js';
import { type BankSeed, readBankSeedFolder } from '../bank/seed.js';
import { templateDrafter } from '../draft/template.js';
import type { RuleBook } from '../family/figures.js';
import { FAMILY_LIMITS } from '../family/limits.js';
import { FAMILY_FILE, type Family } from '../family/load.js';
import { type Outline, outlineOf } from '../family/outline.js';
import { type FamilyReading, readFamily } from '../family/read.js';
import { fillQuotas } from '../run/loop/generate.js';
import { Run } from '../run/run.js';
import type { Settings } from '../run/settings.js';
import { databaseOf } from '../run/store/inputs.js';
import { Ledger, memoryStore } from '../run/store/ledger.js';
import { materialsOf } from '../run/store/materials.js';
import { seedOf } from '../run/store/suite.js';
import { compareText } from '../support/collections.js';
import { InputError } from '../support/errors.js';
import { listFolder, packagePath, readText, UnreadableFile } from '../support/files.js';
import { didYouMean } from '../support/text.js';

/** Where `family new` writes, and `family check` looks, when no folder is named. */
export const DEFAULT_FOLDER = 'families';

/** A family file, however faulty. */
export interface FamilyFile extends FamilyReading {
  file: string;
  /** The same for every path to one file, in any letter case that the disk takes. */
  identity: string;
  outline: Outline;
}

export function familyFileOf(file: string, text: string): FamilyFile {
  const reading = readFamily(file, text);
  return {
    ...reading,
    file,
    identity: existsSync(file) ? realpathSync.native(file) : file,
    outline: outlineOf(reading.data),
  };
}

/** A file that is too large or is not text becomes one mistake, so that the others in its folder are still checked. */
function openFile(file: string): FamilyFile {
  try {
    return familyFileOf(file, readText(file, FAMILY_LIMITS.fileBytes));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const mistake = { file, line: error.line ?? 1, column: 1, code: 'file' as const, message: error.complaint };
    return { file, identity: file, outline: outlineOf({}), mistakes: [mistake] };
  }
}

function openFolder(folder: string): FamilyFile[] {
  return listFolder(folder, FAMILY_FILE).map((path) => openFile(join(folder, path)));
}

/** What a family is tried against: the bank and the other families. It writes nothing, and needs no run folder. */
export class Catalog {
  readonly seed: BankSeed;
  readonly builtIn: readonly FamilyFile[];
  /** Those of the `families` setting. */
  readonly own: readonly FamilyFile[];
  readonly #rules: RuleBook | undefined;
  readonly #db = memoize(() => databaseOf({ seed: this.seed }, this.settings));

  constructor(readonly settings: Settings) {
    const { seed, rules, families } = seedOf(
      readBankSeedFolder(settings.bank_seed ?? packagePath('bank-seed')),
      settings,
    );
    this.seed = seed;
    this.#rules = rules;
    this.builtIn =
      families || settings.built_in_families ? openFolder(families?.folder ?? packagePath('families')) : [];
    this.own = settings.families ? openFolder(settings.families) : [];
  }

  get db(): Database {
    return this.#db();
  }

  /** Each name is a file, a folder or a family's id. No names mean the user's folder, or else the built-in one. */
  find(names: readonly string[]): FamilyFile[] {
    const found = names.length > 0 ? names.flatMap((name) => this.#named(name)) : this.#byDefault();
    if (found.length === 0)
      throw new InputError('There is no family file there. Start one with "taubank family new NAME".');
    return [...new Map(found.map((file) => [file.identity, file])).values()];
  }

  /** A run in memory, with nothing drafted yet. */
  runOf(families: readonly Family[]): Run {
    const inputs = {
      seed: this.seed,
      rules: this.#rules,
      families: families.toSorted((a, b) => compareText(a.id, b.id)),
    };
    return new Run(
      { ...this.settings, only: null, hold_out: [] },
      materialsOf(inputs, this.db),
      new Ledger(memoryStore(), memoryStore()),
    );
  }

  /** Drafts from templates, just as `generate` would. */
  async sample(families: readonly Family[]): Promise<Run> {
    const run = this.runOf(families);
    await fillQuotas(run, templateDrafter(this.seed, this.settings.seed));
    return run;
  }

  #byDefault(): readonly FamilyFile[] {
    if (this.settings.families) return this.own;
    return existsSync(DEFAULT_FOLDER) ? openFolder(DEFAULT_FOLDER) : this.builtIn;
  }

  #named(name: string): FamilyFile[] {
    if (existsSync(name)) return statSync(name).isDirectory() ? openFolder(name) : [openFile(name)];
    const known = [...this.#byDefault(), ...this.builtIn];
    const found = known.find(({ outline }) => outline.id === name);
    if (found) return [found];
    const ids = known.flatMap(({ outline }) => outline.id ?? []);
    throw new InputError(
      `${name} is not a file, a folder or a family's id.${didYouMean(name, ids) || ' Check the path.'}`,
    );
  }
}
