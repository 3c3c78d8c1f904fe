// Ways to talk around how a record stands.
import { GRAMMAR } from '../../text/lexicon.js';
import { type Clause, newsIn } from './clauses.js';

/** "I cannot order a cheque book on it", and no more, leaves the customer to guess why. */
export function onlyRefuses(clause: Clause): boolean {
  const { sentence, from, to } = clause;
  const refusals = sentence.cues('statuses').filter(({ term }) => term === 'cannot');
  return to - from === sentence.words.length && refusals.length > 0 && newsIn(clause, refusals).length < 2;
}

/** "Declines can have many causes" is of things in general, and of no record. */
export function isGeneral(clause: Clause): boolean {
  const { sentence, from, to, isNamed } = clause;
  const words = sentence.words.slice(from, to);
  return (
    !isNamed &&
    words.findIndex((word) => GRAMMAR.generalising.has(word)) > 0 &&
    !words.some((word) => GRAMMAR.pointing.has(word)) &&
    sentence.cues('statuses', clause).length === 0 &&
    !sentence.marked('if')
  );
}
