import { Critiques } from '../../critic/critiques.js';
import { type Draft, revisionOf, type Verdict } from '../../task/draft.js';
import type { Task } from '../../task/task.js';

/** A draft with its latest verdict. It has none between `draft` and `filter`. */
export interface Entry {
  draft: Draft;
  verdict: Verdict | undefined;
}

export interface AcceptedEntry extends Entry {
  draft: Draft & { task: Task };
  verdict: Verdict;
}

/** Where records are kept: a journal, or nowhere for a sample run. */
export interface Store<T> {
  readonly records: readonly T[];
  append(batch: readonly T[]): T[];
}

export function memoryStore<T>(earlier: readonly T[] = []): Store<T> {
  const records = [...earlier];
  return {
    records,
    append(batch) {
      for (const record of batch) records.push(record);
      return [...batch];
    },
  };
}

/** Every draft of a run, with its verdict and what critics have said. */
export class Ledger {
  /** In the order drafted. */
  readonly #entries = new Map<string, Entry>();
  /** In the order accepted, which decides who wins a conflict. */
  readonly #accepted = new Set<Entry>();
  readonly #revisions = new Map<string, number>();

  constructor(
    readonly drafts: Store<Draft>,
    readonly verdicts: Store<Verdict>,
    /** Gives the stored drafts as the run is to see them. */
    asRead = (stored: readonly Draft[]) => stored,
    readonly critiques = new Critiques(memoryStore()),
  ) {
    for (const draft of asRead(drafts.records)) this.#enter(draft);
    for (const verdict of verdicts.records) this.#apply(verdict);
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  get accepted(): AcceptedEntry[] {
    return [...this.#accepted] as AcceptedEntry[];
  }

  /** How many drafts a verdict names that the journal no longer holds. */
  get lost(): number {
    return new Set(this.verdicts.records.flatMap(({ draft }) => (this.#entries.has(draft) ? [] : draft))).size;
  }

  /** Gives each draft the next revision of its task id. */
  addDrafts(batch: readonly Omit<Draft, 'id'>[]): Entry[] {
    const revisions = new Map(this.#revisions);
    const numbered = batch.map((draft) => {
      const revision = (revisions.get(draft.task_id) ?? 0) + 1;
      revisions.set(draft.task_id, revision);
      // Not a spread: in Node 20 a key that is added after one makes a new hidden class each time.
      return Object.assign({}, draft, { id: `${draft.task_id}.${revision}` });
    });
    return this.drafts.append(numbered).map((draft) => this.#enter(draft));
  }

  addVerdicts(batch: readonly Verdict[]): void {
    for (const verdict of this.verdicts.append(batch)) this.#apply(verdict);
  }

  #enter(draft: Draft): Entry {
    const entry = { draft, verdict: undefined };
    this.#entries.set(draft.id, entry);
    // Not a count: a journal may have lost a line.
    this.#revisions.set(draft.task_id, Math.max(this.#revisions.get(draft.task_id) ?? 0, revisionOf(draft)));
    return entry;
  }

  #apply(verdict: Verdict): void {
    const entry = this.#entries.get(verdict.draft);
    if (!entry) return;
    entry.verdict = verdict;
    if (verdict.status === 'accepted') this.#accepted.add(entry);
    else this.#accepted.delete(entry);
  }
}
