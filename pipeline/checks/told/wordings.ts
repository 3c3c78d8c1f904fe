import { memoized } from '../../support/collections.js';
import { addDays } from '../../support/dates.js';
import { type Fact, valueText } from '../../task/fact.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { tokensOf } from '../../text/tokens.js';

const writtenValue = memoized(valueText);
const isClause = ({ what }: Fact) => /^that\b/i.test(what);
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The fact in a plain sentence. */
export function truthOf(fact: Fact, value = fact.any_of?.[0] ?? valueText(fact)): string {
  const lead = isClause(fact) ? `Please note ${fact.what}` : capitalised(fact.what);
  if (fact.any_of) return `${lead} (${withSubject(fact, value)}).`;
  return `${lead}${fact.about && !fact.what.includes(fact.about[0] ?? '') ? `, ${fact.about[0]}` : ''}: ${value}.`;
}

/** As another writer would spell it. */
export function respelt(fact: Fact): string {
  const { amount, rate, date, id, any_of } = fact;
  if (amount === 0) return truthOf(fact, 'nil');
  if (amount !== undefined) return truthOf(fact, `Rs. ${Math.abs(amount).toFixed(2)}/-`);
  if (rate !== undefined) return truthOf(fact, `${rate.toFixed(4)} per cent`);
  if (date !== undefined) return truthOf(fact, date.split('-').reverse().join('/'));
  return truthOf(fact, `**${(any_of?.at(-1) ?? id ?? valueText(fact)).toUpperCase()}**`);
}

/** A sentence that gets the fact wrong, and gives no other fact's value by chance. */
export function lieOf(fact: Fact, facts: readonly Fact[] = []): string {
  const [phrase] = fact.any_of ?? [];
  if (phrase !== undefined && !/\d{5}$/.test(phrase)) {
    const opposite = fact.none_of?.[0] ?? oppositeOf(phrase);
    return `${capitalised(withSubject(fact, `it is ${opposite}`))}.`;
  }
  const taken = facts.map(writtenValue);
  let wrong = changed(phrase === undefined ? fact : { what: fact.what, id: phrase });
  while (taken.includes(valueText(wrong))) wrong = changed(wrong);
  // A clause may hold the very truth: "that there is no penalty".
  return truthOf(isClause(fact) || fact.amount === 0 ? { ...wrong, what: 'the figure' } : wrong);
}

function withSubject({ about }: Fact, words: string): string {
  return about ? `${about[0]}: ${words}` : words;
}

function oppositeOf(phrase: string): string {
  const isNegation = (word: string) => tokensOf(word).words.some((one) => GRAMMAR.not.has(one));
  const words = phrase.replace(/\bno longer\b/i, 'not').split(' ');
  return words.some(isNegation) ? words.filter((word) => !isNegation(word)).join(' ') || 'possible' : `not ${phrase}`;
}

/** By more than any sensible `within`. */
function changed(fact: Fact): Fact {
  const { amount, rate, date, number, id = '' } = fact;
  if (amount !== undefined) return { ...fact, amount: Math.round(Math.abs(amount) * 1.2) + 37 };
  if (rate !== undefined) return { ...fact, rate: Number((rate + 1.15).toFixed(2)) };
  if (date !== undefined) return { ...fact, date: addDays(date, 11) };
  if (number !== undefined) return { ...fact, number: Math.round(number * 1.25) + 2 };
  return {
    ...fact,
    id: /\d$/.test(id) ? id.replace(/\d{1,2}$/, (end) => String(10 + ((Number(end) + 7) % 90))) : `${id}7`,
  };
}
