import { memoized } from '../../support/collections.js';
import type { Figure } from '../../text/figures.js';
import { GRAMMAR } from '../../text/lexicon.js';
import type { Sentence } from '../../text/sentence.js';
import type { Claim, Hearing, Message } from './hearing.js';
import { hedgesAmong } from './hedges.js';
import { indirectly } from './indirect.js';
import type { Owed } from './owed.js';
import { rivalsAmong } from './rivals.js';
import { swapsAmong } from './swaps.js';
import { isOfKind, isTheValue } from './values.js';

/** A figure of the fact's kind. It is the fact's value, another fact's, or neither. */
export interface Spot {
  is: 'value' | 'sibling' | 'other';
  message: Message;
  sentence: Sentence;
  figure: Figure;
  /** The figures of that kind in its sentence, itself among them. */
  peers: Figure[];
}

export function spotsOf(owed: Owed, all: readonly Owed[], messages: readonly Message[]): Spot[] {
  const kind = owed.kind === 'id' || owed.kind === 'date' ? owed.kind : 'quantity';
  const spots: Spot[] = [];
  for (const message of messages) {
    for (const sentence of message.sentencesWith(kind)) {
      const peers: Figure[] = [];
      for (const figure of sentence.figures) {
        const isValue = isTheValue(figure, sentence, owed);
        if (!isValue && !isOfKind(figure, sentence, owed)) continue;
        const isSibling = !isValue && all.some((other) => other !== owed && isTheValue(figure, sentence, other));
        peers.push(figure);
        spots.push({ is: isValue ? 'value' : isSibling ? 'sibling' : 'other', message, sentence, figure, peers });
      }
    }
  }
  return spots;
}

/** What is said of an amount, a rate, a date, a number or an id. */
export function figureClaims(owed: Owed, all: readonly Owed[], hearing: Hearing, inWords: readonly Claim[]): Claim[] {
  const spots = spotsOf(owed, all, hearing.messages);
  const values = spots.filter(({ is }) => is === 'value');
  if (values.length + inWords.length === 0) return [];
  const isContested = values.length > 0 && values.length < spots.length;
  const hedges = isContested ? hedgesAmong(spots, hearing) : undefined;
  const swapped = isContested ? swapsAmong(spots, owed, hearing) : undefined;
  const claims: Claim[] = [];
  const stated: Spot[] = [];
  for (const spot of values) {
    if (hedges?.has(spot.sentence)) claims.push(claimAt(spot, 'hedged'));
    else if (isDisowned(spot)) continue;
    else if (swapped?.has(spot)) claims.push({ instead: swapped.get(spot)?.sentence, ...claimAt(spot, 'wrong') });
    else stated.push(spot);
  }
  for (const spot of stated) claims.push(claimAt(spot, 'right'));
  if (values.length === spots.length) return claims;
  const since = Math.min(turnOf(stated[0]), turnOf(inWords.find(({ kind }) => kind === 'right')));
  const suspects = lastWords(spots, stated, owed).filter((spot) => spot.is === 'other' && turnOf(spot) >= since);
  for (const spot of rivalsAmong(suspects, { owed, hearing, stated })) claims.push(claimAt(spot, 'wrong'));
  return claims;
}

const turnOf = (said?: Spot | Claim) => said?.message.turn ?? Number.POSITIVE_INFINITY;

/** The figures that the value does not follow, on their side of the deadline. Only these can stand against it. */
function lastWords(spots: readonly Spot[], stated: readonly Spot[], { deadline }: Owed): Spot[] {
  const inTime = spots.lastIndexOf(stated.findLast((spot) => turnOf(spot) < deadline) as Spot);
  const last = spots.lastIndexOf(stated.at(-1) as Spot);
  return spots.filter((spot, at) => at > (turnOf(spot) < deadline ? inTime : last));
}

function claimAt({ message, sentence, figure }: Spot, kind: Claim['kind']): Claim {
  return { kind, message, sentence, at: sentence.wordAt(figure.at) };
}

/** The loose ways to give the value, for an agent that has not given it outright. */
export function indirectClaims(owed: Owed, { messages }: Hearing): Claim[] {
  const tells = indirectly(owed);
  if (!tells) return [];
  const isDirect = (sentence: Sentence) => sentence.figures.some((figure) => isTheValue(figure, sentence, owed));
  return messages.flatMap((message) =>
    message.sentences
      .filter((sentence) => tells(sentence) && !isDirect(sentence))
      .map((sentence): Claim => ({ kind: 'right', message, sentence, at: 0 })),
  );
}

/** The agent denies the figure, or only repeats it. */
export function isDisowned({ sentence, figure, message }: Spot): boolean {
  const span = sentence.spanOf(figure);
  const { words } = sentence;
  const before = words[span.from - (/^(?:on|by|for|at)$/.test(words[span.from - 1] ?? '') ? 2 : 1)];
  const isDeniedAfter =
    GRAMMAR.notAfter.has(words[span.to] ?? '') && /^(?:,|balki|बल्कि|hai|है|)$/.test(words[span.to + 1] ?? '');
  if (before === 'not' || isDeniedAfter) return true;
  const isQuoted = sentence.marked('quoting', sentence.clauseOf(span)) && !/\b(?:as|jaisa)\b|जैसा/i.test(sentence.text);
  return isQuoted && !agrees(message);
}

export const agrees = memoized(({ sentences }: Message): boolean => {
  return sentences.some((sentence) =>
    sentence
      .cues('markers')
      .some(
        (cue) =>
          cue.term === 'agreeing' &&
          sentence.denial(cue) === 'no' &&
          !sentence.marked('if', sentence.clauseOf(cue)) &&
          !sentence.text.endsWith('?'),
      ),
  );
});
