import { xor } from 'es-toolkit/array';
import type { Bank } from '../../bank/customer-store.js';
import { FAIRNESS_FILTERS } from '../../filters/index.js';
import { headOf } from '../../filters/text/openings.js';
import { entryOf, groupBy, memoized, sharedStart } from '../../support/collections.js';
import { fingerprint } from '../../support/hash.js';
import { CRITIC_FILTER } from '../../task/critique.js';
import type { Draft } from '../../task/draft.js';
import type { Finding } from '../../task/finding.js';
import type { Decision } from './decisions.js';
import { type Sight, type Subject, sightOf } from './sight.js';

export const REVIEW_FILTER = 'review';

export type Made<A extends Decision['action']> = Extract<Decision, { action: A }>;

/** The bank that tasks are shown on. */
export interface ReviewedBank {
  bank: Bank;
  identity: readonly [bankSeedHash: string, seed: number, scale: number];
}

/** What the people who review have left in a run. */
export interface ReviewRecords {
  /** Every line of every file, oldest first. */
  history: readonly Decision[];
  /** By `content`, for the decisions of release 0.1.0, which do not say what was seen. */
  sights: Readonly<Record<string, Sight>>;
}

/** What the reviewers, taken together, say of one draft. */
export interface Standing {
  /** All that hold for it and have not been undone, oldest first. */
  decisions: Decision[];
  /** Each reviewer's last word is in one of these two. */
  approvals: Made<'accept' | 'overrule'>[];
  rejections: Made<'reject'>[];
  overrules: Made<'overrule'>[];
  /** A flag stays until its reviewer accepts or rejects the task. */
  flags: Made<'flag'>[];
}

export function canBeOverruled({ filter }: Finding): boolean {
  return filter === CRITIC_FILTER || FAIRNESS_FILTERS.some(({ name }) => name === filter);
}

export function isDisputed({ approvals, rejections }: Standing): boolean {
  return approvals.length > 0 && rejections.length > 0;
}

/** A decision is filed under its customer or, where that is not known, its task. */
export function keysOf({ customer, task_id }: Subject): [string, string] {
  return [customer ?? '', task_id];
}

/** A sight takes a replay, so it is kept when the decisions change. */
const sightsOn = memoized((bank: Bank) => memoized((draft: Subject) => sightOf(draft, bank)));

/**
 * The decisions that stand. A rejection holds for a family, a customer and an opening, whatever else changes. Any other
 * decision holds as long as what the reviewer saw does.
 */
export class Reviews {
  /** All that have not been undone, oldest first, whether or not what they judged still exists. */
  readonly decisions: readonly Decision[];
  readonly history: readonly Decision[];
  readonly #sights: ReviewRecords['sights'];
  readonly #undos: Map<string, Made<'undo'>[]>;
  /** Places in `decisions`. One successor may add to it, and a place past the end is that one's. */
  readonly #index: Map<string, number[]>;
  #hasSuccessor = false;
  readonly sightOf = (draft: Subject) => sightsOn(this.shownOn.bank)(draft);

  /** Builds on `earlier`, which has the same sights, if decisions have only been added since. */
  constructor(
    { history, sights }: ReviewRecords,
    private readonly shownOn: ReviewedBank,
    earlier?: Reviews,
  ) {
    const shared = sharedStart(earlier?.history ?? [], history);
    const isOnlyAdded = shared === earlier?.history.length && !history.slice(shared).some(having('undo'));
    const base = isOnlyAdded && !earlier.#hasSuccessor ? earlier : undefined;
    if (base) base.#hasSuccessor = true;
    const added = history.slice(base ? shared : 0);
    this.history = history;
    this.#sights = sights;
    this.#undos = base ? base.#undos : groupBy(history.filter(having('undo')), ({ content }) => content);
    const wasUndone = (made: Decision) => this.#undos.get(made.content)?.some((undo) => takesBack(undo, made));
    const standing = added.filter((made) => made.action !== 'undo' && !wasUndone(made));
    this.decisions = (base?.decisions ?? []).concat(standing);
    this.#index = base ? base.#index : new Map();
    let place = base?.decisions.length ?? 0;
    for (const made of standing) entryOf(this.#index, this.#keyOf(made), () => []).push(place++);
  }

  /** Stands for this very draft on this very bank. */
  contentOf({ task_id, task }: Pick<Subject, 'task_id' | 'task'>): string {
    return fingerprint([task ?? task_id, ...this.shownOn.identity]);
  }

  seenIn(made: Decision): Sight | undefined {
    return made.seen ?? this.#sights[made.content];
  }

  /** False for most drafts, and quickly so. */
  mayBeAbout(draft: Subject): boolean {
    return keysOf(draft).some((key) => (this.#index.get(key)?.[0] ?? Infinity) < this.decisions.length);
  }

  /** The keys of the drafts that may stand differently now. */
  changedSince({ decisions }: Reviews): Set<string> {
    const from = sharedStart(decisions, this.decisions);
    return new Set(xor(decisions.slice(from), this.decisions.slice(from)).map((made) => this.#keyOf(made)));
  }

  of(draft: Subject): Standing {
    if (!this.mayBeAbout(draft)) return { decisions: [], approvals: [], rejections: [], overrules: [], flags: [] };
    const related = this.#relatedTo(draft);
    const held = related.filter((made) => this.#holdsFor(made, draft));
    const rejections = rejectionsAmong(related);
    const lastWords = lastOfEachReviewer(held.filter(having('accept', 'overrule', 'reject')));
    return {
      decisions: related.filter((made) => held.includes(made) || rejections.some((one) => one === made)),
      approvals: lastWords
        .filter(having('accept', 'overrule'))
        .filter(({ reviewer }) => !rejections.some((one) => one.reviewer === reviewer)),
      rejections,
      overrules: held.filter(having('overrule')),
      flags: lastOfEachReviewer(held.filter(having('accept', 'overrule', 'reject', 'flag'))).filter(having('flag')),
    };
  }

  /** A person accepted, overruled or wrote what it says, and nobody rejects it. */
  isApproved(draft: Draft): boolean {
    const { approvals, rejections } = this.of(draft);
    return rejections.length === 0 && (approvals.length > 0 || draft.origin.edited_by !== undefined);
  }

  /** The filters' findings as the reviewers leave them: less those overruled, plus one for each rejection. */
  applyTo(draft: Subject, findings: readonly Finding[]): Finding[] {
    const { overrules, rejections } = this.of(draft);
    const isOverruled = (finding: Finding) =>
      canBeOverruled(finding) && overrules.some(({ codes }) => codes.includes(finding.code));
    return [
      ...findings.filter((finding) => !isOverruled(finding)),
      ...rejections.map(({ reviewer, reason }) => ({
        filter: REVIEW_FILTER,
        code: 'review-rejected',
        message: `Rejected by ${reviewer}: ${reason}`,
      })),
    ];
  }

  /** Adds to a verdict's grounds the decisions that can change it. */
  groundsFor(draft: Subject, grounds: string): string {
    const { overrules, rejections } = this.of(draft);
    const decisive = [...overrules, ...rejections];
    return decisive.length > 0 ? fingerprint([grounds, decisive]) : grounds;
  }

  /** The draft after each edit that applies, in turn. Of two edits to one text, the later finds it changed and lapses. */
  editsOf(draft: Draft): Draft[] {
    const versions: Draft[] = [];
    for (const made of this.#near(draft).filter(having('edit'))) {
      const last = versions.at(-1) ?? draft;
      if (!last.task || !this.#holdsFor(made, last)) continue;
      // The drafter's own findings were about words that are gone.
      const origin = { ...last.origin, edited_by: made.reviewer };
      versions.push({ ...last, origin, task: { ...last.task, ...made.edit }, findings: [] });
    }
    return versions;
  }

  /** The decisions that hold for any of these drafts, or for an edit of one. */
  standingOn(drafts: readonly Draft[]): Decision[] {
    const versions = drafts.flatMap((draft) => [draft, ...this.editsOf(draft)]);
    return [...new Set(versions.flatMap((version) => this.of(version).decisions))];
  }

  #keyOf(made: Decision): string {
    const seen = this.seenIn(made);
    return seen ? (seen.customer ?? '') : made.task_id;
  }

  #filedUnder(key: string): Decision[] | undefined {
    return this.#index.get(key)?.flatMap((place) => this.decisions[place] ?? []);
  }

  #near(draft: Subject): Decision[] {
    const [ofCustomer = [], ofTask = []] = keysOf(draft).map((key) => this.#filedUnder(key));
    const inFamily = ofCustomer.filter((made) => this.seenIn(made)?.family === draft.family);
    if (ofTask.length === 0) return inFamily;
    return [...inFamily, ...ofTask].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  }

  /** The decisions on this task in any wording, or on another with the same family, customer and way of opening. */
  #relatedTo(draft: Subject): Decision[] {
    return this.#near(draft).filter((made) => {
      const seen = this.seenIn(made);
      if (!seen) return this.#holdsFor(made, draft);
      const opening = draft.task?.script.opening;
      return made.task_id === draft.task_id || (seen.opening && opening && headOf(seen.opening) === headOf(opening));
    });
  }

  #holdsFor(made: Decision, draft: Subject): boolean {
    const seen = this.seenIn(made);
    return seen ? seen.hash === this.sightOf(draft).hash : made.content === this.contentOf(draft);
  }
}

function takesBack({ reviewer, undoes }: Made<'undo'>, made: Decision): boolean {
  return reviewer === made.reviewer && Date.parse(undoes) === Date.parse(made.time);
}

/** Its reviewer takes a rejection back by accepting or editing the task. In release 0.1.0, anyone's edit did. */
function rejectionsAmong(related: readonly Decision[]): Made<'reject'>[] {
  const since = related.findLastIndex(({ action, seen }) => action === 'edit' && !seen) + 1;
  const rulings = related.slice(since).filter(having('accept', 'overrule', 'edit', 'reject'));
  return lastOfEachReviewer(rulings).filter(having('reject'));
}

function having<A extends Decision['action']>(...actions: A[]) {
  return (decision: Decision): decision is Made<A> => actions.includes(decision.action as A);
}

function lastOfEachReviewer<T extends Decision>(decisions: readonly T[]): T[] {
  return [...new Map(decisions.map((decision) => [decision.reviewer, decision])).values()];
}
