import { Box } from 'ink';
import { isDisputed } from '../../run/reviews/reviews.js';
import { Cells } from '../components/words.js';
import { codesOf, type Item } from '../queue.js';
import { type Span, span } from '../spans.js';
import { choicesOf, type Prompt, type State } from '../store.js';
import type { Workbench } from '../workbench.js';

/** The rows around `cursor` that fit, and a way to show one thing about each as a column. */
function windowOn<T>(all: readonly T[], cursor: number, height: number) {
  const from = Math.max(0, Math.min(cursor - Math.floor(height / 2), all.length - height));
  const rows = all.slice(from, from + height);
  const column = (cellOf: (row: T, isCurrent: boolean) => Span) => ({
    from,
    cells: rows.map((row, at) => cellOf(row, from + at === cursor)),
  });
  return { rows, column, pointer: <Cells cells={[span('>', 'key')]} marginTop={cursor - from} /> };
}

const nameOf = (name: string, isCurrent: boolean) => span(name, isCurrent ? 'selected' : undefined);

interface QueueProps {
  bench: Workbench;
  state: State;
  height: number;
  width?: number;
}

/** What the list page leaves for a task's sign, family and number. */
const NAMES_WIDTH = 40;

/** Given a `width`, it also says what each task opens with or fails on. */
export function Queue({ bench, state: { queue, cursor }, height, width = 0 }: QueueProps) {
  const { column, pointer } = windowOn(queue, cursor, height);
  const room = Math.max(Math.floor(width / 2), width - NAMES_WIDTH);
  const detailOf = ({ entry }: Item) => {
    const codes = codesOf(bench, entry).join(', ');
    return codes === '' ? span(shortened(room, bench.draftOf(entry).task?.script.opening ?? '')) : span(codes, 'bad');
  };
  return (
    <Box>
      {pointer}
      <Cells {...column((item) => SIGNS[signOf(bench, item)])} />
      <Cells
        {...column(({ entry }, isCurrent) => nameOf(entry.draft.family, isCurrent))}
        marginX={1}
        flexGrow={1}
        flexBasis={0}
      />
      <Cells {...column(({ entry }) => span(String(entry.draft.attempt), 'faint'))} alignItems="flex-end" />
      {room > 0 && <Cells {...column(detailOf)} width={room} marginLeft={2} />}
    </Box>
  );
}

/** By letters, since Ink takes Hindi for narrower than it is when it truncates. */
function shortened(width: number, text: string): string {
  return text.length > width ? `${text.slice(0, width - 1).replace(/ [^ ]*$/, ' ')}…` : text;
}

const SIGNS = {
  accepted: span('✓', 'good'),
  rejected: span('✗', 'bad'),
  disputed: span('≠', 'bad'),
  flagged: span('?', 'warning'),
  edited: span('e', 'good'),
  suspect: span('!', 'warning'),
  undecided: span('·', 'faint'),
};

export const SIGN_LEGEND = Object.entries(SIGNS)
  .map(([name, { text }]) => `${text} ${name}`)
  .join(', ');

function signOf(bench: Workbench, { entry, suspect }: Item): keyof typeof SIGNS {
  const standing = bench.standingOf(entry);
  if (isDisputed(standing)) return 'disputed';
  if (standing.rejections.length > 0) return 'rejected';
  if (standing.flags.length > 0) return 'flagged';
  if (standing.approvals.length > 0) return 'accepted';
  if (bench.draftOf(entry).origin.edited_by !== undefined) return 'edited';
  return suspect ? 'suspect' : 'undecided';
}

export function Choices({ prompt, height }: { prompt: Prompt; height: number }) {
  const { rows, column, pointer } = windowOn(choicesOf(prompt), prompt.chosen, height);
  return (
    <Box columnGap={2}>
      {rows.length > 0 && pointer}
      <Cells {...column(([, count]) => span(String(count), 'faint'))} alignItems="flex-end" />
      <Cells {...column(([value = 'all'], isCurrent) => nameOf(value, isCurrent))} flexShrink={1} />
    </Box>
  );
}
