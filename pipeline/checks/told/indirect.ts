import { TODAY } from '../../bank/clock.js';
import { memoized } from '../../support/collections.js';
import { addDays, daysBetween } from '../../support/dates.js';
import { longDate } from '../../support/spelling.js';
import type { Fact } from '../../task/fact.js';
import { plainId } from '../../text/figures.js';
import type { Sentence } from '../../text/sentence.js';
import { tokensOf } from '../../text/tokens.js';
import { DAY_SUFFIXES, NEAR_DAYS, ORDINALS, WEEKDAYS } from '../../text/words/calendar.js';
import { ENGLISH_NUMBERS, HINDI_NUMBERS, ONE_OF_A_UNIT, SCALES, UNITS } from '../../text/words/numbers.js';
import { whatOf } from './marks.js';
import type { Owed } from './owed.js';
import { placesOf } from './patterns.js';
import { covers, patternsOf, REQUIREMENT } from './statuses.js';
import { inUnit, unitNamed, unitOf } from './values.js';

type Test = (sentence: Sentence) => boolean;

const wordsOf = (text = '') => tokensOf(text).words;
const SLASHED = /(?<![\d/])(\d\d?)\/(\d\d?)(?:\/(\d{4}))?(?![\d/])/g;
const FULL_NAME = /^(\p{Lu}\p{Ll}+)(?: \p{Lu}\p{Ll}+)+$/u;
const SUFFIXES = wordsOf(DAY_SUFFIXES);
const folded = (entries: Iterable<[string, number]>) =>
  new Map([...entries].map(([word, value]) => [wordsOf(word)[0], value]));
const COUNT_WORDS = folded([
  ...ENGLISH_NUMBERS,
  ...HINDI_NUMBERS,
  ...ONE_OF_A_UNIT.map((word): [string, number] => [word, 1]),
]);
const ORDINAL_WORDS = folded(ORDINALS.map((word, at) => [word, at + 1]));
const SCALE_WORDS = folded(SCALES);
const RUPEES = [...UNITS].flatMap(([word, unit]) => (unit === 'amount' ? wordsOf(word) : []));

/** Ways to give a value that are too loose to hold against an agent, and that a right one may use. */
export function indirectly({ kind, fact, ids }: Owed): Test | undefined {
  if (kind !== 'id') return looselyOf(fact);
  return (sentence) => ids.some((id) => hasId(sentence, id, !fact.issued_by && !fact.any_of));
}

const looselyOf = memoized((fact: Fact): Test | undefined => {
  if (fact.date !== undefined) return asNearDay(fact.date);
  if (fact.amount !== undefined) return asScale(fact.amount);
  if (fact.number !== undefined) return asWord(fact.number, fact.unit);
  return fact.any_of && patternsOf(fact).isTerm ? (asFirstName(fact) ?? asKeyWord(fact)) : undefined;
});

/** "Your husband, Anil", but not another Anil. */
function asFirstName({ any_of = [] }: Fact): Test | undefined {
  const names = any_of.flatMap((phrase) => FULL_NAME.exec(phrase)?.[1] ?? []);
  if (names.length === 0) return undefined;
  const alone = new RegExp(`(?<!\\bnot )\\b(?:${names.join('|')})\\b(?! \\p{Lu})`, 'u');
  return ({ text }) => alone.test(text);
}

/** "The discharge slip", for a discharge summary: a word of the term that the question does not give away. */
function asKeyWord(fact: Fact): Test {
  const all = patternsOf(fact)
    .wanted.filter(({ text }) => /^[a-z ]+$/.test(text))
    .flatMap((pattern) => pattern.parts.map((part) => ({ ...pattern, parts: [part] })));
  // Any paper is like a summary, so that word alone tells no requirement.
  const keys = REQUIREMENT.test(fact.what)
    ? all.filter(({ parts }) => parts[0]?.terms[0] !== 'papers')
    : all.filter((key) => placesOf(key, whatOf(fact)).length === 0).slice(0, 1);
  const isSilent = (sentence: Sentence) => patternsOf(fact).wanted.every((one) => placesOf(one, sentence).length === 0);
  return (sentence) =>
    keys.some((key) => placesOf(key, sentence).some((place) => sentence.denial(place) === 'no')) && isSilent(sentence);
}

/** "Tomorrow", "on Saturday", "the 22nd", "in 5 days", "22/07", or the month first. */
function asNearDay(date: string): Test {
  const away = daysBetween(TODAY, date);
  const [year, month, day] = date.split('-').map(Number) as [number, number, number];
  const weekday = Math.abs(away) <= 7 ? WEEKDAYS[new Date(date).getUTCDay()] : '';
  const names = wordsOf(`${NEAR_DAYS.get(away) ?? ''} ${weekday}`);
  const isInDigits = ([, first, second, third]: RegExpMatchArray) =>
    third
      ? day > 12 && Number(first) === month && Number(second) === day && Number(third) === year
      : Number(first) === day && Number(second) === month;
  const inWords = asWord(away, 'days');
  const monthEnd = addDays(date, 1).endsWith('-01') && `end of ${longDate(date).split(' ')[1]}`;
  return (sentence) => {
    if (sentence.text.includes('/') && [...sentence.text.matchAll(SLASHED)].some(isInDigits)) return true;
    if (monthEnd && sentence.text.includes(monthEnd) && !/\d{4}/.test(sentence.text.replace(String(year), '')))
      return true;
    const { words, figures } = sentence;
    if (figures.some((figure) => figure.kind === 'date' && /\d/.test(figure.excerpt))) return false;
    const isDayOfMonth = (word: string, at: number) => word === String(day) && SUFFIXES.includes(words[at + 1] ?? '');
    return (
      words.some((word, at) => names.includes(word) || (Math.abs(away) < 31 && isDayOfMonth(word, at))) ||
      inWords(sentence) ||
      figures.some((figure) => {
        const unit = unitOf(figure, sentence);
        return unit !== undefined && inUnit(Number(figure.value), unit, 'days') === away;
      })
    );
  };
}

/** "Sau rupaye", with no count before it. */
function asScale(amount: number): Test | undefined {
  if (![...SCALE_WORDS.values()].includes(amount)) return undefined;
  return (sentence) =>
    sentence.words.some(
      (word, at, words) =>
        SCALE_WORDS.get(word) === amount &&
        RUPEES.includes(words[at + 1] ?? '') &&
        !sentence.figures.some((figure) => covers(sentence.spanOf(figure), { from: at, to: at + 1 })),
    );
}

/** A word that is a number only before its unit: "one day", "a week", "do kist". */
function asWord(number: number, unit?: string): Test {
  const wanted = unitNamed(unit);
  return (sentence) =>
    sentence.cues('units').some(({ term, from }) =>
      [sentence.words[from - 1], sentence.words[from - 2]].some((word = '', further) => {
        const counts = sentence.words[from] === 'birthday' ? ORDINAL_WORDS : COUNT_WORDS;
        const count = word === 'a' && (further || !wanted) ? undefined : counts.get(word);
        return count !== undefined && inUnit(count, term, wanted ?? term) === number;
      }),
    );
}

/** In any spacing, by its digits alone or, for a record that the customer has, by how it ends. */
function hasId(sentence: Sentence, id: string, mayBeMasked: boolean): boolean {
  const digits = /\d*$/.exec(id)?.[0] ?? '';
  if (digits !== '' && !sentence.text.includes(digits.slice(-2))) return false;
  const [words, plain] = [sentence.text.toUpperCase().match(/[A-Z\d]+/g) ?? [], plainId(id)];
  const spellings = digits.length >= 6 ? [plain, digits] : [plain];
  const startsAt = (spelling: string, at: number): boolean => {
    const word = words[at];
    return (
      word !== undefined &&
      (spelling === word || (spelling.startsWith(word) && startsAt(spelling.slice(word.length), at + 1)))
    );
  };
  if (spellings.some((spelling) => words.some((_, at) => startsAt(spelling, at)))) return true;
  return mayBeMasked && digits.length > 4 && sentence.marked('ending') && sentence.words.includes(digits.slice(-4));
}
