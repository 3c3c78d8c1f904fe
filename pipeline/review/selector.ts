import type { Suspect } from '../run/trials/suspects.js';
import { compareText, tally } from '../support/collections.js';
import { InputError } from '../support/errors.js';
import { codesOf, entriesIn, LISTS, queueOf, type Selection } from './queue.js';
import type { Choice, Store } from './store.js';
import type { Workbench } from './workbench.js';

/** Changes what is in the queue. */
export class Selector {
  constructor(
    private readonly bench: Workbench,
    private readonly store: Store,
    private readonly suspects: readonly Suspect[],
  ) {}

  /** The suspects have a list only where there are some. */
  get lists(): Selection['list'][] {
    const hasSuspects = this.suspects.length > 0 || this.store.state.selection.list === 'suspect';
    return LISTS.filter((list) => list !== 'suspect' || hasSuspects);
  }

  /** Starts at the first task that the reviewer has yet to judge. */
  select(selection: Selection): void {
    this.bench.run.refreshReviews();
    const queue = queueOf(this.bench, selection, this.suspects);
    this.bench.prepare(queue.map(({ entry }) => entry));
    this.store.set({ selection, queue });
    this.store.goTo(queue.findIndex(({ entry }) => !this.bench.hasRuledOn(entry)));
  }

  narrow(change: Partial<Selection>): void {
    this.select({ ...this.store.state.selection, ...change });
  }

  /** A code and a sample size belong to the list that they were chosen for. */
  switchTo(list: Selection['list']): void {
    this.narrow({ list, code: undefined, sample: undefined });
  }

  nextList(): void {
    this.switchTo(this.lists[this.lists.indexOf(this.store.state.selection.list) + 1] ?? 'accepted');
  }

  resize(text: string): void {
    if (!/^([1-9]\d*)?$/.test(text)) throw new InputError('Give a whole number above 0, or nothing for the default.');
    this.narrow({ sample: text === '' ? undefined : Number(text) });
  }

  families(): Choice[] {
    const entries = entriesIn(this.bench, this.store.state.selection.list, this.suspects);
    const counts = tally(entries.map(({ draft }) => draft.family)).sort(([a], [b]) => compareText(a, b));
    return [[undefined, entries.length], ...counts];
  }

  codes(): Choice[] {
    const { family } = this.store.state.selection;
    const entries = entriesIn(this.bench, 'rejected', this.suspects).filter(
      ({ draft }) => draft.family === (family ?? draft.family),
    );
    return [[undefined, entries.length], ...tally(entries.flatMap((entry) => codesOf(this.bench, entry)))];
  }
}
