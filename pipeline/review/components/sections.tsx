import { sum } from 'es-toolkit/math';
import { Box, type DOMElement, measureElement } from 'ink';
import { memo } from 'react';
import { linesFor } from '../sections/fold.js';
import type { Row, Section } from '../sections/section.js';
import type { Tone } from '../spans.js';
import { label, Paragraph } from './paragraph.js';

/** Where Ink has laid out the words of each row. */
export type Nodes = WeakMap<Row, DOMElement>;

interface SectionsProps {
  sections: readonly Section[];
  nodes: Nodes;
  /** Blank lines between sections. */
  gap: number;
}

/** Folding leaves most rows as they are. */
const SectionRow = memo(({ row, part, tone, nodes }: { row: Row; part: string; tone?: Tone; nodes: Nodes }) => (
  <Paragraph
    ref={(node) => void (node && nodes.set(row, node))}
    lead={[label(part, tone), ...(row.lead ?? [])]}
    text={row.text}
    {...row.cut}
  />
));

export const Sections = memo(({ sections, nodes, gap }: SectionsProps) => (
  <Box flexDirection="column" rowGap={gap}>
    {sections.map(({ part, rows, tone }) => (
      <Box key={part} flexDirection="column" flexShrink={0}>
        {rows.map((row, at) => (
          <SectionRow key={at} row={row} part={at === 0 ? part : ''} tone={tone} nodes={nodes} />
        ))}
      </Box>
    ))}
  </Box>
));

/** The sections, once laid out in full, cut to fit `room` lines. Undefined if they fit as they are. */
export function foldedTo(room: number, sections: readonly Section[], nodes: Nodes): Section[] | undefined {
  const nodeOf = (row: Row) => nodes.get(row) as DOMElement;
  const foldable = sections.flatMap(({ rows }) => rows).filter(({ replyTo }) => replyTo === undefined);
  const needs = new Map(foldable.map((row) => [row, measureElement(nodeOf(row)).height]));
  if (sum([...needs.values()]) + sections.length - 1 <= room) return undefined;

  const lines = linesFor(sections, needs, room);
  return sections.map((section) => {
    const shown = section.rows.filter((row) => lines.get(row) !== 0);
    const hidden = section.rows.length - shown.length;
    const last = shown.findLast((row) => lines.has(row));
    const rows = shown.map((row) => {
      const more = row === last && hidden > 0 ? `(+${hidden})` : '';
      const isWhole = more === '' && lines.get(row) === needs.get(row);
      return isWhole ? row : { ...row, cut: cutOf(nodeOf(row), lines.get(row) ?? 0, more) };
    });
    return { ...section, rows };
  });
}

/** The words that leave room, within `lines`, for a sign that there is more. */
function cutOf(words: DOMElement, lines: number, more: string): Row['cut'] {
  const { width } = measureElement(words);
  const firstOutside = (tail: string) =>
    words.childNodes.findIndex(({ yogaNode }) => {
      const word = yogaNode?.getComputedLayout() ?? { left: 0, top: 0, width: 0, height: 0 };
      const bottom = word.top + word.height;
      return bottom > lines || (bottom === lines && word.left + word.width + 1 + tail.length > width);
    });
  if (firstOutside(more) < 0) return { count: words.childNodes.length, tail: more };
  const tail = `… ${more}`.trimEnd();
  return { count: firstOutside(tail), tail };
}
