import { sum } from 'es-toolkit/math';
import { Box, type DOMElement, measureElement } from 'ink';
import { memo } from 'react';
import { cutTo } from '../sections/cut.js';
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
      if (more === '' && lines.get(row) === needs.get(row)) return row;
      return { ...row, text: cutTo(row.text, measureElement(nodeOf(row)).width, lines.get(row) ?? 0, more) };
    });
    return { ...section, rows };
  });
}
