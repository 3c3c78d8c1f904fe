import { Box } from 'ink';
import type { View } from '../controller.js';
import { isSample } from '../queue.js';
import { span } from '../spans.js';
import { Line, Words } from './words.js';

export function Header({ view: { bench, store, selector } }: { view: View }) {
  const { selection, queue, cursor, size } = store.state;
  const { list, family, code, search } = selection;
  const place = ` ${Math.min(cursor + 1, queue.length)}/${queue.length}`;
  const progress = ` · ${bench.judgedIn(queue)} judged by ${bench.reviewer}`;
  const selectors = [isSample(selection) && 'sample', family, code, search && `/${search}`].filter(Boolean).join(' · ');
  const hasRoom = `[${selector.lists.join(' ')}]  ${selectors}${place}${progress}`.length <= size.columns;
  const tabs = (hasRoom ? selector.lists : [list]).flatMap((name) => [
    name === list ? span(`[${name}]`, 'selected') : span(name, 'faint'),
    span(' '),
  ]);
  return (
    <Box height={1} flexShrink={0}>
      <Line text={tabs} />
      <Box flexGrow={1} flexBasis={0} overflowY="hidden" paddingLeft={1}>
        <Words text={[span(selectors, 'key')]} />
      </Box>
      <Line text={[span(place, 'strong'), span(progress, 'faint')]} />
    </Box>
  );
}
