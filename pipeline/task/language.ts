import { remembered } from '../support/remembered.js';
import { sentencesOf } from './sentences.js';

/** The built-in ones. Seed data may add more. */
export const LANGUAGES = ['english', 'hinglish', 'hindi'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Everyday Hindi words in Latin letters that are not also English words. */
const HINGLISH_WORDS = new Set(
  `aap aapka aapke abhi apna apne apni aur bata batao bataiye bhej bhi chahiye dijiye gaya gaye gayi hai hain hoga hoon
  hua hui ka kab kaise kar karna karni karo karwana karwani ke ki kijiye kitna kitne kitni ko koi kuch kya liye maine mein
  mera mere meri mujhe nahi nahin paisa paise pehle raha rahi sakta sakte se tha thi toh wala wali yeh`.split(/\s+/),
);

/** A text may borrow this share of its words from another script, as a name or a greeting. */
const MOST_BORROWED = 0.25;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Devanagari}\p{sc=Common}]/u;

/** In lower case, and less ids and numbers. */
export function wordsIn(text: string): string[] {
  const words =
    text
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.filter((word) => !/\d/.test(word));
}

export function isInScript(letters: RegExp, text: string): boolean {
  const words = wordsIn(text);
  return words.filter((word) => letters.test(word)).length > words.length * MOST_BORROWED;
}

export function isInOtherScript(text: string): boolean {
  return OTHER_SCRIPT.test(text) && isInScript(OTHER_SCRIPT, text);
}

const latinWords = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** `isHinglish` decides for a text in Latin letters. */
function languageBy(isHinglish: () => boolean, text: string): Language | undefined {
  if (isInOtherScript(text)) return undefined;
  if (/\p{Script=Devanagari}/u.test(text)) return 'hindi';
  return isHinglish() ? 'hinglish' : 'english';
}

/** Undefined for a script that none of the built-in languages has. */
export const languageOf = remembered((text) =>
  languageBy(() => latinWords(text).filter((word) => HINGLISH_WORDS.has(word)).length >= 2, text),
);

/** Also knows `more` words, and takes a short sentence such as "Balance batao" for Hinglish. */
export function languageKnowing(more: ReadonlySet<string>, text: string): Language | undefined {
  const marked = (words: string[]) => words.filter((word) => HINGLISH_WORDS.has(word) || more.has(word)).length;
  const isShortAndMarked = (words: string[]) => words.length <= 4 && marked(words) > 0;
  return languageBy(() => {
    const inAll = marked(latinWords(text));
    return inAll >= 2 || (inAll > 0 && sentencesOf(text).map(latinWords).some(isShortAndMarked));
  }, text);
}
