import { Box } from 'ink';
import type { ComponentProps } from 'react';
import type { Controller } from '../controller.js';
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

type FrameProps = { controller: Controller } & Omit<ComponentProps<typeof Scroll>, 'store'>;

/** The whole screen, around a page. While that is only being measured, it has no height, so Ink draws nothing. */
export function Frame({ controller, ...page }: FrameProps) {
  const { bench, store } = controller;
  const { state } = store;
  const { width, height } = roomIn(state);
  return (
    <Box height={page.isMeasuring ? 0 : state.size.rows}>
      <Box flexDirection="column" flexShrink={0} width={state.size.columns} height={state.size.rows}>
        <Header controller={controller} />
        <Box flexGrow={1} flexBasis={0} overflowY="hidden">
          {hasSidebar(state) && (
            <Column at={0} width={SIDEBAR}>
              <Queue bench={bench} state={state} height={height} />
            </Column>
          )}
          <Column at={Number(hasSidebar(state))} width={width}>
            <Scroll store={store} {...page} />
          </Column>
        </Box>
        <Footer state={state} />
      </Box>
    </Box>
  );
}
