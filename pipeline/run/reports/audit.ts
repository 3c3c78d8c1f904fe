import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize } from 'es-toolkit/function';
import type { Bank } from '../../bank/customer-store.js';
import { readBank } from '../../bank/files.js';
import { policyMarkdown } from '../../bank/policy.js';
import { type BankSeed, readBankSeedFolder } from '../../bank/seed.js';
import { DOMAIN_FOLDER } from '../../emit/tau2.js';
import { auditCollection } from '../../filters/audit/audit.js';
import type { DomainHints } from '../../filters/audit/other-domain.js';
import type { AuditReport } from '../../filters/audit/report.js';
import { builtInFilters } from '../../filters/index.js';
import { policyFilter } from '../../filters/policy.js';
import { proofsFilter } from '../../filters/proofs.js';
import { InputError } from '../../support/errors.js';
import { packagePath, readText } from '../../support/files.js';
import { readCollection, type TaskCollection } from '../../task/formats/collection.js';
import { type Options, settingsOf } from '../settings.js';
import { RunFolder } from '../store/folder.js';
import { seedOf } from '../store/suite.js';
import { type Emitted, emittedAround } from './emitted.js';

export interface AuditOptions extends Pick<Options, 'limits' | 'skip' | 'bank_seed'>, DomainHints {
  db?: string | undefined;
  kb?: string | undefined;
  splits?: string | undefined;
  /** Holds the tasks to our policy even if they come with another. Naming `bank_seed` does too. */
  our_policy?: boolean | undefined;
}

/** Runs the filters on anyone's tasks. A dataset that taubank emitted brings its own database, quotas and limits. */
export function audit(path: string, given: AuditOptions = {}): AuditReport {
  return auditInFull(path, given).report;
}

/** An audit, with what it read on the way. */
export interface Audited {
  report: AuditReport;
  collection: TaskCollection;
  emitted: Emitted | undefined;
  /** Read when first asked for. */
  bank: (() => Bank) | undefined;
  /** The policy that the tasks are written for, as text. `isOurs` says whether they are set in our bank. */
  policy(isOurs: boolean): string | undefined;
}

export function auditInFull(path: string, given: AuditOptions): Audited {
  const { db, kb, splits, our_policy, write_tools, customer_key, ...options } = given;
  const absent = [db, kb].find((named) => named !== undefined && !existsSync(named));
  if (absent !== undefined) throw new InputError(`${absent} does not exist. Check the path.`);
  if (['run.json', 'drafts.jsonl'].every((name) => existsSync(join(path, name)))) {
    throw new InputError(`${path} is a run. Audit the dataset beside it, or see its drafts with "taubank rejections".`);
  }
  const collection = readCollection(path, splits);
  const emitted = emittedAround(collection.source);
  const { limits, skip, bank_seed } = settingsOf({ limits: emitted?.settings.limits }, options);
  const own = (name: string) => emitted && join(emitted.root, DOMAIN_FOLDER, name);
  const dbFile = db ?? own('db.json');

  const seed = seedFor(emitted, bank_seed);
  const off = new Map<string, string>(skip.map((name) => [name, 'It is switched off.']));
  if (emitted && bank_seed === null && seed.hash !== emitted.bank_seed) {
    off.set(policyFilter.name, 'The dataset was made from other seed data. Name its folder with --bank-seed.');
  }
  const theirs = !emitted && !our_policy && bank_seed === null && policyOf(collection, db);
  if (theirs)
    off.set(policyFilter.name, `The tasks are written for ${theirs}. To hold them to ours, add --our-policy.`);
  const bank = dbFile === undefined ? undefined : memoize(() => readBank(dbFile, kb ?? own('kb')));
  const report = auditCollection(collection, {
    write_tools,
    customer_key,
    limits,
    seed,
    taskFilters: [
      ...builtInFilters([...off.keys()]).task,
      ...(emitted?.settings.filters?.includes(proofsFilter.name) ? [proofsFilter] : []),
    ],
    openBank: () => bank?.(),
    dbHint: dbHintFor(collection.source),
    ...(emitted && { quotas: new Map(emitted.families.map(({ id, quota }) => [id, quota])) }),
  });
  const skipped = [...report.skipped, ...[...off].map(([filter, why]) => ({ filter, why }))];
  const policy = (isOurs: boolean) => {
    const file = own('policy.md') ?? (isOurs && !theirs ? undefined : policyFileOf(collection, db));
    return (file ? readText(file) : isOurs && !theirs ? policyMarkdown(seed.policy) : undefined)?.trim();
  };
  return { report: { ...report, skipped }, collection, emitted, bank, policy };
}

/** The policy that someone else's tasks come with. Bare tau2 tasks on our bank have no other than ours. */
function policyOf(collection: TaskCollection, db: string | undefined): string | undefined {
  const tasks = collection.entries.filter((entry) => 'task' in entry);
  if (tasks.every(({ task }) => task.id.startsWith('tb_'))) return undefined;
  const isPublished = tasks.some(({ task, harness }) => harness !== 'tau2' || task.id.startsWith('rl_'));
  return policyFileOf(collection, db) ?? (isPublished ? 'a policy of their own' : undefined);
}

function policyFileOf({ source }: TaskCollection, db: string | undefined): string | undefined {
  const folders = [source, dirname(source), ...(db === undefined ? [] : [dirname(db)])];
  return folders.map((folder) => join(folder, 'policy.md')).find(existsSync);
}

/** A run keeps a copy of its seed data, which serves where a dataset was not made from the built-in one. */
function seedFor(emitted: Emitted | undefined, named: string | null): BankSeed {
  const { suite, dials, seed: drawnFrom } = emitted?.settings ?? {};
  const settings = settingsOf({ suite, dials, seed: drawnFrom });
  const { seed } = seedOf(readBankSeedFolder(named ?? packagePath('bank-seed')), settings);
  if (!emitted || named !== null || seed.hash === emitted.bank_seed) return seed;
  const run = new RunFolder(dirname(emitted.root));
  return run.readHeader()?.hashes.bank_seed === emitted.bank_seed
    ? seedOf(run.readSources().bank_seed, settings).seed
    : seed;
}

/** A database that merely lies beside the tasks may be any version, and the wrong one would fail every task. */
function dbHintFor(source: string): string {
  const beside = [source, dirname(source)].map((folder) => join(folder, 'db.json')).find(existsSync);
  return beside ? `If ${beside} is theirs, name it with --db.` : 'Name one with --db.';
}
