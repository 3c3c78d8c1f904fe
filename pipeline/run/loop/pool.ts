import { isNotNil } from 'es-toolkit/predicate';
import type { SetFilter, Standards, TaskSet } from '../../filters/filter.js';
import { emptySet } from '../../filters/judge.js';
import type { Draft } from '../../task/draft.js';
import type { Finding } from '../../task/finding.js';
import type { Entry } from '../store/ledger.js';

/** The accepted tasks that a newcomer is judged against, and the places that they fill. */
export class Pool {
  readonly set: TaskSet;
  /** With what the set filters found against each as it came in. Those that were there from the start were not judged. */
  readonly #members = new Map<Entry, readonly Finding[] | undefined>();
  readonly #filled = new Map<string, number>();

  /** Takes as many of `members` as there are places for. Only a merge of two journals leaves more. */
  constructor(
    filters: readonly SetFilter[],
    private readonly standards: Standards,
    members: readonly Entry[],
  ) {
    this.set = emptySet(filters, standards);
    for (const entry of members) if (this.hasRoomFor(entry.draft)) this.add(entry);
  }

  add(entry: Entry, findings?: readonly Finding[]): void {
    const { task } = entry.draft;
    if (task) this.set.add(task);
    this.#members.set(entry, findings);
    const place = placeOf(entry.draft);
    this.#filled.set(place, (this.#filled.get(place) ?? 0) + 1);
  }

  has(entry: Entry): boolean {
    return this.#members.has(entry);
  }

  holdsJust(entries: readonly Entry[]): boolean {
    return (
      entries.length === this.#members.size && [...this.#members.keys()].every((entry, at) => entries[at] === entry)
    );
  }

  /** What judging these in turn finds against each, if this pool has done just that. */
  findingsAgainst(entries: readonly Entry[]): (readonly Finding[])[] | undefined {
    const found = [...this.#members.values()];
    return this.holdsJust(entries) && found.every(isNotNil) ? found : undefined;
  }

  hasRoomFor(draft: Draft): boolean {
    const family = this.standards.families.get(draft.family);
    const places = family?.cases?.get(draft.case ?? '')?.places ?? family?.places;
    return (this.#filled.get(placeOf(draft)) ?? 0) < (places?.[draft.side] ?? 0);
  }
}

const placeOf = (draft: Draft) => `${draft.family} ${draft.side} ${draft.case}`;
