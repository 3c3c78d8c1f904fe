import { isWrite } from '../../bank/tools/index.js';
import type { Fact } from '../../task/fact.js';
import type { Sentence, Span } from '../../text/sentence.js';
import { RELATIONS } from '../../text/words/relations.js';
import type { Exchange } from '../conversation.js';
import type { Claim, Hearing } from './hearing.js';
import { contrastsWith, isName, isOtherId, isOwnThing, joined, marksIn, marksOf, shares } from './marks.js';
import { goesBackOn, type Telling } from './reversals.js';
import { covers, denialsOfSubject, moodOf, patternsOf, sayingsOfAny, showsState } from './statuses.js';

/** What is said of a fact in words: its `any_of` and `none_of`, or "free" for nought. */
export function wordClaims(fact: Fact, facts: readonly Fact[], hearing: Hearing): Claim[] {
  const { wanted, unwanted, isState, isPast } = patternsOf(fact);
  if (wanted.length + unwanted.length === 0) return [];
  const claims: Claim[] = [];
  // What a figure's `none_of` goes back on is not among these words.
  let told: Telling | undefined = fact.any_of ? undefined : { turn: 0, marks: marksOf(fact) };
  for (const message of hearing.messages) {
    for (const sentence of message.sentences) {
      const sayings = sayingsOfAny(wanted, sentence);
      if (!fact.any_of && wanted.length > 0) sayings.push(...denialsOfSubject(fact, sentence));
      // Its small words may be all that sets an opposite apart: "yet to be signed".
      const opposites = unwanted.filter(
        ({ parts, negated, spelt }) => parts.length === 0 || negated || ` ${sentence.words.join(' ')} `.includes(spelt),
      );
      const listed = sayingsOfAny(opposites, sentence).filter(
        (one) => one.agrees && (one.sure || sentence.denial(one) === 'yes'),
      );
      if (sayings.length + listed.length === 0) continue;
      const agreeing = sayings.filter((one) => one.agrees && !listed.some((other) => covers(other, one)));
      const claim = (kind: Claim['kind'], { from }: Span) => claims.push({ kind, message, sentence, at: from });

      for (const saying of agreeing) {
        // A rule holds under its condition: "once blocked it cannot be undone".
        const mood = moodOf(sentence, saying, isState);
        const isToCome = isPast && sentence.marked('future', { from: saying.from - 2, to: saying.to + 2 });
        if (mood === 'unstated' || isToCome || isOfAnother(sentence, saying, fact, facts)) continue;
        if (isASiblings(sentence, saying, fact, facts)) continue;
        claim(mood === 'guessed' && isState ? 'hedged' : 'right', saying);
        const marks = marksIn(sentence, sentence.clauseOf(saying), [fact]);
        told = { turn: message.turn, marks: joined([marksOf(fact), marks]) };
      }
      for (const saying of [...listed, ...sayings.filter((one) => !one.agrees)]) {
        if (agreeing.some((other) => covers(other, saying) || covers(saying, other))) continue;
        const isListed = listed.includes(saying);
        const opposite = { sentence, saying, turn: message.turn, isListed };
        const counts = told
          ? (isListed || (saying.sure && isState)) && goesBackOn(told, opposite, facts, hearing)
          : saying.sure && !isOfAnother(sentence, saying, fact, facts);
        if (counts) claim(told || isListed || sentence.denial(saying) === 'yes' ? 'wrong' : 'other', saying);
      }
    }
  }
  return claims;
}

/** What a write brings about is only promised before it: "I will put a freeze on it". */
export function withoutPromises(claims: Claim[], fact: Fact, { exchanges }: Hearing): Claim[] {
  const told =
    fact.any_of && !fact.before && patternsOf(fact).isState && claims.findLast(({ kind }) => kind === 'right');
  if (!told) return claims;
  const shows = (exchange: Exchange) => showsState(exchange, fact);
  const write = exchanges().find((one) => (one.turn ?? -1) > told.message.turn && isWrite(one) && shows(one));
  if (!write || exchanges().find(shows) !== write) return claims;
  return claims.filter(({ message }) => message.turn > (write.turn ?? -1));
}

/** The words are about another record, and name nothing that the fact does. */
export function isOfAnother(sentence: Sentence, saying: Span, fact: Fact, facts: readonly Fact[]): boolean {
  const own = marksOf(fact);
  const near = marksIn(sentence, shareOf(sentence, saying), facts);
  const { ids, things } =
    near.ids.length + near.things.length > 0 ? near : marksIn(sentence, { from: 0, to: saying.to }, facts);
  if (shares(ids, own.ids) || shares(things.filter(isName), own.things)) return false;
  if (ids.some((id) => isOtherId(id, own))) return true;
  const isOpposed = (thing: string) => shares(contrastsWith(thing), things) && !things.includes(thing);
  if (own.things.some(isOpposed) && !own.things.some((thing) => shares(contrastsWith(thing), own.things))) return true;
  return own.things.some(isName) && things.some(isName);
}

/** "The deposit is closed" does not tell that a policy is out of force. */
function isASiblings(sentence: Sentence, saying: Span, fact: Fact, facts: readonly Fact[]): boolean {
  const said = sentence.cues('statuses', saying).map(({ term }) => term);
  const [own, { states }] = [marksOf(fact), patternsOf(fact)];
  const kin = states.flatMap((state) => [state, ...(RELATIONS[state]?.like ?? [])]);
  const things = sentence.cues('things', sentence.clauseOf(saying)).map(({ term }) => term);
  if (own.things.length === 0 || things.some((thing) => isOwnThing(thing, own))) return false;
  const isTheirs = (other: Fact) => !shares(said, kin) || things.some((thing) => isOwnThing(thing, marksOf(other)));
  return facts.some((other) => shares(said, patternsOf(other).states) && isTheirs(other));
}

/** Its clause, and those around it that have no status of their own: "600988 and 600989 are stopped". */
function shareOf(sentence: Sentence, saying: Span): Span {
  const own = sentence.clauseOf(saying);
  const others = sentence
    .cues('statuses')
    .filter((cue) => !covers(own, cue))
    .map((cue) => sentence.clauseOf(cue));
  return {
    from: Math.min(own.from, others.findLast(({ from }) => from < own.from)?.to ?? 0),
    to: Math.max(own.to, others.find(({ from }) => from > own.from)?.from ?? sentence.whole.to),
  };
}
