import { clamp } from 'es-toolkit/math';
import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Store } from '../store.js';

interface ScrollProps {
  store: Store;
  /** The content is about to change, so its height says nothing yet. */
  isMeasuring?: boolean;
  /** Finds what the reviewer has asked to see. */
  target?: () => DOMElement | undefined;
  children: ReactNode;
}

/** Shows as much of a page as there is room for, and tells the store how far it can scroll. */
export function Scroll({ store, isMeasuring, target, children }: ScrollProps) {
  const view = useRef<DOMElement>(null);
  const content = useRef<DOMElement>(null);
  const { scroll, scrollLimit, reveal } = store.state;
  useLayoutEffect(() => {
    if (isMeasuring || !view.current || !content.current) return;
    const { height } = measureElement(view.current);
    const limit = Math.max(0, measureElement(content.current).height - height);
    const wanted = target?.();
    const top = wanted ? topOf(wanted, content.current) : scroll;
    const isInSight = !wanted || (top >= scroll && top < scroll + height / 2);
    const to = clamp(isInSight ? scroll : top - Math.floor(height / 3), 0, limit);
    if (limit !== scrollLimit || to !== scroll || reveal !== undefined)
      store.set({ scroll: to, scrollLimit: limit, reveal: undefined });
  });
  return (
    <Box ref={view} flexDirection="column" flexGrow={1} flexBasis={0} overflowY="hidden">
      <Box ref={content} flexDirection="column" flexShrink={0} marginTop={-Math.min(scroll, scrollLimit)}>
        {children}
      </Box>
    </Box>
  );
}

/** The lines between the top of `outer` and `node`. */
function topOf(node: DOMElement | undefined, outer: DOMElement): number {
  return !node || node === outer ? 0 : (node.yogaNode?.getComputedTop() ?? 0) + topOf(node.parentNode, outer);
}
