import { memoized } from '../support/collections.js';
import { type Finding, type Judgement, type Measure, mergeJudgements } from '../task/finding.js';
import { type Script, type Side, scriptText, type Task } from '../task/task.js';
import { legible } from '../text/gloss.js';
import type { SetFilter, Standards, TaskSet } from './filter.js';
import { BY_NAMES, type Domain, writesOf } from './footprint.js';
import type { Limits } from './limits.js';
import { namesKnownTo } from './text/mask.js';
import { byEdits, byTrigrams, type Cut, type Metric } from './text/metrics.js';
import { TextStore } from './text/nearest.js';
import { maskedOpening } from './text/openings.js';
import { percent } from './text/percent.js';

const filter = 'overlap';

/** How findings and measures speak of the other side. */
const WITHIN_SET = { side: 'side', where: 'across the split' };
const ACROSS_RELEASES = { side: 'side of an earlier release', where: 'across releases' };
type Words = typeof WITHIN_SET;

/** Keeps the train and test sides apart, within a set and across releases. A task on neither side overlaps with nothing. */
export const overlapFilter = overlapIn(BY_NAMES);

export function overlapIn(domain: Domain): SetFilter {
  // Shared by the sets of one run, since cutting up a task costs more than comparing it.
  const readerFor = memoized(({ limits, seed, earlier = [] }: Standards) => {
    const metrics = { opening: byEdits(), script: byTrigrams() };
    const cuts = memoized((task: Task) => cutsOf(legible(task.script, seed?.languages), metrics));
    // A task is added just after it is judged. The marks of all would take too much room.
    let last: Traits | undefined;
    const traits = (task: Task): Traits => {
      if (last?.task !== task) last = { task, marks: marksOf(task, domain), ...cuts(task) };
      return last;
    };
    const emptySides = (words: Words) => ({
      train: new SideIndex('train', words, metrics, limits),
      test: new SideIndex('test', words, metrics, limits),
    });
    const released = emptySides(ACROSS_RELEASES);
    for (const task of earlier) if (task.side !== null) released[task.side].add(traits(task));
    return { traits, emptySides, released };
  });
  return {
    name: filter,
    emptySet(standards): TaskSet {
      const { traits, emptySides, released } = readerFor(standards);
      const sides = emptySides(WITHIN_SET);
      return {
        judge(task) {
          if (task.side === null) return { findings: [], measures: [] };
          const other = task.side === 'train' ? 'test' : 'train';
          const own = traits(task);
          return mergeJudgements([sides, released].map((index) => index[other].judge(own)));
        },
        add(task) {
          if (task.side !== null) sides[task.side].add(traits(task));
        },
      };
    },
  };
}

/** Something that must not be on both sides. */
interface Mark {
  code: string;
  value: string;
  /** How a message speaks of it. */
  what: string;
}

interface Traits extends Cuts {
  task: Task;
  marks: Mark[];
}

interface Cuts {
  /** Masked; empty when there is none. */
  opening: Cut;
  trigrams: Cut;
}

type Metrics = Record<'opening' | 'script', Metric>;

function marksOf(task: Task, domain: Domain): Mark[] {
  const writes = writesOf(task, domain);
  const marks: Mark[] = [
    { code: 'overlap-id', value: task.id, what: 'the same id' },
    ...domain
      .customersOf(task)
      .map((value) => ({ code: 'overlap-customer', value, what: `the same customer, ${value}` })),
  ];
  if (writes) {
    const what = `the same writes with the same arguments (${writes.tools.join(', ')})`;
    marks.push({ code: 'overlap-writes', value: writes.key, what });
  }
  return marks;
}

function cutsOf(script: Script, metrics: Metrics): Cuts {
  const opening = metrics.opening.cut(maskedOpening(script.opening ?? '', namesKnownTo(script)));
  return { opening, trigrams: metrics.script.cut(scriptText(script)) };
}

class SideIndex {
  readonly #firstWith = new Map<string, string>();
  readonly #openings: TextStore;
  readonly #scripts: TextStore;

  constructor(
    private readonly side: Side,
    private readonly words: Words,
    metrics: Metrics,
    private readonly limits: Limits,
  ) {
    this.#openings = new TextStore(metrics.opening, limits.overlap_opening);
    this.#scripts = new TextStore(metrics.script, limits.overlap_script);
  }

  add({ task: { id, family }, marks, opening, trigrams }: Traits): void {
    for (const { code, value } of marks) this.#claim(code, value, id);
    // Templated tasks repeat their masked openings, and one copy answers for all.
    if (opening.text !== '' && this.#claim('opening', opening.text, id)) this.#openings.add(id, family, opening);
    if (trigrams.pieces.length > 0) this.#scripts.add(id, family, trigrams);
  }

  judge({ task: { family, script }, marks, opening, trigrams }: Traits): Judgement {
    const findings: Finding[] = [];
    const measures: Measure[] = [];
    const found = (code: string, other_id: string, what: string, details?: Partial<Finding>) => {
      const message = `${other_id}, on the ${this.side} ${this.words.side}, has ${what}.`;
      findings.push({ filter, code, message, other_id, ...details });
    };
    for (const { code, value, what } of marks) {
      const other = this.#firstWith.get(`${code} ${value}`);
      if (other !== undefined) found(code, other, what);
    }
    const texts = [
      {
        name: `nearest opening ${this.words.where}`,
        match: opening.text === '' ? undefined : this.#openings.nearest(family, opening),
        limit: this.limits.overlap_opening,
        what: (share: string) => `an opening that is ${share} alike once ids, numbers and names are masked`,
        details: { excerpt: script.opening ?? '' },
      },
      {
        name: `nearest script ${this.words.where}`,
        match: trigrams.pieces.length === 0 ? undefined : this.#scripts.nearest(family, trigrams),
        limit: this.limits.overlap_script,
        what: (share: string) => `a script with ${share} of the three-word runs in common`,
      },
    ];
    for (const { name, match, limit, what, details } of texts) {
      if (!match) continue;
      const value = match.likeness;
      measures.push({ filter, name, value, limit, bound: 'under', other_id: match.id });
      if (value >= limit) found('overlap-text', match.id, what(percent(value)), { value, limit, ...details });
    }
    return { findings, measures };
  }

  /** True for the first task to bring this value. */
  #claim(kind: string, value: string, id: string): boolean {
    const key = `${kind} ${value}`;
    if (this.#firstWith.has(key)) return false;
    this.#firstWith.set(key, id);
    return true;
  }
}
