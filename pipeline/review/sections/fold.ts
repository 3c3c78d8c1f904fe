import { sum } from 'es-toolkit/math';
import type { Part, Row, Section } from './section.js';

const ALL = Infinity;

/** So many lines for each of the first `rows` rows of these parts. */
type Claim = [parts: Part[], lines: number, rows?: number];

/** Met even where the task must then scroll. */
const LEAST: Claim[] = [
  [['Case', 'Watch', 'Knows', 'Steps', 'Planted', 'Derived', 'Tell', 'Chain', 'Changes', 'Filters'], 1, 1],
  [['Critic', 'Suspect', 'Opening'], 2],
  [['People'], 1],
];

/** Met in this order, for as long as there is room. */
const WANTED: Claim[] = [
  [['Tell', 'Planted', 'Chain', 'Derived'], 1, 2],
  [['Critic'], 4],
  [['Tell', 'Planted', 'Chain', 'Steps', 'Derived', 'Filters'], 1],
  [['Opening', 'Suspect', 'People'], 3],
  [['Filters', 'Planted', 'Tell', 'Steps', 'Knows'], 2],
  [['Critic', 'Opening', 'Steps', 'Knows', 'Tell', 'Suspect', 'People'], ALL],
  [['Reason', 'Unsure'], 1],
  [['Planted', 'Chain', 'Filters'], ALL],
  [['Changes', 'Purpose'], 1],
  [['Reason', 'Unsure', 'Derived', 'Case', 'Purpose', 'Watch', 'Changes', 'Persona'], ALL],
];

/** How many lines each row gets of `room`, given how many it would take. What is marked as at fault is never cut. */
export function linesFor(sections: readonly Section[], needs: Map<Row, number>, room: number): Map<Row, number> {
  const isMarked = ({ text }: Row) => text.some(({ tone }) => tone === 'marked');
  const lines = new Map([...needs].map(([row, need]) => [row, isMarked(row) ? need : 0]));
  const give = (row: Row, most: number, isOwed = false) => {
    const has = lines.get(row) ?? 0;
    const affordable = isOwed ? ALL : has + room - sum([...lines.values()]);
    lines.set(row, Math.max(has, Math.min(needs.get(row) ?? 0, most, affordable)));
  };
  const meet = ([parts, most, count]: Claim, isOwed: boolean) => {
    for (const part of parts) {
      const own = sections.find((section) => section.part === part)?.rows ?? [];
      for (const row of own.filter((one) => lines.has(one) && !one.isMinor).slice(0, count)) give(row, most, isOwed);
    }
  };
  for (const claim of LEAST) meet(claim, true);
  for (const claim of WANTED) meet(claim, false);
  for (const row of needs.keys()) give(row, ALL);
  return lines;
}
