import type { State } from '../state.js';
import type { Workbench } from '../workbench.js';
import { replyTitle } from './chain.js';
import { footerOf } from './frame.js';
import { helpLines } from './help.js';
import { choiceLines, queueLines } from './lists.js';
import { overviewLines } from './overview.js';
import { taskLines } from './task.js';
import { beside, type Line, span, wrap } from './text.js';
import { transcriptsLines } from './transcripts.js';

const SIDEBAR = 30;
const SIDEBAR_FROM = 113;

const EMPTY_LISTS = {
  accepted: 'No task has been accepted yet. Run "taubank generate".',
  rejected: 'No draft has been rejected.',
  flagged: 'No task is flagged.',
  disputed: 'The reviewers disagree on no task.',
};

/** What stands between the header and the footer. */
export interface Body {
  /** Exactly the rows that are in sight. */
  lines: Line[];
  height: number;
  scrollLimit: number;
  below: number;
  /** How far to scroll to see the reply to `call`. */
  toReply: number;
}

export function bodyOf(bench: Workbench, state: State, call?: number): Body {
  const { columns, rows } = state.size;
  const height = Math.max(1, rows - 1 - footerOf(state, 0).length);
  const hasSidebar =
    columns >= SIDEBAR_FROM && state.page === 'task' && state.queue.length > 0 && !state.prompt?.choices;
  const width = hasSidebar ? columns - SIDEBAR - 3 : columns;
  const page = pageLines(bench, state, width, height);
  const scrollLimit = Math.max(0, page.length - height);
  const top = state.prompt?.choices ? 0 : Math.min(state.scroll, scrollLimit);
  const shown = Array.from({ length: height }, (_, at) => page[top + at] ?? []);
  const reply = page.findIndex((line) => call !== undefined && line.some(({ text }) => text === replyTitle(call)));
  return {
    lines: hasSidebar ? beside(queueLines(bench, state, SIDEBAR, height, false), SIDEBAR, shown) : shown,
    height,
    scrollLimit,
    below: scrollLimit - top,
    toReply: reply < 0 || (reply > top && reply < top + height / 2) ? 0 : reply - top - Math.floor(height / 3),
  };
}

function pageLines(bench: Workbench, state: State, width: number, height: number): Line[] {
  const { page, prompt, selection, size } = state;
  const item = state.queue[state.cursor];
  if (prompt?.choices) return choiceLines(prompt, width, height);
  if (page === 'help') return helpLines(width);
  if (page === 'overview') return overviewLines(bench, width);
  if (!item) {
    const isNarrowed = (selection.family ?? selection.code ?? selection.search) !== undefined;
    const why = isNarrowed ? 'Nothing matches. Press esc to drop the selectors.' : EMPTY_LISTS[selection.list];
    return [[], ...wrap([span('  ')], [span(`${why} Tab goes to the next list.`)], width)];
  }
  if (page === 'list') return queueLines(bench, state, width, height, true);
  if (page === 'transcripts' && item.suspect) return transcriptsLines(item.suspect, width);
  // Folded to the usual height, so that a long message does not rearrange the task.
  return taskLines(bench, item, state.replies, width, state.isUnfolded ? Infinity : size.rows - 2);
}
