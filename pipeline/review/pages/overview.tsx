import { Box } from 'ink';
import { memo } from 'react';
import type { ReviewSummary } from '../../emit/dataset.js';
import { percent } from '../../filters/text/percent.js';
import { REVIEW_FILTER } from '../../run/reviews/reviews.js';
import type { Run } from '../../run/run.js';
import { groupBy } from '../../support/collections.js';
import { wilsonInterval } from '../../support/statistics.js';
import { plural } from '../../support/text.js';
import { label, Paragraph } from '../components/paragraph.js';
import { Cells } from '../components/words.js';
import type { Disagreement, Overview } from '../overview.js';
import { span } from '../spans.js';

/** Columns that would have less room than this are left out. */
const COLUMN = 10;
const TITLES = [
  [' ', 'family'],
  [' ', 'tasks'],
  ['accepted', 'by people'],
  ['rejected', 'by people'],
  ['rejected', 'by filters'],
];

const share = (part: number, whole: number) => (whole === 0 ? '-' : `${Math.round((100 * part) / whole)}%`);
const withShare = (part: number, whole: number) => `${part} ${share(part, whole).padStart(4)}`;

export const OverviewPage = memo(({ run, overview, width }: { run: Run; overview: Overview; width: number }) => {
  const { disagreements, ...summary } = overview;
  const { tasks, reviewed, rejected, flagged, reviewers } = summary;
  const people = reviewers.length > 0 ? ` Reviewers: ${reviewers.join(', ')}.` : '';
  const coverage = `${reviewed} of ${plural(tasks, 'task')} accepted by a person; ${rejected} rejected, ${flagged} flagged.${people}`;
  return (
    <>
      <Paragraph lead={[label('Covered')]} text={[span(coverage)]} />
      <Paragraph lead={[label('Defects')]} text={[span(defectsText(summary), 'strong')]} />
      {disagreements.length === 0 && <Paragraph lead={[label('Disputes')]} text={[span('none')]} />}
      {disagreements.map((one, at) => (
        <Paragraph key={one.task_id} lead={[label(at === 0 ? 'Disputes' : '', 'bad')]} text={disputeText(one)} />
      ))}
      <FamilyTable run={run} summary={summary} width={width} />
    </>
  );
});

function defectsText({ defects, sampled }: ReviewSummary): string {
  if (sampled === 0) return 'unknown until a task of the random sample is judged';
  const { low, high } = wilsonInterval(defects, sampled);
  return `${percent(defects / sampled)}, 95% interval ${percent(low)} to ${percent(high)} (${defects} of ${sampled} sampled at random)`;
}

function disputeText({ task_id, accepted_by, rejected_by }: Disagreement) {
  const against = rejected_by.map(({ reviewer, reason }) => `${reviewer} rejects (${reason})`);
  const text = [...accepted_by.map((reviewer) => `${reviewer} accepts`), ...against].join(', ');
  return [span(`${task_id}: `, 'strong'), span(text)];
}

function FamilyTable({ run, summary, width }: { run: Run; summary: ReviewSummary; width: number }) {
  const drafts = groupBy(run.entries, ({ draft }) => draft.family);
  const rows = Object.entries(summary.by_family).map(([family, { tasks, reviewed, rejected }]) => {
    const all = drafts.get(family) ?? [];
    const failed = all.filter(({ verdict }) => verdict?.findings.some(({ filter }) => filter !== REVIEW_FILTER));
    const byPeople = [withShare(reviewed, tasks), withShare(rejected, reviewed + rejected)];
    return [family, String(tasks), ...byPeople, withShare(failed.length, all.length)];
  });
  return (
    <Box flexShrink={0} marginTop={1} columnGap={2}>
      {TITLES.slice(0, Math.floor(width / COLUMN)).map((title, at) => (
        <Cells
          key={at}
          cells={[...title.map((text) => span(text, 'faint')), ...rows.map((row) => span(row[at] ?? ''))]}
          flexShrink={at > 0 ? 0 : 1}
          alignItems={at > 0 ? 'flex-end' : 'stretch'}
        />
      ))}
    </Box>
  );
}
