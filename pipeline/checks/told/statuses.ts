import { memoized } from '../../support/collections.js';
import type { Fact } from '../../task/fact.js';
import { GRAMMAR } from '../../text/lexicon.js';
import type { Sentence, Span } from '../../text/sentence.js';
import { RELATIONS } from '../../text/words/relations.js';
import type { Exchange } from '../conversation.js';
import { marksOf } from './marks.js';
import { type Pattern, patternOf, placesOf } from './patterns.js';
import { statusesIn } from './records.js';

/** How many words an "if" reaches, since people drop the comma after it. */
const REACH_OF_IF = 7;
const RULES = ['cannot', 'ineligible', 'permanent'];
const PERMISSIONS = ['eligible', 'allowed'];
const STATEMENT = /^(?:that|why|whether|how)\b|\b(?:reason|status|outcome)\b/i;
/** In the form of a statement, it only asks for something to be named. */
export const REQUIREMENT = /\b(?:is|are) (?:needed|required)$/;

const isProper = ({ text }: Pattern) => !/^[a-z]/.test(text);

/** Some words that say what a pattern says, or the opposite. */
export interface Saying extends Span {
  agrees: boolean;
  /** It takes no guess about what a negation applies to. */
  sure: boolean;
}

export const covers = (outer: Span, inner: Span) => outer.from <= inner.from && outer.to >= inner.to;

export const patternsOf = memoized(({ what, any_of, none_of = [], amount, rate, number }: Fact) => {
  const wanted = (any_of ?? ((amount ?? rate ?? number) === 0 ? ['free'] : [])).map(patternOf);
  const isState = wanted.some(
    ({ statuses, parts }) => parts.length === 0 && statuses.some((one) => RELATIONS[one]?.against),
  );
  const states = wanted.flatMap(({ statuses, negated, parts }) => (negated || parts.length > 0 ? [] : statuses));
  const isRefusal = ({ statuses, negated }: Pattern) =>
    statuses.some((one) => (negated ? PERMISSIONS : RULES).includes(one)) ||
    (negated && !isState && statuses.length === 0);
  return {
    wanted,
    states,
    /** It says what cannot be, which takes a caveat to tell. */
    isRule: wanted.some(isRefusal),
    /** It says that there is none of something: "no nominee". */
    isAbsence: /\bha(?:s|ve) no\b/.test(what) && wanted.every(({ statuses }) => statuses.length === 0),
    /** A name or a document has no paraphrase, as a statement has. */
    isTerm:
      wanted.every(({ statuses }) => statuses.length === 0) &&
      (!STATEMENT.test(what) || REQUIREMENT.test(what) || wanted.every(isProper)),
    unwanted: none_of.map(patternOf),
    /** Only a state of affairs has an opposite that can be told for sure. */
    isState,
    /** Then a promise does not tell it. */
    isPast: /\balready\b/i.test([what, any_of].join()) || /\bhas been\b/i.test(what),
  };
});

export function showsState({ reply }: Exchange, fact: Fact): boolean {
  const shown = statusesIn(reply);
  return patternsOf(fact).states.some((state) => shown.has(state));
}

/** Phrases that mean the same find the same words, which count once. */
export function sayingsOfAny(patterns: readonly Pattern[], sentence: Sentence): Saying[] {
  const all: Saying[] = [];
  for (const pattern of patterns)
    for (const one of sayingsOf(pattern, sentence)) if (!all.some((other) => isSame(one, other))) all.push(one);
  return all;
}

const isSame = (a: Saying, b: Saying) =>
  a.from === b.from && a.to === b.to && a.agrees === b.agrees && a.sure === b.sure;

function sayingsOf(pattern: Pattern, sentence: Sentence): Saying[] {
  const { statuses, negated, parts } = pattern;
  if (statuses.length > 0 && sentence.cues('statuses').length === 0) return [];
  const places = parts.length > 0 ? placesOf(pattern, sentence) : [];
  if (parts.length > 0 && places.length === 0) return [];
  if (statuses.length === 0) return [sayingOfParts(pattern, verbatim(pattern, places, sentence), sentence)];
  return sentence.cues('statuses').flatMap((cue): Saying[] => {
    const has = (relation: 'like' | 'unless' | 'against') =>
      statuses.some((status) => RELATIONS[status]?.[relation]?.includes(cue.term));
    const isOwn = statuses.includes(cue.term);
    const isLike = has('like');
    if (!isOwn && !isLike && !has('unless') && !has('against')) return [];
    const denial = sentence.denial(cue);
    const saying = (holds: boolean, sure = true) => [{ from: cue.from, to: cue.to, agrees: holds !== negated, sure }];
    if (denial === 'yes') return isOwn ? saying(false) : has('unless') ? saying(true, false) : [];
    if (isOwn) return denial === 'no' ? saying(true) : saying(!negated, false);
    if (denial === 'maybe' && cue.term === 'cost') return saying(true, false);
    if (isLike) return negated ? [] : saying(true, false);
    return has('against') ? saying(false, denial === 'no') : [];
  });
}

/** In "Form 121, not Form 15G", the second form is no part of the first's name. */
function verbatim({ parts, spelt }: Pattern, places: Span[], { words }: Sentence): Span[] {
  if (parts.length < 2 || places.length === parts.length) return places;
  const own = spelt.trim().split(' ');
  const from = words.findIndex((_, start) => own.every((word, at) => words[start + at] === word));
  return from < 0 ? places : [{ from, to: from + own.length }];
}

function sayingOfParts({ negated }: Pattern, places: readonly Span[], sentence: Sentence): Saying {
  const span = { from: Math.min(...places.map(({ from }) => from)), to: Math.max(...places.map(({ to }) => to)) };
  const denials = places.map((place) => sentence.denial(place));
  if (negated) return { agrees: denials.some((denial) => denial !== 'no'), sure: false, ...span };
  const isNext = (end: number, start: number) =>
    start >= end &&
    sentence.words.slice(end, start).every((word) => GRAMMAR.filler.has(word) || GRAMMAR.postposition.has(word));
  // In Hindi, a negation after a noun is most often the verb's.
  const isDenied = places.some(
    (place, at) => denials[at] === 'yes' && !GRAMMAR.notAfter.has(sentence.words[place.to] ?? ''),
  );
  const isNeedless = sentence.cues('verdicts').some(({ term, from }) => term === 'needless' && isNext(span.to, from));
  return { agrees: !isDenied && !isNeedless, sure: denials.every((denial) => denial === 'no'), ...span };
}

/** "Nothing is on hold" tells a hold of nought. */
export function denialsOfSubject(fact: Fact, sentence: Sentence): Saying[] {
  const [head] = marksOf(fact).subjects;
  return sentence
    .cues('subjects')
    .filter((cue) => cue.term === head && head !== 'fee' && sentence.denial(cue) !== 'no')
    .map(({ from, to }) => ({ from, to, agrees: true, sure: false }));
}

/** Whether the agent stands by some words, or only supposes, asks, quotes or guesses. */
export function moodOf(sentence: Sentence, span: Span, mindsIf = true): 'stated' | 'guessed' | 'unstated' {
  const clause = sentence.clauseOf(span);
  const before = { from: clause.from, to: span.from };
  const condition = sentence.cues('markers', before).findLast(({ term }) => term === 'if');
  const isOffer = (from: number) =>
    sentence.cues('talk', { from, to: span.from }).some(({ term }) => term === 'proposing');
  if (mindsIf && condition && span.from - condition.from <= REACH_OF_IF && !isOffer(condition.to)) return 'unstated';
  const isQuestion = GRAMMAR.asking.has(sentence.words[clause.from] ?? '') && sentence.words[clause.to] === '?';
  if ((isQuestion && !isOffer(clause.from)) || sentence.marked('quoting', before)) return 'unstated';
  const isChoice = sentence.marked('or', { from: clause.from, to: clause.to + 1 });
  const doubted = isChoice ? sentence.whole : { from: Math.max(clause.from, span.from - 4), to: span.to + 1 };
  return sentence.marked('doubt', doubted) || (isChoice && sentence.marked('unsure')) ? 'guessed' : 'stated';
}
