import { joined } from '../../support/collections.js';
import { remembered } from '../../support/remembered.js';
import { numbering, Triples } from './numbers.js';
import { likeness } from './openings.js';
import { wordsOf } from './words.js';

/** A text with the pieces by which it can be found. A piece is known by a small number, which spares much hashing. */
export interface Cut {
  /** Empty where the pieces are all that is compared. */
  text: string;
  pieces: Int32Array;
}

/** A way to compare texts, with the bounds that let an index pass over most of them and miss none. */
export interface Metric {
  cut(text: string): Cut;
  likeness(a: Cut, b: Cut): number;
  /** Pieces to look for, and how many of them any text that reaches the limit must hold. */
  probe(cut: Cut, limit: number): { pieces: Int32Array; needed: number };
  /** The highest likeness possible when `other` lacks that many of the probe's pieces. */
  ceiling(cut: Cut, other: Cut, lacking: number): number;
}

/** Keeps a bound on the safe side when a product such as 0.8 * 35 lands a hair off a whole number. */
const ROUNDING = 1e-9;

/** Levenshtein. The probe is the text in blocks that do not overlap, so one edit spoils at most one of them. */
export function byEdits(block: 2 | 4 = 4): Metric {
  const triples = new Triples();
  return {
    cut(text) {
      // A block is known by its first two letters and its last two, which spares making a text of it.
      const pairAt = (at: number) => (text.charCodeAt(at) << 16) | text.charCodeAt(at + 1);
      const pieces = new Int32Array(Math.max(text.length - block + 1, 0));
      for (let at = 0; at < pieces.length; at++) pieces[at] = triples.numberOf(pairAt(at), pairAt(at + block - 2), 0);
      return { text, pieces };
    },
    likeness: (a, b) => likeness(a.text, b.text),
    probe({ text, pieces }, limit) {
      const blocks = pieces.filter((_, at) => at % block === 0);
      const mostEdits = Math.floor((text.length * (1 - limit)) / limit + ROUNDING);
      return { pieces: blocks, needed: blocks.length - mostEdits };
    },
    ceiling({ text }, other, lacking) {
      const longer = Math.max(text.length, other.text.length, 1);
      return (longer - Math.max(lacking, Math.abs(text.length - other.text.length))) / longer;
    },
  };
}

/** Jaccard, on sets of word 3-grams. */
export function byTrigrams(): Metric {
  const [numberOf, triples] = [numbering(), new Triples()];
  const numbersOf = remembered((line) => wordsOf(line).map(numberOf));
  return {
    cut(text) {
      const pieces = triples.within(joined(text.split('\n').map(numbersOf))).sort();
      return { text: '', pieces: withoutRepeats(pieces) };
    },
    likeness: (a, b) => jaccard(a, b, sharedCount(a.pieces, b.pieces)),
    probe: ({ pieces }, limit) => ({ pieces, needed: Math.ceil(pieces.length * limit - ROUNDING) }),
    ceiling: (a, b, lacking) => jaccard(a, b, Math.min(a.pieces.length - lacking, b.pieces.length)),
  };
}

/** Works in place, since a typed array's own `filter` is slow. */
function withoutRepeats(sorted: Int32Array): Int32Array {
  let count = 0;
  for (const piece of sorted) if (count === 0 || piece !== sorted[count - 1]) sorted[count++] = piece;
  return sorted.slice(0, count);
}

function jaccard(a: Cut, b: Cut, shared: number): number {
  return shared === 0 ? 0 : shared / (a.pieces.length + b.pieces.length - shared);
}

/** Both lists ascend. */
function sharedCount(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  let at = 0;
  for (const piece of a) {
    while (at < b.length && (b[at] ?? piece) < piece) at++;
    if (b[at] === piece) shared++;
  }
  return shared;
}
