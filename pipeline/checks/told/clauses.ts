import type { Fact } from '../../task/fact.js';
import { GRAMMAR, type Term } from '../../text/lexicon.js';
import type { Sentence, Span } from '../../text/sentence.js';
import { PAUSES, tokensOf } from '../../text/tokens.js';
import type { Message } from './hearing.js';
import { isSmall } from './patterns.js';
import { moodOf, patternsOf } from './statuses.js';
import type { Topic } from './topic.js';
import { isOfAnother } from './word-claims.js';

/** In mid-sentence, or the letters of an id. */
const NAME = /(?<=[\p{L}\p{M}\d,] )(?:[A-Z][a-z]+|[A-Z]{2,4}\b)|[A-Z]+(?=-?\d)/gu;

/** With more words before it, a colon ends a clause. */
const LONGEST_LABEL = 3;

/** Something that the agent states on a fact's topic. */
export interface Clause extends Span {
  message: Message;
  sentence: Sentence;
  /** It names the topic, and does not just follow on. */
  isNamed: boolean;
}

/** A clause that names nothing is on the topic of the one before it. */
export function clausesOn(topic: Topic, message: Message, fact: Fact, facts: readonly Fact[]): Clause[] {
  const clauses: Clause[] = [];
  const opens = topic.opens(message);
  let isOn = opens;
  for (const sentence of message.sentences) {
    isOn ||= opens;
    const colon = sentence.wordAt(sentence.text.indexOf(': '));
    for (let from = 0; from < sentence.words.length; from++) {
      if (PAUSES.has(sentence.words[from] ?? '')) continue;
      const { to } = sentence.clauseOf({ from, to: from + 1 });
      const span = { from, to: colon > from + LONGEST_LABEL ? Math.min(to, colon) : to };
      const isNamed = topic.isNamedIn(sentence, span);
      if (isOfAnother(sentence, span, fact, facts) || topic.isElsewhereIn(sentence, span)) isOn = false;
      else isOn = isNamed || (isOn && !topic.isLeftIn(sentence, span, facts));
      const mood = moodOf(sentence, span, false);
      // A rule may be a choice: "either keep it or close it".
      const isMeant = mood === 'stated' || (mood === 'guessed' && patternsOf(fact).isRule);
      if (isOn && isMeant) clauses.push({ message, sentence, isNamed, ...span });
      from = span.to - 1;
    }
  }
  return clauses;
}

/** Its words besides courtesy, grammar, names, figures and the `known` ones. */
export function newsIn({ sentence, from, to, isNamed }: Clause, known: readonly Span[] = []): string[] {
  const names = tokensOf(sentence.text.match(NAME)?.join(' ') ?? '').words;
  const spans = [...sentence.cues('things'), ...known];
  const isKnown = (at: number) => spans.some((span) => span.from <= at && at < span.to);
  const isPlain = (word: string) =>
    isSmall(word) ||
    (!isNamed && GRAMMAR.approving.has(word)) ||
    [GRAMMAR.routine, GRAMMAR.joining, GRAMMAR.postposition].some((words) => words.has(word));
  return sentence.words
    .slice(from, to)
    .filter((word, at) => !isPlain(word) && !/\d/.test(word) && !names.includes(word) && !isKnown(from + at));
}

export function hasTone(sentence: Sentence, tone: Term<'tones'>, span?: Span): boolean {
  return sentence.cues('tones', span).some(({ term }) => term === tone);
}

export function isNegated(sentence: Sentence, { from, to }: Span = sentence.whole): boolean {
  const isIdiom = (at: number) => sentence.marked('idiom', { from: at, to: at + 1 });
  return sentence.words.slice(from, to).some((word, at) => GRAMMAR.not.has(word) && !isIdiom(from + at));
}

export const hasCaveat = (sentence: Sentence) => hasTone(sentence, 'caveat') || isNegated(sentence);

export function isOffer(clause: Clause): boolean {
  const { sentence } = clause;
  return sentence
    .cues('talk', clause)
    .some(({ term, from }) => term === 'proposing' && !GRAMMAR.approving.has(sentence.words[from] ?? ''));
}
