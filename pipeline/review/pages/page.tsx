import { Box } from 'ink';
import { Frame, roomIn } from '../components/frame.js';
import { Paragraph } from '../components/paragraph.js';
import type { View } from '../controller.js';
import type { Selection } from '../queue.js';
import { span } from '../spans.js';
import { Help } from './help.js';
import { Choices, Queue } from './lists.js';
import { OverviewPage } from './overview.js';
import { TaskPage } from './task.js';
import { Transcripts } from './transcripts.js';

/** Room for a label, a call's number and kind, and a word. */
const MIN_COLUMNS = 30;

const EMPTY_LISTS: Record<Selection['list'], string> = {
  accepted: 'No task has been accepted yet. Run "taubank generate".',
  rejected: 'No draft has been rejected.',
  flagged: 'No task is flagged.',
  disputed: 'The reviewers disagree on no task.',
  suspect: 'No trial of a model has put a task in doubt.',
};

/** Whichever page the reviewer has turned to. */
export function CurrentPage({ view }: { view: View }) {
  const { item, state } = view.store;
  const { page, prompt, size } = state;
  if (size.columns < MIN_COLUMNS) {
    return (
      <Frame view={view}>
        <Paragraph text={[span(`Widen this to ${MIN_COLUMNS} columns.`)]} />
      </Frame>
    );
  }
  if (item && page === 'task' && !prompt?.choices) return <TaskPage view={view} item={item} />;
  return <Frame view={view}>{otherPage(view)}</Frame>;
}

function otherPage({ bench, store: { item, state } }: View) {
  const { page, prompt, selection, scroll } = state;
  const { width, height } = roomIn(state);
  if (prompt?.choices) return <Choices prompt={prompt} height={height} />;
  if (page === 'help') return <Help />;
  if (page === 'overview') return <OverviewPage run={bench.run} overview={bench.overview} width={width} />;
  if (page === 'transcripts' && item?.suspect) return <Transcripts suspect={item.suspect} depth={scroll + height} />;
  if (item) return <Queue bench={bench} state={state} width={width} height={height} />;
  const isNarrowed = (selection.family ?? selection.code ?? selection.search) !== undefined;
  const why = isNarrowed ? 'Nothing matches. Press esc to drop the selectors.' : EMPTY_LISTS[selection.list];
  return (
    <Box flexDirection="column" paddingTop={1} paddingLeft={2}>
      <Paragraph text={[span(`${why} Tab goes to the next list.`)]} />
    </Box>
  );
}
