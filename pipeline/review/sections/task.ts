import { replayOf } from '../../filters/judge.js';
import { own } from '../../support/json.js';
import type { Item } from '../queue.js';
import type { State } from '../store.js';
import type { Case, Workbench } from '../workbench.js';
import { answerSections } from './answer.js';
import { chainSection } from './chain.js';
import { changesSection } from './changes.js';
import { filtersSection } from './filters.js';
import { remarkSections } from './remarks.js';
import { caseSection, scriptSections } from './script.js';
import type { Section } from './section.js';

/** A task in two halves: what is asked, and what is right. Only here is a chain replayed. */
export function halvesOf(
  { run }: Workbench,
  item: Item,
  current: Case,
  { replies, isUnfolded }: Pick<State, 'replies' | 'isUnfolded'>,
): Section[][] {
  const { draft, findings, measures } = current;
  const { task } = draft;
  const remarks = remarkSections(item, current, run.critiqueOf(task));
  if (!task) return [remarks];
  const { played } = replayOf(task, run.bank);
  return [
    [caseSection(task, findings), ...remarks, ...scriptSections(task, findings)],
    [
      ...answerSections(task, own(run.bank.db.customers, draft.customer), isUnfolded),
      chainSection(played, findings, replies),
      changesSection(played),
      filtersSection(measures, isUnfolded),
    ],
  ];
}
