import { maxBy } from 'es-toolkit/array';
import { memoized } from '../../support/collections.js';
import type { Fact } from '../../task/fact.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { type Spot, spotsOf } from './figure-claims.js';
import type { Hearing } from './hearing.js';
import { isName, isOtherId, marksIn, marksOf, reachOf, shares, whatOf } from './marks.js';
import type { Owed } from './owed.js';
import { isSmall } from './patterns.js';
import { isTheValue } from './values.js';

/** An id outweighs any words, since facts of one kind share those. */
const RECORD = 10;
/** A wrong amount is mostly of the right size, which outweighs a word or two. */
const SIZE = 2.5;
const INVENTED = 0.25;
/** Added to both sides of a ratio, so that small fees and nought are all of a size. */
const SMALL_SUM = 100;

/** The figure that was most likely given in place of the fact's, and never another fact's. */
export function likeliestInstead(owed: Owed, all: readonly Owed[], hearing: Hearing): Spot | undefined {
  const spots = spotsOf(owed, all, hearing.messages);
  const siblings = all.filter((other) => other !== owed && other.kind === owed.kind);
  const untold = siblings.filter((other) => !spots.some(({ figure, sentence }) => isTheValue(figure, sentence, other)));
  const candidates = spots.flatMap((spot) => {
    const { isElsewhere, isCalledSo, weight: inWords } = tiesOf(spot, owed.fact);
    const weight = inWords + likeness(spot, owed);
    const isClaimed = (other: Owed) => {
      const rival = tiesOf(spot, other.fact).weight + (untold.includes(other) ? likeness(spot, other) : 0);
      return spot.is === 'sibling' ? rival >= weight : rival > weight;
    };
    return spot.is === 'value' || isElsewhere || siblings.some(isClaimed) ? [] : { spot, weight, isCalledSo };
  });
  const [first, second] = candidates.sort((a, b) => b.weight - a.weight);
  // A plain winner spares reading every reply.
  if (first?.isCalledSo && first.weight > (second?.weight ?? -1) + INVENTED) return first.spot;
  const isInvented = ({ figure }: Spot) => !hearing.known().fieldsOf(figure);
  return maxBy(
    candidates.filter(({ spot, isCalledSo }) => isCalledSo || isInvented(spot)),
    ({ spot, weight }) => weight + INVENTED * Number(isInvented(spot)),
  )?.spot;
}

/** What an amount's size adds to its ties. Among those of a size, the words decide, and then which is nearest. */
function likeness({ is, figure }: Spot, { fact: { amount } }: Owed): number {
  if (amount === undefined || is !== 'other') return 0;
  const sums = [Number(figure.value), Math.abs(amount)].map((sum) => sum + SMALL_SUM);
  const ratio = Math.min(...sums) / Math.max(...sums);
  return ratio > 0.5 ? SIZE + ratio / 4 : 0;
}

const keyWordsOf = memoized((fact: Fact) =>
  whatOf(fact).words.filter((word) => /^\D{3}/.test(word) && !isSmall(word) && !GRAMMAR.routine.has(word)),
);

/** How the words around a figure tie it to a fact. */
function tiesOf(spot: Spot, fact: Fact) {
  const { sentence, peers } = spot;
  const own = marksOf(fact);
  const reach = reachOf(spot);
  const span = peers.length > 1 ? reach : sentence.whole;
  const { ids, things } = marksIn(sentence, span, [fact]);
  const subjects = sentence.cues('subjects', reach);
  const lead = sentence.layout === 'item' || sentence.lead?.text.endsWith(':') ? sentence.lead : undefined;
  const said = [...sentence.words.slice(span.from, span.to), ...(lead?.words ?? [])];
  const words = keyWordsOf(fact).filter((word) => said.includes(word));
  const hasRecord = shares(ids, own.ids);
  const hasName = shares(things.filter(isName), own.things);
  const hasSubject = subjects.some(({ term }) => term === own.subjects[0]);
  const isElsewhere = !hasRecord && ids.some((id) => isOtherId(id, own));
  return {
    isElsewhere,
    weight: isElsewhere ? 0 : RECORD * Number(hasRecord) + 2 * Number(hasName) + Number(hasSubject) + words.length,
    /** A figure of the bank's is mostly true of something, so it takes more to blame one. */
    isCalledSo: hasSubject || hasName || words.length > 1 || (hasRecord && subjects.length === 0),
  };
}
