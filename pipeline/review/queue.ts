import { isDisputed } from '../run/reviews/reviews.js';
import { closestFirst, sampleOf } from '../run/reviews/sample.js';
import type { Entry } from '../run/store/ledger.js';
import type { Suspect } from '../run/trials/suspects.js';
import type { Draft } from '../task/draft.js';
import { distinctCodes } from '../task/finding.js';
import { scriptText } from '../task/task.js';
import type { Workbench } from './workbench.js';

export const LISTS = ['accepted', 'rejected', 'flagged', 'disputed', 'suspect'] as const;

export interface Selection {
  list: (typeof LISTS)[number];
  sample?: number;
  family?: string;
  code?: string;
  search?: string;
}

export interface Item {
  entry: Entry;
  /** It is in the random sample, so a decision on it counts towards the defect rate. */
  sampled: boolean;
  suspect?: Suspect;
}

/** Accepted tasks come as a sample, unless a family or a search narrows them. Other lists come whole. */
export function isSample({ list, sample, family, search }: Selection): boolean {
  return sample !== undefined || (list === 'accepted' && family === undefined && search === undefined);
}

export function queueOf(bench: Workbench, selection: Selection, suspects: readonly Suspect[]): Item[] {
  const { list, sample, family, code, search } = selection;
  const { seed } = bench.run.settings;
  const inFamily = (name: Selection['list']) =>
    entriesIn(bench, name, suspects).filter(({ draft }) => family === undefined || draft.family === family);
  const candidates = inFamily(list)
    .filter((entry) => code === undefined || codesOf(bench, entry).includes(code))
    .filter((entry) => search === undefined || textOf(bench.draftOf(entry)).includes(folded(search)));

  const drawn = new Set(sampleOf(inFamily('accepted'), seed, list === 'accepted' ? sample : undefined));
  const suspectOf = new Map(suspects.map((suspect) => [suspect.task_id, suspect]));
  const itemOf = (entry: Entry): Item => ({
    entry,
    sampled: drawn.has(entry),
    suspect: entry.verdict?.status === 'accepted' ? suspectOf.get(entry.draft.task_id) : undefined,
  });
  if (list !== 'accepted') return (isSample(selection) ? sampleOf(candidates, seed, sample) : candidates).map(itemOf);
  return closestFirst(candidates.filter((entry) => !isSample(selection) || drawn.has(entry))).map(itemOf);
}

/** The suspects keep their order: the most suspect first. */
export function entriesIn(bench: Workbench, list: Selection['list'], suspects: readonly Suspect[]): Entry[] {
  if (list === 'suspect') {
    const accepted = new Map(entriesIn(bench, 'accepted', suspects).map((entry) => [entry.draft.task_id, entry]));
    return suspects.flatMap(({ task_id }) => accepted.get(task_id) ?? []);
  }
  const belongs = {
    accepted: (entry: Entry) => entry.verdict?.status === 'accepted',
    rejected: (entry: Entry) => entry.verdict?.status === 'rejected' || bench.standingOf(entry).rejections.length > 0,
    flagged: (entry: Entry) => !bench.isSuperseded(entry) && bench.standingOf(entry).flags.length > 0,
    disputed: (entry: Entry) => !bench.isSuperseded(entry) && isDisputed(bench.standingOf(entry)),
  }[list];
  return bench.run.entries.filter((entry) => bench.run.familyIds.has(entry.draft.family) && belongs(entry));
}

export function codesOf(bench: Workbench, entry: Entry): string[] {
  const byReviewers = bench.run.reviews.applyTo(bench.draftOf(entry), []);
  return distinctCodes([...(entry.verdict?.findings ?? []), ...byReviewers]);
}

const folded = (text: string) => text.normalize().toLowerCase();

function textOf({ id, customer, task }: Draft): string {
  const calls = task?.chain?.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`) ?? [];
  return folded([id, customer, task ? scriptText(task.script) : '', ...calls].join('\n'));
}
