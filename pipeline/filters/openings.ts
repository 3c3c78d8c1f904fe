import { plural, squeezed } from '../support/text.js';
import { type Finding, type Judgement, mergeJudgements } from '../task/finding.js';
import type { Task } from '../task/task.js';
import { legible } from '../text/gloss.js';
import type { SetFilter, Standards, TaskSet } from './filter.js';
import type { Limits } from './limits.js';
import { headOfScript } from './text/openings.js';
import { percent } from './text/percent.js';
import { WayIndex } from './text/way-index.js';
import { plainForm } from './text/words.js';

const filter = 'openings';

export const openingsFilter: SetFilter = { name: filter, emptySet: (standards) => new Openings(standards) };

class Openings implements TaskSet {
  readonly #firstToSay = new Map<string, string>();
  readonly #families: ReadonlyMap<string | null, Ways>;
  readonly #languages: Standards['seed']['languages'];

  constructor({ seed, families, limits }: Standards) {
    this.#languages = seed?.languages;
    this.#families = new Map([...families].map(([family, { quota }]) => [family, new Ways(quota, limits)]));
  }

  judge({ family, script }: Task): Judgement {
    const { opening } = script;
    if (opening === null) return { findings: [], measures: [] };
    const ways = this.#families.get(family)?.judge(headOfScript(legible(script, this.#languages)));
    return mergeJudgements([...(ways ? [ways] : []), this.#duplicate(opening)]);
  }

  add({ id, family, script }: Task): void {
    if (script.opening === null) return;
    const wording = wordingOf(script.opening);
    if (!this.#firstToSay.has(wording)) this.#firstToSay.set(wording, id);
    this.#families.get(family)?.add(headOfScript(legible(script, this.#languages)));
  }

  #duplicate(opening: string): Judgement {
    const other_id = this.#firstToSay.get(wordingOf(opening));
    if (other_id === undefined) return { findings: [], measures: [] };
    return { findings: [{ ...duplicateOf(other_id), excerpt: opening }], measures: [] };
  }
}

export function duplicateOf(other_id: string): Finding {
  return {
    filter,
    code: 'opening-duplicate',
    message: `The opening is the very same as that of ${other_id}.`,
    other_id,
  };
}

function wordingOf(opening: string): string {
  return squeezed(plainForm(opening));
}

/** One family's ways of starting, and how many tasks take each. */
class Ways {
  readonly #index: WayIndex;
  readonly #counts: number[] = [];
  #total = 0;

  constructor(
    private readonly quota: number,
    private readonly limits: Limits,
  ) {
    this.#index = new WayIndex(limits.opening_likeness);
  }

  add(head: string): void {
    const way = this.#index.add(head);
    this.#total++;
    this.#counts[way] = (this.#counts[way] ?? 0) + 1;
  }

  judge(head: string): Judgement {
    const { quota, limits } = this;
    const way = this.#index.wayOf(head);
    const alike = (this.#counts[way] ?? 0) + 1;
    const isNew = alike === 1;
    const ways = this.#counts.length + Number(isNew);
    const placesLeft = Math.max(0, quota - this.#total - 1);

    // A small family cannot have more ways than tasks, nor less than one task to a way.
    const share = { value: alike / quota, limit: Math.max(limits.opening_share, 1 / quota) };
    const variants = { value: ways + placesLeft, limit: Math.min(limits.opening_variants, quota) };

    const findings: Finding[] = [];
    const start = `"${this.#index.firstHeads[way]}"`;
    if (share.value > share.limit) {
      const message = `${alike} of the family's ${quota} tasks would start like ${start}; the limit is ${percent(share.limit)}.`;
      findings.push({ filter, code: 'opening-share', message, ...share });
    }
    if (!isNew && variants.value < variants.limit) {
      const message = `The family already starts like ${start}; with ${plural(ways, 'way')} of starting and ${plural(placesLeft, 'place')} left it could not reach ${variants.limit}.`;
      findings.push({ filter, code: 'opening-variants', message, ...variants });
    }
    return {
      findings,
      measures: [
        { filter, name: 'share of the quota that starts this way', bound: 'at most', ...share },
        { filter, name: 'ways of starting within reach', bound: 'at least', ...variants },
      ],
    };
  }
}
