import { stripVTControlCharacters } from 'node:util';
import { Box, type BoxProps, type DOMElement, Text, type TextProps, Transform } from 'ink';
import { memo, type Ref } from 'react';
import { headOf, type Span, span, type Tone, textOf } from '../spans.js';

/** Colour only repeats what a word or a sign already says. */
const STYLES: Record<Tone, TextProps> = {
  faint: { dimColor: true },
  strong: { bold: true },
  good: { color: 'green' },
  bad: { color: 'red', bold: true },
  warning: { color: 'yellow' },
  key: { color: 'cyan' },
  marked: { color: 'red', underline: true, bold: true },
  selected: { inverse: true },
};

const pieceOf = ({ text, tone }: Span, key?: number, wrap?: TextProps['wrap']) => (
  <Text key={key} wrap={wrap} {...(tone && STYLES[tone])}>
    {text}
  </Text>
);

const piecesOf = (spans: readonly Span[]) => spans.map((piece, at) => (piece.tone ? pieceOf(piece, at) : piece.text));

/** For short text of our own. Unless it may wrap, it ends in "…" if it is too long. */
export function Line({ text, wrap = 'truncate' }: { text: readonly Span[] } & Pick<TextProps, 'wrap'>) {
  return <Text wrap={wrap}>{piecesOf(text)}</Text>;
}

const Cell = memo((cell: Span) => pieceOf(cell, undefined, 'truncate'));

/** A column of a table, from its row `from` on. A cell that has only scrolled is not laid out again. */
export function Cells({ cells, from = 0, ...box }: { cells: readonly Span[]; from?: number } & BoxProps) {
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      {cells.map((cell, at) => (
        <Cell key={from + at} {...cell} />
      ))}
    </Box>
  );
}

/** A paragraph of any length would hold up the app. */
const MAX_CHARACTERS = 20_000;

/** After a full line, Ink starts the next with the space that parts them. */
const flushLeft = (line: string) => (stripVTControlCharacters(line).startsWith(' ') ? line.replace(' ', '') : line);

/** A paragraph, wrapped to the room that is left in its row. */
export function Words({ text, ref }: { text: readonly Span[]; ref?: Ref<DOMElement> }) {
  const shown = textOf(text).length > MAX_CHARACTERS ? [...headOf(text, MAX_CHARACTERS), span('…', 'faint')] : text;
  return (
    <Box ref={ref} flexDirection="column" flexGrow={1} flexBasis={0} minHeight={1}>
      <Transform transform={flushLeft}>{piecesOf(shown)}</Transform>
    </Box>
  );
}
