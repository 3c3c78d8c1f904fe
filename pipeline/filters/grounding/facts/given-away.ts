import type { Fact } from '../../../task/fact.js';
import type { Script } from '../../../task/task.js';
import { endOf, type Mention } from '../../../text/mentions.js';
import { anyOf, hasPhrase, type Objection, type Reading, type Sentence } from '../reading.js';
import { labelOf, shareAWord, subjectsNamedIn, TOPICS, topicsNamedIn } from './topics.js';

/** The customer asks, wishes or supposes, and so does not know. */
const DOUBT =
  anyOf(String.raw`if\b whether unless ask find_out check see\b want wish hope think believ sure\b fear worr wonder
  suspect may\b might perhaps probably not\b no\b never \w+n't until once so_that told said says? suppos assum should other`);
const ROUND = 100;

/** Facts that the customer knows already, so that an agent could tell them without looking. */
export function givenAway(
  facts: readonly Fact[],
  { text, sentences }: Reading,
  { persona, unknown }: Script,
): Objection[] {
  const isStatement = ({ part, text }: Sentence) => part !== 'steps' && !unknown.some((line) => line.includes(text));
  const wordsGiving = (fact: Fact, sentence: Sentence) =>
    fact.any_of
      ? isStatement(sentence)
        ? phraseIn(sentence, fact)
        : undefined
      : sentence.mentions.find((one) => gives(one, sentence, fact))?.excerpt;
  const script = text.toLowerCase();
  return facts.flatMap((fact) => {
    if (fact.any_of?.every((phrase) => !script.includes(phrase.toLowerCase()))) return [];
    const giving = sentences.find((one) => wordsGiving(fact, one) !== undefined && !persona.includes(one.text));
    const excerpt = giving && wordsGiving(fact, giving);
    if (excerpt === undefined) return [];
    const message = `The task owes "${fact.what}", but its script already says "${excerpt}": take that out of the script, or owe something that the customer does not know.`;
    return [{ code: 'fact-given-away', message, excerpt }];
  });
}

function gives(mention: Mention, { text }: Sentence, fact: Fact): boolean {
  const { amount, rate, date, number, id, unit } = fact;
  if (mention.kind === 'id')
    return mention.value === id?.toUpperCase() && !/\b(?:which|right|correct)\b/i.test(fact.what);
  if (mention.kind === 'date') {
    const isDay = mention.value === mention.until && /\d/.test(mention.excerpt);
    return isDay && (mention.yearless ? mention.value.slice(4) === date?.slice(4) : mention.value === date);
  }
  if (mention.kind === 'percent') return mention.value === rate;
  // A small count is in many scripts by chance, so it must count the same thing.
  if (mention.value === number) {
    const counted = text.slice(mention.at, endOf(mention)) + (/^\W*\w+/.exec(text.slice(endOf(mention)))?.[0] ?? '');
    return mention.kind !== 'amount' && shareAWord(unit ?? fact.what, counted) && isOnTopic(fact, text);
  }
  if (!amount || Math.abs(mention.value - amount) >= 1) return false;
  const isRound = amount % ROUND === 0;
  return mention.kind === 'amount'
    ? !isRound || isOnTopic(fact, text)
    : mention.kind === 'number' && amount > ROUND * 30;
}

/** A deposit of 5 lakh does not give away that 5 lakh is insured. */
function isOnTopic(fact: Fact, text: string): boolean {
  const topics = topicsNamedIn(labelOf(fact)).filter((topic) => topic !== TOPICS.principal && topic !== TOPICS.entries);
  return topics.length === 0 || topics.some(({ names }) => names.test(text));
}

/** The phrase, where the sentence states it of the fact's subject. */
function phraseIn({ text }: Sentence, fact: Fact): string | undefined {
  if (text.includes('?') || DOUBT.test(text)) return undefined;
  if (subjectsNamedIn(fact.what).some(({ names }) => !names.test(text))) return undefined;
  const lower = text.toLowerCase();
  const phrase = fact.any_of?.find((one) => {
    if (/^\p{Lu}|\d{5}/u.test(one)) return hasPhrase(text, one) && isOnTopic(fact, text);
    const said = one.toLowerCase();
    const ways = /^(?:is|was|has|already) /.test(said) ? [''] : ['is ', 'has ', 'has been ', 'already '];
    return ways.some((verb) => hasPhrase(lower, verb + said)) && shareAWord(fact.what.replace(one, ''), text);
  });
  if (phrase === undefined) return undefined;
  const at = lower.indexOf(phrase.toLowerCase());
  return text.slice(at, at + phrase.length);
}
