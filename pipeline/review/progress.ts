import { keysOf, type Reviews } from '../run/reviews/reviews.js';
import type { Entry } from '../run/store/ledger.js';
import { entryOf } from '../support/collections.js';
import type { Item } from './queue.js';
import type { Workbench } from './workbench.js';

/** How much of a queue the reviewer has judged. A queue can hold thousands, so only what a decision touches is counted again. */
export class Progress {
  readonly #entries = new Map<string, Entry[]>();
  readonly #judged = new Set<Entry>();
  #countedUnder: Reviews;

  constructor(
    private readonly bench: Workbench,
    queue: readonly Item[],
  ) {
    this.#countedUnder = bench.run.reviews;
    for (const { entry } of queue) {
      for (const key of keysOf(entry.draft)) entryOf(this.#entries, key, () => []).push(entry);
      this.#count(entry);
    }
  }

  get judged(): number {
    const { reviews } = this.bench.run;
    for (const key of reviews.changedSince(this.#countedUnder))
      for (const entry of this.#entries.get(key) ?? []) this.#count(entry);
    this.#countedUnder = reviews;
    return this.#judged.size;
  }

  #count(entry: Entry): void {
    if (this.bench.hasRuledOn(entry)) this.#judged.add(entry);
    else this.#judged.delete(entry);
  }
}
