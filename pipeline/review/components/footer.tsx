import { Box } from 'ink';
import { span } from '../spans.js';
import type { Prompt, Question, State } from '../store.js';
import { Paragraph } from './paragraph.js';
import { Line } from './words.js';

const QUESTIONS: Record<Question, string> = {
  reject: 'Reject because',
  rejectFamily: 'Reject every task of this family because',
  overrule: 'Overrule because',
  note: 'Note',
  search: 'Search',
  sample: 'Sample size',
  family: 'Family',
  code: 'Code',
};

const HINTS = {
  task: 'a accept|r reject|f flag|n note|e edit|u undo|z unfold|j/k move|1-9 reply|/ search|v overview|tab lists|q quit',
  rejected: 'o overrule|e edit|n note|u undo|z unfold|j/k move|C code|F family|1-9 reply|/ search|tab lists|q quit',
  list: 'j/k move|enter open|a accept|r reject|F family|/ search|q quit',
  text: 'j/k scroll|esc back|q quit',
};

/** One line, unless a message or an answer needs more. */
export function Footer({ state }: { state: State }) {
  const { prompt, message, size } = state;
  return (
    <Box flexDirection="column" justifyContent="flex-end" overflowY="hidden">
      {message && <Line wrap="wrap" text={[span(message.text, message.tone)]} />}
      {prompt && <Answer prompt={prompt} room={2 * size.columns} />}
      {!message && !prompt && <Hints state={state} />}
    </Box>
  );
}

/** Of a long answer, the last `room` characters. */
function Answer({ prompt: { question, text }, room }: { prompt: Prompt; room: number }) {
  const typed = text.length > room ? `…${[...text].slice(-room).join('')}` : text;
  const advice = text === '' ? ' enter confirms, esc cancels' : '';
  return <Paragraph text={[span(`${QUESTIONS[question]}: `, 'key'), span(`${typed}█`), span(advice, 'faint')]} />;
}

/** Those that do not fit wrap to a second line, which is out of sight. */
function Hints({ state: { page, selection, scroll, scrollLimit } }: { state: State }) {
  const onTask = selection.list === 'rejected' ? HINTS.rejected : HINTS.task;
  const hints = page === 'task' ? onTask : page === 'list' ? HINTS.list : HINTS.text;
  const hasMore = page !== 'list' && scroll < scrollLimit;
  return (
    <Box height={1} flexShrink={0}>
      <Box flexGrow={1} flexBasis={0} flexWrap="wrap" columnGap={2} overflowY="hidden">
        {hints.split('|').map((hint) => (
          <Line key={hint} text={hintOf(hint)} />
        ))}
      </Box>
      <Line text={[span(hasMore ? '  space: more  ' : '  ', 'warning'), ...hintOf('? help')]} />
    </Box>
  );
}

function hintOf(text: string) {
  const [key = '', what] = text.split(' ');
  return [span(key, 'key'), span(` ${what}`, 'faint')];
}
