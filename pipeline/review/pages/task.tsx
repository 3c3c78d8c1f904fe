import { Box, type DOMElement, measureElement } from 'ink';
import { memo, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { isDisputed, REVIEW_FILTER } from '../../run/reviews/reviews.js';
import { groupBy } from '../../support/collections.js';
import { Frame, roomIn } from '../components/frame.js';
import { Column, Heading, halfOf, Paragraph } from '../components/paragraph.js';
import { foldedTo, type Nodes, Sections } from '../components/sections.js';
import type { View } from '../controller.js';
import type { Item } from '../queue.js';
import type { Section } from '../sections/section.js';
import { halvesOf } from '../sections/task.js';
import { type Span, span } from '../spans.js';
import type { Case, Workbench } from '../workbench.js';
import { Comparison } from './comparison.js';

const TWO_COLUMNS_FROM = 120;

/** Ink lays the task out in full. If that is too tall it is folded, before anything is drawn. */
export function TaskPage({ view, item }: { view: View; item: Item }) {
  const { bench, store } = view;
  const { width, height } = roomIn(store.state);
  const { replies, reveal, isUnfolded } = store.state;
  const { reviews } = bench.run;
  const page = useMemo(() => {
    const current = bench.caseOf(item.entry);
    const halves = halvesOf(bench, item, current, { replies, isUnfolded });
    const columns = width >= TWO_COLUMNS_FROM ? halves : [halves.flat()];
    const nodes: Nodes = new WeakMap();
    return { current, nodes, columns: columns.map((sections) => sections.filter(({ rows }) => rows.length > 0)) };
  }, [bench, item, replies, isUnfolded, reviews, width, height]);
  const { current, columns, nodes } = page;

  const top = useRef<DOMElement>(null);
  const [folded, setFolded] = useState<{ page: typeof page; columns: (Section[] | undefined)[] }>();
  useLayoutEffect(() => {
    if (isUnfolded || !top.current) return;
    const room = height - measureElement(top.current).height;
    setFolded({ page, columns: page.columns.map((sections) => foldedTo(room, sections, page.nodes)) });
  }, [page, isUnfolded, height]);
  const cut = folded?.page === page ? folded.columns : undefined;
  const isMeasuring = !isUnfolded && !cut;

  const asked = columns.flat().flatMap(({ rows }) => rows.filter(({ replyTo }) => replyTo === (reveal ?? -1)))[0];
  return (
    <Frame view={view} isMeasuring={isMeasuring} target={() => asked && nodes.get(asked)}>
      <Box ref={top} flexDirection="column" flexShrink={0}>
        <Verdict bench={bench} item={item} current={current} width={width} />
      </Box>
      <Box flexShrink={0}>
        {columns.map((sections, at) => (
          <Column key={at} at={at} width={columns.length > 1 ? halfOf(width) : width}>
            <Sections sections={cut?.[at] ?? sections} nodes={nodes} gap={cut?.[at] ? 0 : 1} />
          </Column>
        ))}
      </Box>
    </Frame>
  );
}

/** The title and the findings, which never fold. */
const Verdict = memo(function Verdict(props: { bench: Workbench; item: Item; current: Case; width: number }) {
  const { bench, item, current, width } = props;
  const { task, task_id, side, origin } = current.draft;
  const author = origin.edited_by === undefined ? origin.drafter : `edited by ${origin.edited_by}`;
  const faults = current.findings.filter(({ filter }) => filter !== REVIEW_FILTER);
  return (
    <>
      <Heading
        left={[span(task_id, 'strong'), span(` ${side} · ${author} `, 'faint')]}
        right={[statusOf(item, current)]}
      />
      {faults.map(({ code, message }, at) => (
        <Paragraph key={at} lead={[span('✗ ', 'bad')]} text={[span(`${code} `, 'bad'), span(message)]} />
      ))}
      {[...groupBy(faults, ({ other_id }) => other_id)].map(([id, findings]) => {
        const other = id === undefined ? undefined : bench.taskNamed(id);
        return task && other && <Comparison key={id} pair={[task, other]} findings={findings} width={width} />;
      })}
    </>
  );
});

function statusOf({ entry }: Item, { findings, standing, isSuperseded }: Case): Span {
  if (isSuperseded) return span(' replaced', 'faint');
  if (findings.length > 0) return span(isDisputed(standing) ? ' DISPUTED' : ' REJECTED', 'bad');
  if (entry.verdict?.status !== 'accepted') return span(' awaits a place', 'warning');
  return span(standing.approvals.length > 0 ? ' ACCEPTED' : ' passes', 'good');
}
