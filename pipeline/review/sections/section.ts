import type { Span, Tone } from '../spans.js';

export type Part =
  | 'Case'
  | 'Purpose'
  | 'Critic'
  | 'People'
  | 'Suspect'
  | 'Watch'
  | 'Persona'
  | 'Reason'
  | 'Opening'
  | 'Knows'
  | 'Unsure'
  | 'Steps'
  | 'Planted'
  | 'Tell'
  | 'Derived'
  | 'Chain'
  | 'Changes'
  | 'Filters';

export interface Row {
  /** Stands before the first line, and the others hang under its end. */
  lead?: readonly Span[];
  text: readonly Span[];
  /** It gets room only when all else has some. */
  isMinor?: boolean;
  /** The call whose reply this is. It comes and goes at a key, so nothing folds to make room for it. */
  replyTo?: number;
}

/** What a task says under one label. */
export interface Section {
  part: Part;
  rows: readonly Row[];
  tone?: Tone;
}
