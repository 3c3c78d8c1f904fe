import { memoized } from '../../support/collections.js';
import type { Fact } from '../../task/fact.js';
import type { Figure } from '../../text/figures.js';
import { phraseOf, type Sentence, type Span } from '../../text/sentence.js';
import { CONTRASTS, kindOf } from '../../text/words/relations.js';
import type { Spot } from './figure-claims.js';
import { prefixOf } from './owed.js';
import { type Pattern, patternOf, placesOf } from './patterns.js';

/** What some words say a figure or a status is of. */
export interface Marks {
  /** In the order written. */
  subjects: string[];
  /** Terms of the lexicon, and phrases of some fact's `about`. */
  things: string[];
  ids: string[];
}

const CHEQUE_NUMBER = /^\d{6}$/;

/** The first word of a name, as of the payee in "the mandate for Khelvan Sports TV". */
const NAME = /(?<=\b(?:for|to|from|at) )[A-Z][a-z]{3,}/g;

export const whatOf = memoized(({ what }: Fact) => phraseOf(what));

const aboutOf = memoized((fact: Fact): Pattern[] => (fact.about ?? fact.what.match(NAME) ?? []).map(patternOf));

/** A mark that comes from a fact, and not from the lexicon. */
export const isName = (thing: string) => thing.startsWith('"');

/** `facts` lend the phrases that tell them apart. */
export function marksIn(sentence: Sentence, span: Span, facts: readonly Fact[]): Marks {
  const isInside = ({ from, to }: Span) => from < span.to && to > span.from;
  const marks: Marks = { subjects: [], things: [], ids: [] };
  for (const { term } of sentence.cues('subjects', span)) marks.subjects.push(term);
  for (const { term } of sentence.cues('things', span)) marks.things.push(term);
  for (const fact of facts)
    for (const pattern of aboutOf(fact))
      if (placesOf(pattern, sentence).some(isInside)) marks.things.push(`"${pattern.text}"`);
  for (const figure of /\d{4}/.test(sentence.text) ? sentence.figures : [])
    if (isId(figure) && isInside(sentence.spanOf(figure))) marks.ids.push(String(figure.value));
  return marks;
}

function isId({ kind, excerpt }: Figure): boolean {
  return kind === 'id' || (kind === 'number' && CHEQUE_NUMBER.test(excerpt));
}

/** What the fact's own words say that it is of. */
export const marksOf = memoized((fact: Fact): Marks => {
  const phrases = [whatOf(fact), ...(fact.about ?? []).map(phraseOf)];
  return joined(phrases.map((phrase) => marksIn(phrase, phrase.whole, [fact])));
});

export function joined(all: readonly Marks[]): Marks {
  const marks: Marks = { subjects: [], things: [], ids: [] };
  for (const { subjects, things, ids } of all) {
    marks.subjects.push(...subjects);
    marks.things.push(...things);
    marks.ids.push(...ids);
  }
  return marks;
}

export const shares = (a: readonly string[], b: readonly string[]) => a.some((one) => b.includes(one));

export function isOwnThing(thing: string, own: Marks): boolean {
  const isKin = own.things.some((one) => kindOf(one) === thing || kindOf(thing) === one);
  return own.things.includes(thing) || (isKin && !shares(contrastsWith(thing), own.things));
}

export function contrastsWith(thing: string): string[] {
  return CONTRASTS.find((list) => list.some((one) => one === thing))?.filter((one) => one !== thing) ?? [];
}

/** Another record of a kind that `own` has. */
export function isOtherId(id: string, own: Marks): boolean {
  return /\d$/.test(id) && !own.ids.includes(id) && own.ids.some((one) => prefixOf(one) === prefixOf(id));
}

/** The words that belong to a figure: its clause, as far as its neighbours of the same kind. */
export function reachOf({ sentence, figure, peers }: Spot): Span {
  const clause = sentence.clauseOf(sentence.spanOf(figure));
  if (peers.length === 1) return clause;
  const at = peers.indexOf(figure);
  const [before, after] = [peers[at - 1], peers[at + 1]].map((peer) => peer && sentence.spanOf(peer));
  return { from: Math.max(clause.from, before?.to ?? 0), to: Math.min(clause.to, after?.from ?? clause.to) };
}

export const subjectsOfField = (field: string): string[] =>
  phraseOf(field)
    .cues('subjects')
    .map(({ term }) => term);
