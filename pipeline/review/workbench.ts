import { attempt } from 'es-toolkit/util';
import { emptySet } from '../filters/judge.js';
import { type Act, checkReviewer, DECISION_VERSION, type Decision, personOf } from '../run/reviews/decisions.js';
import { currentRevision, historiesOf } from '../run/reviews/edits.js';
import { canBeOverruled, REVIEW_FILTER, type Reviews, type Standing } from '../run/reviews/reviews.js';
import type { Run } from '../run/run.js';
import type { Entry } from '../run/store/ledger.js';
import { memoized } from '../support/collections.js';
import type { Draft } from '../task/draft.js';
import { type Judgement, mergeJudgements } from '../task/finding.js';
import type { Task } from '../task/task.js';
import { type Overview, overviewOf } from './overview.js';
import { Progress } from './progress.js';
import type { Item } from './queue.js';

/** A draft as the next `generate` will find it: with its edits made and its decisions applied. */
export interface Case extends Judgement {
  draft: Draft;
  standing: Standing;
  /** A later revision has taken its place, so no decision can bring it into the dataset. */
  isSuperseded: boolean;
}

/** One reviewer's access to a run. It writes nothing but that reviewer's decisions. */
export class Workbench {
  readonly reviewer: string;
  readonly #person: string;
  readonly #histories: Map<string, Draft[]>;
  /** The tasks whose stored verdict may lack a finding: anyone had overruled them, even if that was undone. */
  readonly #overruled: Set<string>;
  readonly #judgedEdits = new Map<string, Judgement>();
  readonly #progressIn = memoized((queue: readonly Item[]) => new Progress(this, queue));
  readonly #overviewUnder = memoized((_: Reviews) => overviewOf(this.run));

  constructor(
    readonly run: Run,
    name: string,
  ) {
    this.#person = personOf(checkReviewer(name));
    const { history } = run.reviews;
    this.reviewer = history.find(({ reviewer }) => this.#isOwn(reviewer))?.reviewer ?? name;
    this.#histories = historiesOf(run);
    this.#overruled = new Set(history.filter(({ action }) => action === 'overrule').map(({ task_id }) => task_id));
  }

  /** Counted anew when the decisions have been read again, and not for each key that scrolls it. */
  get overview(): Overview {
    return this.#overviewUnder(this.run.reviews);
  }

  isSuperseded({ draft }: Entry): boolean {
    return this.#histories.get(draft.task_id)?.at(-1) !== draft;
  }

  /** Runs no filter, so a list may ask it of every draft. */
  draftOf(entry: Entry): Draft {
    if (this.isSuperseded(entry)) return entry.draft;
    return currentRevision(this.#histories.get(entry.draft.task_id) ?? [], this.run.reviews) ?? entry.draft;
  }

  standingOf(entry: Entry): Standing {
    return this.run.reviews.of(this.draftOf(entry));
  }

  /** This reviewer has accepted, rejected, flagged or edited it. */
  hasRuledOn(entry: Entry): boolean {
    // A queue that opens asks this of every task, and `draftOf` is too slow for that.
    if (entry.draft.origin.edited_by === undefined && !this.run.reviews.mayBeAbout(entry.draft)) return false;
    const draft = this.draftOf(entry);
    const isRuling = ({ reviewer, action }: Decision) =>
      this.#isOwn(reviewer) && action !== 'note' && action !== 'edit';
    return this.#isOwn(draft.origin.edited_by) || this.run.reviews.of(draft).decisions.some(isRuling);
  }

  judgedIn(queue: readonly Item[]): number {
    return this.#progressIn(queue).judged;
  }

  caseOf(entry: Entry): Case {
    const draft = this.draftOf(entry);
    const { findings, measures } = draft === entry.draft ? this.#stored(entry) : this.#judgeEdit(draft);
    return {
      draft,
      findings: this.run.reviews.applyTo(draft, findings),
      measures,
      standing: this.run.reviews.of(draft),
      isSuperseded: this.isSuperseded(entry),
    };
  }

  /** Judging an edit or an overruled task can take seconds, so it is done before a key leads to one. */
  prepare(entries: readonly Entry[]): void {
    for (const entry of entries) {
      // A failure is reported when the reviewer comes to that task.
      if (this.run.reviews.mayBeAbout(entry.draft)) attempt(() => this.caseOf(entry));
    }
  }

  taskNamed(id: string): Task | undefined {
    return this.#histories.get(id)?.at(-1)?.task ?? undefined;
  }

  /** This reviewer's latest decision on any revision of the task. */
  lastDecisionOn({ draft }: Entry): Decision | undefined {
    const standing = new Set(this.run.reviews.standingOn(this.#histories.get(draft.task_id) ?? []));
    return this.run.reviews.decisions.findLast((made) => standing.has(made) && this.#isOwn(made.reviewer));
  }

  /** Returns once the decision is on disk. */
  decide(draft: Draft, sampled: boolean, act: Act): Decision {
    return this.decideAll([draft], act, sampled)[0] as Decision;
  }

  decideAll(drafts: readonly Draft[], act: Act, sampled = false): Decision[] {
    const { reviews } = this.run;
    return this.#record(
      drafts.map((draft) => ({
        task_id: draft.task_id,
        content: reviews.contentOf(draft),
        seen: reviews.sightOf(draft),
        sampled,
        ...act,
      })),
    );
  }

  undo(...decisions: Decision[]): void {
    this.#record(
      decisions.map(({ task_id, content, sampled, time }) => ({
        task_id,
        content,
        sampled,
        action: 'undo',
        undoes: time,
      })),
    );
  }

  /** The spelling that a person goes by can change in a sitting, when an earlier decision of theirs turns up. */
  #isOwn(reviewer: string | undefined): boolean {
    return reviewer !== undefined && personOf(reviewer) === this.#person;
  }

  #record(unsigned: readonly (Pick<Decision, 'task_id' | 'content' | 'seen' | 'sampled'> & Act)[]): Decision[] {
    const { reviewer, run } = this;
    const tasks = new Set(unsigned.map(({ task_id }) => task_id));
    // Time orders the decisions, so it must move on even where this machine's clock is behind.
    const latest = run
      .refreshReviews()
      .history.findLast((made) => this.#isOwn(made.reviewer) || tasks.has(made.task_id));
    const time = new Date(Math.max(Date.now(), latest ? Date.parse(latest.time) + 1 : 0)).toISOString();
    const [first, ...others] = unsigned.map((one): Decision => ({ version: DECISION_VERSION, reviewer, time, ...one }));
    if (!first) return [];
    run.addDecisions(first, ...others);
    return [first, ...others];
  }

  /** The stored verdict, with the decisions of its day taken out again. */
  #stored({ draft, verdict }: Entry): Judgement {
    const found = verdict?.findings.filter(({ filter }) => filter !== REVIEW_FILTER) ?? [];
    const wasOverruled = this.#overruled.has(draft.task_id);
    const fairness = (wasOverruled && draft.task ? this.run.judgeAlone(draft.task).findings : found).filter(
      canBeOverruled,
    );
    return {
      findings: [...found.filter((finding) => !canBeOverruled(finding)), ...fairness],
      measures: verdict?.measures ?? [],
    };
  }

  #judgeEdit(draft: Draft): Judgement {
    const { run } = this;
    const content = run.reviews.contentOf(draft);
    const known = this.#judgedEdits.get(content);
    if (known || !draft.task) return known ?? { findings: draft.findings, measures: [] };
    const others = emptySet(run.filters.set, run.standards);
    for (const { draft: other } of run.accepted) if (other.task_id !== draft.task_id) others.add(other.task);
    const drafters = { findings: draft.findings, measures: [] };
    const judgement = mergeJudgements([drafters, run.judgeAlone(draft.task), others.judge(draft.task)]);
    this.#judgedEdits.set(content, judgement);
    return judgement;
  }
}
