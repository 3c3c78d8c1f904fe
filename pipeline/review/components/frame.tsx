import { Box } from 'ink';
import { type ComponentProps, useMemo } from 'react';
import type { View } from '../controller.js';
import { Queue } from '../pages/lists.js';
import type { State } from '../store.js';
import { Footer } from './footer.js';
import { Header } from './header.js';
import { Column } from './paragraph.js';
import { Scroll } from './scroll.js';

const SIDEBAR = 30;
const SIDEBAR_FROM = 113;

function hasSidebar({ size, page, queue, prompt }: State): boolean {
  return size.columns >= SIDEBAR_FROM && page === 'task' && queue.length > 0 && !prompt?.choices;
}

/** What the frame leaves for a page. The height is the usual one, so that a long message rearranges nothing. */
export function roomIn(state: State): { width: number; height: number } {
  const { columns, rows } = state.size;
  return {
    width: hasSidebar(state) ? columns - SIDEBAR - 3 : columns,
    height: Math.max(1, rows - 2),
  };
}

type FrameProps = { view: View } & Omit<ComponentProps<typeof Scroll>, 'store'>;

/** The whole screen, around a page. While that is only being measured, it has no height, so Ink draws nothing. */
export function Frame({ view, ...page }: FrameProps) {
  const { bench, store } = view;
  const { state } = store;
  const { width, height } = roomIn(state);
  // A page that is measured first is rendered twice, and these need not be.
  const [header, queue, footer] = useMemo(
    () => [
      <Header key="header" view={view} />,
      <Queue key="queue" bench={bench} state={state} height={height} />,
      <Footer key="footer" state={state} />,
    ],
    [view, bench, state, height],
  );
  return (
    <Box height={page.isMeasuring ? 0 : state.size.rows}>
      <Box flexDirection="column" flexShrink={0} width={state.size.columns} height={state.size.rows}>
        {header}
        <Box flexGrow={1} flexBasis={0} overflowY="hidden">
          {hasSidebar(state) && (
            <Column at={0} width={SIDEBAR}>
              {queue}
            </Column>
          )}
          <Column at={Number(hasSidebar(state))} width={width}>
            <Scroll store={store} {...page} />
          </Column>
        </Box>
        {footer}
      </Box>
    </Box>
  );
}
