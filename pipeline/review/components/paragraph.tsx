import { Box } from 'ink';
import type { ComponentProps, ReactNode } from 'react';
import { type Span, span, type Tone } from '../spans.js';
import { Line, Words } from './words.js';

const GUTTER = 9;

export function label(text: string, tone: Tone = 'faint'): Span {
  return span(text.padEnd(GUTTER), text === '' ? undefined : tone);
}

/** `lead` starts the first line, and the others hang under its end. */
export function Paragraph({ lead = [], ...words }: { lead?: readonly Span[] } & ComponentProps<typeof Words>) {
  return (
    <Box flexShrink={0} alignItems="flex-start">
      <Line text={lead} />
      <Words {...words} />
    </Box>
  );
}

/** A rule parts it from the one before. */
export function Column({ at, width, children }: { at: number; width: number; children: ReactNode }) {
  const rule = { borderStyle: 'single', borderTop: false, borderRight: false, borderBottom: false } as const;
  return (
    <>
      {at > 0 && <Box {...rule} borderDimColor marginX={1} flexShrink={0} />}
      <Box flexDirection="column" flexShrink={0} width={width}>
        {children}
      </Box>
    </>
  );
}

/** Whole cells, since Ink rounds a fraction one way when it measures text and another when it draws it. */
export function halfOf(width: number): number {
  return Math.floor((width - 3) / 2);
}

/** A line drawn from `left` to `right`. */
export function Heading({ left, right = [] }: { left: readonly Span[]; right?: readonly Span[] }) {
  const rule = { borderStyle: 'single', borderLeft: false, borderRight: false, borderBottom: false } as const;
  return (
    <Box height={1} flexShrink={0}>
      <Line text={left} />
      <Box {...rule} borderDimColor flexGrow={1} />
      <Box flexShrink={0}>
        <Line text={right} />
      </Box>
    </Box>
  );
}
