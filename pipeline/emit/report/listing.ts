import { compareText } from '../../support/collections.js';
import { own } from '../../support/json.js';
import { factText } from '../../task/fact.js';
import { distinctCodes } from '../../task/finding.js';
import { plantedLines } from '../../task/planted.js';
import type { Dataset, ShippedTask } from '../dataset.js';
import { whole } from '../trials.js';
import { scriptJson, TextList } from './script-data.js';
import { bandOf } from './trials.js';

/** The fields of a row, which `templates/report-search.js` shows and searches by these names. */
const FIELDS = [
  ...['id', 'status', 'family', 'case', 'category', 'side', 'customer', 'drafter', 'filter', 'code', 'tool'],
  ...['findings', 'purpose', 'persona', 'reason', 'opening', 'facts', 'unknown', 'steps', 'planted', 'chain', 'tell'],
  ...['rate', 'band', 'mark', 'trials', 'suspect', 'failed', 'fault'],
] as const;

/**
 * The tasks and the rejected drafts.
 * Most texts recur, so a row holds their places in one list: the page is a third of the size, and a search is quicker.
 */
export function* listingJson({ drafts, bank, tasks, trials }: Dataset): Generator<string> {
  const list = new TextList();
  const placesOf = (texts: string | string[]) =>
    Array.isArray(texts) ? texts.map((text) => list.placeOf(text)) : [list.placeOf(texts)];
  const shipped = new Map(tasks.map((one) => [one.task, one]));
  const rows = drafts
    .filter(({ verdict }) => verdict?.status === 'accepted' || verdict?.status === 'rejected')
    .sort((a, b) => compareText(a.draft.task_id, b.draft.task_id))
    .map((entry) => {
      const one = entry.draft.task && shipped.get(entry.draft.task);
      const row = Object.assign(rowOf(entry, bank), one && measuredOf(one, trials));
      return scriptJson(FIELDS.map((field) => placesOf(row[field] ?? [])));
    });
  yield `{"fields":${scriptJson(FIELDS)},"texts":[`;
  for (const [at, text] of list.texts.entries()) yield `${at > 0 ? ',' : ''}${scriptJson(text)}`;
  yield '],"rows":[';
  for (const [at, row] of rows.entries()) yield `${at > 0 ? ',' : ''}${row}`;
  yield ']}';
}

type Row = Partial<Record<(typeof FIELDS)[number], string | string[] | null>>;

function rowOf({ draft, verdict }: Dataset['drafts'][number], { db }: Dataset['bank']): Row {
  const { task, origin, family, side, customer } = draft;
  const findings = verdict?.findings ?? [];
  return {
    // Not the draft's id, whose revision counts the drafts of earlier seeds and editions too.
    id: draft.task_id,
    status: verdict?.status,
    family,
    case: draft.case,
    category: task?.category,
    side,
    customer,
    drafter: [
      origin.drafter,
      ...(origin.repairs > 0 ? [`repair ${origin.repairs}`] : []),
      ...(origin.edited_by ? [`edited by ${origin.edited_by}`] : []),
    ],
    filter: [...new Set(findings.map(({ filter }) => filter))],
    code: distinctCodes(findings),
    tool: [...new Set(task?.chain?.map(({ name }) => name))],
    findings: findings.map(({ code, message }) => `${code}: ${message}`),
    purpose: task?.purpose,
    ...task?.script,
    planted: task?.patch && plantedLines(task, own(db.customers, customer)),
    tell: task?.tell?.map(factText),
    chain: task?.chain?.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`),
  };
}

function measuredOf({ task, heldOut, inWindow }: ShippedTask, trials: Dataset['trials']): Row {
  const { rate = null, lines, suspect, failures = [] } = trials?.byTask.get(task.id) ?? {};
  return {
    ...(rate !== null && { rate: whole(rate), band: bandOf(rate) }),
    mark: [heldOut && 'held-out', inWindow && 'window', suspect && 'suspect'].flatMap((mark) => mark || []),
    trials: lines,
    suspect,
    failed: [...new Set(failures.map(({ agent }) => agent))],
    fault: [...new Set(failures.flatMap(({ agent, faults }) => faults.map(({ code }) => `${agent} ${code}`)))],
  };
}
