import { Box, type BoxProps, type DOMElement, Text, type TextProps } from 'ink';
import { memo, type Ref } from 'react';
import { type Span, type Tone, unjoined } from '../spans.js';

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

const piecesOf = (spans: readonly Span[]) => spans.map((piece, at) => pieceOf(piece, at));

/** For short text of our own. Unless it may wrap, it ends in "…" if it is too long. */
export function Line({ text, wrap = 'truncate' }: { text: readonly Span[] } & Pick<TextProps, 'wrap'>) {
  return <Text wrap={wrap}>{text.map((piece, at) => (piece.tone ? pieceOf(piece, at) : piece.text))}</Text>;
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

/**
 * A space, or as many words as fit the narrowest column: each is a node to lay out, so fewer are quicker. A span's first
 * word stands alone, since it may be joined to a long one before it.
 */
const PHRASES = / |(?<= ).{1,13}(?<! )(?= |$)|[^ ]+/g;
/** A paragraph of any length would hold up the app. */
const MAX_PHRASES = 2000;

interface WordsProps {
  text: readonly Span[];
  /** Only so many phrases, and then `tail`. */
  count?: number;
  tail?: string;
  ref?: Ref<DOMElement>;
}

/** A paragraph, as a box of phrases. `Text` alone wraps three times slower, and takes Hindi for narrower than it is. */
export function Words({ text, count = MAX_PHRASES, tail, ref }: WordsProps) {
  const phrases = phrasesOf(text);
  const ending = tail ?? (phrases.length > count ? '…' : '');
  return (
    <Box ref={ref} flexGrow={1} flexBasis={0} flexWrap="wrap" alignItems="flex-start" columnGap={1} minHeight={1}>
      {phrases.slice(0, count).map((pieces, at) =>
        pieces.length === 1 ? (
          pieceOf(pieces[0] as Span, at)
        ) : (
          <Box key={at} flexWrap="wrap">
            {piecesOf(pieces)}
          </Box>
        ),
      )}
      {ending !== '' && <Text dimColor>{ending}</Text>}
    </Box>
  );
}

/** A phrase is in several pieces where its tone changes, or where it has a conjunct. */
function phrasesOf(spans: readonly Span[]): Span[][] {
  const phrases: Span[][] = [[]];
  for (const { text, tone } of spans) {
    for (const part of text.match(PHRASES) ?? []) {
      if (part === ' ') phrases.push([]);
      else phrases.at(-1)?.push(...unjoined(part).map((piece) => ({ text: piece, tone })));
    }
  }
  return phrases.filter((pieces) => pieces.length > 0);
}
