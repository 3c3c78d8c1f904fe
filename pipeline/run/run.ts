import { memoize } from 'es-toolkit/function';
import type { Bank } from '../bank/customer-store.js';
import { subjectOf } from '../critic/critiques.js';
import type { World } from '../family/bind.js';
import type { Family } from '../family/load.js';
import type { Standards } from '../filters/filter.js';
import type { Filters } from '../filters/index.js';
import { judgeAlone } from '../filters/judge.js';
import { compareText, memoized } from '../support/collections.js';
import { InputError } from '../support/errors.js';
import { own } from '../support/json.js';
import type { Critique } from '../task/critique.js';
import type { Draft } from '../task/draft.js';
import type { Finding, Judgement } from '../task/finding.js';
import type { Side, Task } from '../task/task.js';
import { Judgements } from './judgements.js';
import { type CasePlaces, placesIn, totalOf } from './loop/places.js';
import { Pool } from './loop/pool.js';
import type { DecisionFolder } from './reviews/decision-folder.js';
import type { Decision } from './reviews/decisions.js';
import { type ReviewedBank, type ReviewRecords, Reviews } from './reviews/reviews.js';
import type { Settings } from './settings.js';
import { type Continuity, newEdition } from './store/continuity.js';
import { earlierTasksOf, type Inputs, idsNamed, standardsOf, worldOf } from './store/inputs.js';
import type { AcceptedEntry, Entry, Ledger } from './store/ledger.js';
import type { Materials } from './store/materials.js';
import { filtersOf } from './store/suite.js';
import type { JudgingThread } from './thread/judging-thread.js';

/** Where a stored run keeps what its reviewers have said. */
interface ReviewFiles extends Pick<ReviewRecords, 'sights'> {
  decisions: DecisionFolder;
}

/** A run as it stands: its settings and inputs, and the drafts that came from them. It does no I/O of its own. */
export class Run {
  readonly bank: Bank;
  readonly filters: Filters;
  /** The families to make, in order: all, or those that `only` names. */
  readonly familyIds: ReadonlySet<string>;
  readonly continuity: Continuity;
  readonly #reviewedBank: ReviewedBank;
  readonly #editions: Map<string, string>;
  readonly #judgements: Judgements;
  // Kept, because the filters and the binder remember their work by these objects.
  readonly #world = memoize(() => worldOf(this.inputs, this.bank));
  readonly #standards = memoize(() => standardsOf(this.inputs, this.bank, this.settings));
  readonly #subjectOf = memoized((task: Task) => subjectOf({ task, bank: this.bank, claims: [] }));
  #reviews: Reviews | undefined;
  #hasNewDecisions = false;
  #pool: Pool | undefined;

  constructor(
    readonly settings: Settings,
    private readonly materials: Materials,
    readonly ledger: Ledger,
    extraFilters: Partial<Filters> = {},
    private readonly reviewFiles?: ReviewFiles,
    private readonly thread?: JudgingThread,
  ) {
    this.bank = materials.bank;
    this.continuity = materials.continuity;
    this.#reviewedBank = { bank: this.bank, identity: [materials.hashes.bank_seed, settings.seed, settings.scale] };
    const { task, set } = filtersOf(settings);
    this.filters = {
      task: [...task, ...(extraFilters.task ?? [])],
      set: [...set, ...(extraFilters.set ?? [])],
    };
    this.#judgements = new Judgements((one) => judgeAlone(one, this.filters.task, this.standards), thread);
    const hashes = Object.entries(materials.hashes.families);
    this.familyIds = idsNamed(settings.only, hashes.map(([id]) => id).sort(compareText), '--only');
    this.#editions = new Map(hashes.map(([id, hash]) => [id, this.editionOf({ id, hash })]));
  }

  get inputs(): Inputs {
    return this.materials.inputs();
  }

  get families(): Family[] {
    return this.inputs.families.filter(({ id }) => this.familyIds.has(id));
  }

  get world(): World {
    return this.#world();
  }

  get standards(): Standards {
    return this.#standards();
  }

  /** For `--family`. */
  requireFamily(id: string): void {
    idsNamed([id], [...this.#editions.keys()], '--family');
    if (this.familyIds.has(id)) return;
    throw new InputError(
      `--family: this run was last made with an --only that leaves out ${id}. Add it there, or drop --only.`,
    );
  }

  editionOf({ id, hash }: Pick<Family, 'id' | 'hash'>): string {
    return (
      own(this.continuity.families, id)?.edition ?? newEdition(hash, this.materials.hashes.bank_seed, this.settings)
    );
  }

  quotas(family: Family): Record<Side, number> {
    return totalOf(this.placesOf(family));
  }

  placesOf(family: Family): CasePlaces[] {
    return placesIn(family, this.settings, earlierTasksOf(this.inputs, family));
  }

  /** A draft of an edited or removed family stays in the journal, and counts again if that edition comes back. */
  isLive({ family, edition }: Draft): boolean {
    return this.#editions.get(family) === edition;
  }

  /** Every live draft, in the order drafted. */
  get entries(): Entry[] {
    return this.ledger.entries.filter(({ draft }) => this.isLive(draft));
  }

  /** The last revision of each live task. */
  get latest(): Entry[] {
    return [...new Map(this.entries.map((entry) => [entry.draft.task_id, entry])).values()];
  }

  /** In the order accepted, and of every family, whatever `only` says. */
  get accepted(): AcceptedEntry[] {
    return this.ledger.accepted.filter(({ draft }) => this.isLive(draft));
  }

  /** The last pool is kept, since indexing the accepted tasks costs more than judging a round's few newcomers. */
  poolOf(members: readonly AcceptedEntry[]): Pool {
    if (!this.#pool?.holdsJust(members)) this.#pool = new Pool(this.filters.set, this.standards, members);
    return this.#pool;
  }

  /** Hands the last pool over, so that its room is free once the taker is done with it. */
  takePool(): Pool | undefined {
    const pool = this.#pool;
    this.#pool = undefined;
    return pool;
  }

  /** The review decisions as last read. */
  get reviews(): Reviews {
    return this.#reviews && !this.#hasNewDecisions ? this.#reviews : this.refreshReviews();
  }

  /** Reviewers hold no lock, so their decisions can change at any time. */
  refreshReviews(): Reviews {
    const { decisions, sights = {} } = this.reviewFiles ?? {};
    const history = decisions?.read() ?? [];
    if (this.#reviews?.history !== history)
      this.#reviews = new Reviews({ history, sights }, this.#reviewedBank, this.#reviews);
    this.#hasNewDecisions = false;
    return this.#reviews;
  }

  /** Takes decisions of one reviewer, and returns once they are on disk. */
  addDecisions(...decisions: [Decision, ...Decision[]]): void {
    if (!this.reviewFiles) throw new Error('A run that is not stored can keep no decisions.');
    this.reviewFiles.decisions.append(...decisions);
    this.#hasNewDecisions = true;
  }

  /** For the findings that are stored with a draft. */
  unlessSkipped(findings: readonly Finding[]): Finding[] {
    return findings.filter(({ filter }) => !this.settings.skip.some((name) => name === filter));
  }

  /** What a critic last made of this very task, in this command or an earlier one. */
  critiqueOf(task: Task | null): Critique | undefined {
    const { critiques } = this.ledger;
    return task && critiques.store.records.length > 0 ? critiques.standingOn(this.#subjectOf(task)) : undefined;
  }

  /** What the filters of single tasks find, and what a critic has found. No model is called. */
  judgeAlone(task: Task): Judgement {
    const { findings, measures } = this.#filtered(task);
    return { findings: [...findings, ...(this.critiqueOf(task)?.findings ?? [])], measures };
  }

  /** Says that `judgeAlone` will be asked about this task, so that another core can start on it. */
  expect(task: Task): void {
    this.#judgements.expect(task, this.bank);
  }

  /** Frees that core's heap for the writing, when a run is at its largest. Any later task is judged here. */
  endThread(): void {
    this.thread?.close();
  }

  #filtered(task: Task): Judgement {
    const judgement = this.#judgements.of(task);
    const waived = own(this.continuity.waived?.codes, task.family ?? '');
    return waived
      ? { ...judgement, findings: judgement.findings.filter(({ code }) => !waived.includes(code)) }
      : judgement;
  }
}
