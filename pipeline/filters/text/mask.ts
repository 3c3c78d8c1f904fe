import { remembered } from '../../support/remembered.js';
import type { Script } from '../../task/task.js';
import { wordsOf } from './words.js';

// One character each, so that a mask adds next to nothing to the likeness of two texts.
const FIGURE = '#';
const NAME = '@';

const setOf = (words: string) => new Set(wordsOf(words));

const NUMBER_WORDS = setOf(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand lakh lakhs lac lacs
  crore crores hazaar hazar dedh dhai teen chaar paanch das bees pachaas सौ हज़ार हजार लाख करोड़ डेढ़ ढाई तीन चार पाँच पांच दस`);

/** Part of an amount or a date when next to a figure, and ordinary words elsewhere. */
const BESIDE_FIGURES = setOf(`one ek do एक दो rs inr rupee rupees rupaye rupay रुपये रुपए january february march april may
  june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec`);

/** Often capitalised, yet nobody's name. */
const COMMON_WORDS = setOf(`i im ive id ill a an and for in my of the to account autopay balance bank book card
  cheque credit current debit deposit deposits fixed form home insurance loan mandate personal please policy recurring
  request savings statement urgent`);

const ID =
  /(?<![\p{L}\p{N}_.+-])(?:[\p{L}\p{N}_.+-]+@[\p{L}\p{N}.-]+|[\p{L}_-]*\p{N}(?:[\p{L}\p{N}_]|[-/:.,](?=\p{N})|-(?=\p{Lu}))*)/gu;
const MARK_OF_ID = /[@\p{N}]/u;
/** Shorter words in capitals are terms such as FD and NEFT. It looks back over spaces only from a capital. */
const CAPITALISED_WITHIN_SENTENCE =
  /(?=\p{Lu})(?<=(?:[\p{L}\p{M}\p{N},]|\b(?:Mrs?|Ms|Dr)\.) +[("“]?)(?:\p{Lu}\p{Ll}+|\p{Lu}{5,})(?!\p{L})/gu;

/** The words that a text marks as names by a capital in mid-sentence. */
function namesIn(text: string): string[] {
  // Where every word has a capital, capitals say nothing.
  if (!/(?:^|\s)[\p{Ll}\p{Lo}]/u.test(text)) return [];
  return distinctiveIn(text.match(CAPITALISED_WITHIN_SENTENCE) ?? []);
}

/** The people, places and brands that a script speaks of, which its opening may start with. */
export function namesKnownTo({ persona, facts }: Script): string[] {
  return namesIn([persona, ...facts].join('\n'));
}

/** Remembered, because an opening is masked for the drafter and for each of the set filters. */
const readForMasking = remembered((text) => ({
  ownNames: namesIn(text),
  words: wordsOf(MARK_OF_ID.test(text) ? text.replace(ID, ` ${FIGURE} `) : text).map((word) =>
    NUMBER_WORDS.has(word) ? FIGURE : word,
  ),
}));

/** The words of a text, with one mask for each id, number, amount or date, and another for each name. */
export function maskedWords(text: string, names: readonly string[]): string[] {
  const { ownNames, words: plain } = readForMasking(text);
  const nameWords = new Set([...distinctiveIn(names), ...ownNames]);
  return plain
    .map((word, at, words) => {
      if (BESIDE_FIGURES.has(word) && (words[at - 1] === FIGURE || words[at + 1] === FIGURE)) return FIGURE;
      return nameWords.has(word) || (word.endsWith('s') && nameWords.has(word.slice(0, -1))) ? NAME : word;
    })
    .filter((word, at, words) => word !== words[at - 1] || (word !== FIGURE && word !== NAME));
}

function distinctiveIn(names: readonly string[]): string[] {
  return names.length === 0 ? [] : wordsOf(names.join(' ')).filter((word) => !COMMON_WORDS.has(word));
}
