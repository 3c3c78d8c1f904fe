import { memoize, negate } from 'es-toolkit/function';
import { assertSound } from '../../family/check/inspect.js';
import type { Family } from '../../family/load.js';
import type { Filters } from '../../filters/index.js';
import { refuseUnknownHoldOuts } from '../loop/places.js';
import { Run } from '../run.js';
import { type Options, type Settings, settingsOf } from '../settings.js';
import type { JudgingThread } from '../thread/judging-thread.js';
import { earlierReleases, hashOfReleases } from './against.js';
import { isShipped, isShippedWhole } from './built-in.js';
import { continuityFrom, type Stored, sightsFrom } from './carry-over.js';
import { FRESH_START, withEditions } from './continuity.js';
import { type RunFiles, RunFolder } from './folder.js';
import { databaseOf, type Inputs, idsNamed, parseSources } from './inputs.js';
import { materialsOf } from './materials.js';
import { storedRun } from './read.js';
import { pinsOf, readSources, type Sources } from './sources.js';

export interface OpenOptions {
  /** Filters of your own, run after the built-in ones. */
  filters?: Partial<Filters>;
  /** Refuse to start a new run. */
  mustExist?: boolean;
  /** Take this release's built-in inputs and rules in place of the run's own. */
  upgrade?: boolean;
  /** The command judges what it drafts, which a second core can then do meanwhile. */
  judgesDrafts?: boolean;
}

/** The run that a folder is about to hold, given the settings and the input files. Making one writes nothing. */
export class NextRun {
  readonly folder: RunFolder;
  readonly stored: Stored | undefined;
  readonly settings: Settings;
  readonly sources: Sources;
  readonly inputs: Inputs;
  readonly hasShippedSeed: boolean;

  constructor(
    options: Options,
    private readonly how: OpenOptions = {},
  ) {
    const folder = new RunFolder(settingsOf(options).out);
    const header = how.mustExist ? folder.requireHeader() : folder.readHeader();
    this.folder = folder;
    this.stored = header && { header, run: memoize(() => storedRun(folder, header, options)) };
    this.settings = settingsOf(header?.settings ?? {}, options);
    const kept = header && folder.readSources();
    const pins = header && kept && !how.upgrade ? pinsOf(kept, header.settings) : undefined;
    const against = earlierReleases(this.settings, kept?.against);
    this.sources = { ...readSources(this.settings, pins), ...(against.length > 0 && { against }) };
    this.inputs = parseSources(this.sources, this.settings);
    this.hasShippedSeed = isShippedWhole('bank-seed', this.sources.bank_seed);
    const isChecked = ({ source }: Family) => this.hasShippedSeed && isShipped('families', source.text);
    assertSound(this.inputs.families.filter(negate(isChecked)), this.inputs.seed);
    idsNamed(
      this.settings.only,
      this.inputs.families.map(({ id }) => id),
      '--only',
    );
    refuseUnknownHoldOuts(this.settings.hold_out, this.inputs.families);
  }

  /** What makes the bank, or all the tasks drawn from it, other than the stored ones. */
  get bankChanges(): string[] {
    const { stored, inputs, settings } = this;
    if (!stored) return [];
    const { hashes, settings: before } = stored.header;
    return [
      ...(before.suite === settings.suite ? [] : [`--suite (was ${before.suite})`]),
      ...(hashes.bank_seed === inputs.seed.hash ? [] : ['the seed data or policy']),
      ...(before.seed === settings.seed ? [] : [`--seed (was ${before.seed})`]),
      ...(before.scale === settings.scale ? [] : [`--scale (was ${before.scale})`]),
      ...(hashes.against === hashOfReleases(inputs.against) ? [] : ['--against']),
    ];
  }

  readonly #made = memoize(() => {
    const { folder, stored, inputs, settings, sources } = this;
    const kept = stored && this.bankChanges.length === 0 ? folder.readDatabase(stored.header) : undefined;
    const continuity = stored
      ? continuityFrom(stored, inputs, settings, this.how.upgrade ?? false)
      : withEditions(FRESH_START, inputs, settings);
    const materials = materialsOf(inputs, kept ?? databaseOf(inputs, settings), continuity);
    const db = kept && stored ? stored.header.hashes.db : materials.bank.db;
    const sights = stored ? sightsFrom(stored, { history: folder.decisions.read(), sights: folder.readSights() }) : {};
    return { materials, files: { settings, hashes: materials.hashes, continuity, sources, db, sights } };
  });

  get files(): RunFiles {
    return this.#made().files;
  }

  open(additions: 'journalled' | 'in memory', thread?: JudgingThread): Run {
    const { materials, files } = this.#made();
    const ledger = this.folder.openLedger(materials.continuity, additions);
    const reviewFiles = { decisions: this.folder.decisions, sights: files.sights };
    return new Run(this.settings, materials, ledger, this.how.filters, reviewFiles, thread);
  }
}
