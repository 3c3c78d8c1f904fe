import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import type { Database, SeededCustomer } from '../../bank/records.js';
import { Critiques } from '../../critic/critiques.js';
import { databaseFile, jsonFile } from '../../emit/json.js';
import { InputError } from '../../support/errors.js';
import { MEGABYTE, withoutReturns } from '../../support/files.js';
import { readJson } from '../../support/json-file.js';
import { chunksOf, digestOf, eachAs } from '../../support/pieces.js';
import { critiqueSchema } from '../../task/critique.js';
import { type Draft, draftSchema, verdictSchema } from '../../task/draft.js';
import { DecisionFolder } from '../reviews/decision-folder.js';
import type { ReviewRecords } from '../reviews/reviews.js';
import { sightSchema } from '../reviews/sight.js';
import { type Remembered, rememberedSchema, withPaths } from '../settings.js';
import { compactDraft, compactJudgement, storedDraft, storedVerdict } from './compact.js';
import { type Continuity, continuitySchema, restated } from './continuity.js';
import { parseDatabase } from './database.js';
import { Journal } from './journal.js';
import { Ledger, memoryStore, type Store } from './ledger.js';
import type { Materials } from './materials.js';
import { mended } from './mend.js';
import { type Sources, sourcesSchema } from './sources.js';
import { currentFile, replaceTogether } from './transaction.js';

/** Covers every file of a run folder but the review decisions, which travel alone and carry their own. */
const FORMAT = 1;

/** Compacting doubles the time to open a run, so a reader does without it up to this size of drafts. */
const COMPACT_FROM = 64 * MEGABYTE;

/** Written first of all, to tell a run that was killed as it began from someone else's folder of the same name. */
const MARK_FILE = '.taubank';
const headerSchema = z.object({
  format: z.literal(FORMAT),
  settings: rememberedSchema,
  hashes: z.object({
    bank_seed: z.string(),
    db: z.string(),
    families: z.record(z.string(), z.string()),
    against: z.string().optional(),
  }),
  continuity: continuitySchema.prefault({}),
});
const sightsSchema = z.object({ version: z.literal(1), sights: z.record(z.string(), sightSchema) });
export type RunHeader = z.infer<typeof headerSchema>;

export interface RunFiles extends Pick<Materials, 'hashes' | 'continuity'> {
  settings: Remembered;
  sources: Sources;
  /** The bank, or the hash of the stored one where that stays. */
  db: Database | string;
  sights: ReviewRecords['sights'];
  /** One whose additions were kept in memory, to take the journals' place. */
  ledger?: Ledger;
}

/** Where a ledger's additions go. A skimmed one keeps them in memory, and parses a task only when it is asked for. */
export type LedgerUse = 'journalled' | 'in memory' | 'skimmed';

/** `<out>/run`. It keeps a copy of its inputs, so that it can be reviewed on a machine that lacks them. */
export class RunFolder {
  readonly path: string;
  readonly decisions: DecisionFolder;

  constructor(out: string) {
    this.path = join(out, 'run');
    this.decisions = new DecisionFolder(this.path);
  }

  file(name: string): string {
    return currentFile(this.path, name);
  }

  create(): void {
    mkdirSync(this.path, { recursive: true });
    const names = readdirSync(this.path);
    if (names.includes('run.json') || existsSync(this.file(MARK_FILE))) return;
    const userFile = names.find((name) => !name.startsWith('.'));
    if (userFile) throw this.#foreign(userFile);
    writeFileSync(this.file(MARK_FILE), '');
  }

  /** Undefined when there is no run yet. */
  readHeader(): RunHeader | undefined {
    const file = this.file('run.json');
    if (!existsSync(file)) return undefined;
    const format = z.object({ format: z.int() }).safeParse(readJson(file, z.unknown())).data?.format;
    if (format === undefined) throw this.#foreign('run.json');
    if (format > FORMAT) {
      throw new InputError(
        `${file} has format ${format}, and this taubank reads up to ${FORMAT}. Upgrade taubank, or choose another --out.`,
      );
    }
    const header = readJson(file, headerSchema);
    return { ...header, settings: withPaths(header.settings, (path) => resolve(this.path, path)) };
  }

  requireHeader(): RunHeader {
    const header = this.readHeader();
    if (header) return header;
    throw new InputError(
      `There is no run in ${this.path}. Make one with "taubank generate", or name its folder with --out.`,
    );
  }

  readSources(): Sources {
    return withFolders(readJson(this.file('inputs.json'), sourcesSchema), (path) => resolve(this.path, path));
  }

  /** Undefined unless the stored database is the one that the header names. */
  readDatabase(header: RunHeader): Database<SeededCustomer> | undefined {
    if (!existsSync(this.file('db.json'))) return undefined;
    const chunks = () => chunksOf(this.file('db.json'), withoutReturns);
    return digestOf(chunks()) === header.hashes.db ? parseDatabase(chunks()) : undefined;
  }

  readSights(): ReviewRecords['sights'] {
    const file = this.file('sights.json');
    return existsSync(file) ? readJson(file, sightsSchema).sights : {};
  }

  openLedger(continuity: Continuity, use: LedgerUse): Ledger {
    const file = this.file('drafts.jsonl');
    const isSmall = use !== 'journalled' && existsSync(file) && statSync(file).size < COMPACT_FROM;
    const isSkimmed = use === 'skimmed';
    const verdicts = new Journal(this.file('verdicts.jsonl'), verdictSchema, {
      compact: isSmall ? undefined : compactJudgement,
      asStored: storedVerdict,
      bulk: isSkimmed ? { field: 'measures', next: 'grounds', empty: '[]' } : undefined,
    });
    const judged = new Set(verdicts.records.map(({ draft }) => draft));
    const restate = (draft: Draft) => restated(draft, continuity);
    // Restating reads the task, so it waits until a skimmed one is parsed.
    const drafts = new Journal(file, isSkimmed ? draftSchema.transform(restate) : draftSchema, {
      compact: isSmall ? undefined : compactDraft,
      asStored: storedDraft,
      isAttested: ({ id }) => judged.has(id),
      bulk: isSkimmed ? { field: 'task', next: 'findings', empty: 'null' } : undefined,
    });
    const asRead = (stored: readonly Draft[]) => (isSkimmed ? mended(stored, file) : mended(stored, file).map(restate));
    const critiques = new Journal(this.file('critiques.jsonl'), critiqueSchema);
    const kept = <T>(journal: Store<T>) => (use === 'journalled' ? journal : memoryStore(journal.records));
    return new Ledger(kept(drafts), kept(verdicts), asRead, new Critiques(kept(critiques)));
  }

  /** Writes all or nothing. */
  save({ settings, hashes, continuity, sources, db, sights, ledger }: RunFiles): void {
    const fromHere = (path: string) => relative(this.path, path).replaceAll(sep, '/');
    const portable = withPaths(rememberedSchema.parse(settings), fromHere);
    const bank = typeof db === 'string' ? undefined : databaseFile(db);
    const header = {
      format: FORMAT,
      settings: portable,
      hashes: { ...hashes, db: bank ? digestOf(bank) : db },
      continuity,
    };
    const critiques = ledger?.critiques.store.records ?? [];
    const lines = (records: readonly object[]) => eachAs(records, (record) => `${JSON.stringify(record)}\n`);
    replaceTogether(this.path, {
      'run.json': jsonFile(headerSchema.parse(header)),
      'inputs.json': JSON.stringify(withFolders(sources, fromHere)),
      ...(bank && { 'db.json': bank }),
      ...(Object.keys(sights).length > 0 && { 'sights.json': JSON.stringify({ version: 1, sights }) }),
      ...(ledger && { 'drafts.jsonl': lines(ledger.drafts.records), 'verdicts.jsonl': lines(ledger.verdicts.records) }),
      ...(critiques.length > 0 && { 'critiques.jsonl': lines(critiques) }),
    });
  }

  #foreign(name: string): InputError {
    return new InputError(
      `${this.file(name)} was not written by taubank, so that folder is left alone. Choose another --out.`,
    );
  }
}

function withFolders(
  { bank_seed, families, prompts, pins, against }: Sources,
  convert: (path: string) => string,
): Sources {
  const moved = <T extends { folder: string }>(one: T) => ({ ...one, folder: convert(one.folder) });
  return {
    bank_seed: moved(bank_seed),
    families: families.map(moved),
    prompts: prompts && moved(prompts),
    pins,
    against: against?.map(moved),
  };
}
