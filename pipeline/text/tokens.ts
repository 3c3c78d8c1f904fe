import { inLowerCase } from './quantities.js';

const TOKEN = /\d+(?:[.,]\d+)*|[a-z]+(?:'[a-z]+)?|[\u0900-\u0963]+|[,;()—?%]/g;
const FOLDED = /aa|ee|oo|[\u0901\u093c\u0958-\u095f]/;
/** After "no", where that is short for "number". */
const NUMBERED = /^(?:\. ?[a-z-]*\d|:? [a-z-]*\d{5})/;
const CONTRACTIONS: Record<string, string> = {
  t: 'not',
  ve: 'have',
  ll: 'will',
  re: 'are',
  d: 'would',
  m: 'am',
  s: 'is',
};
const IRREGULAR: Record<string, string> = { "can't": 'can', "won't": 'will', "shan't": 'shall' };

export interface Tokens {
  /** Each in one spelling, with the marks that end a clause among them. */
  words: string[];
  /** Where each starts in the text. */
  starts: number[];
}

export function tokensOf(text: string): Tokens {
  const words: string[] = [];
  const starts: number[] = [];
  const lower = inLowerCase(text);
  const isContracted = lower.includes("'");
  const isFolded = FOLDED.test(lower);
  for (let match = TOKEN.exec(lower); match; match = TOKEN.exec(lower)) {
    const word = match[0] === 'no' && NUMBERED.test(lower.slice(TOKEN.lastIndex)) ? 'number' : match[0];
    if (word === 'cannot' || (isContracted && word.includes("'"))) words.push(...expanded(word).map(folded));
    else words.push(isFolded ? folded(word) : singular(word));
    while (starts.length < words.length) starts.push(match.index);
  }
  return { words, starts };
}

function expanded(word: string): string[] {
  if (word === 'cannot') return ['can', 'not'];
  const [stem = '', ending = ''] = word.split("'");
  return [IRREGULAR[word] ?? (ending === 't' ? stem.slice(0, -1) : stem), CONTRACTIONS[ending] ?? ending];
}

function singular(word: string): string {
  const isPlural = word.length > 3 && word[word.length - 1] === 's' && word[word.length - 2] !== 's' && word !== 'this';
  return isPlural ? word.slice(0, -1) : word;
}

/** Drops what varies when Hindi is spelt in either script. */
export function folded(word: string): string {
  const single = singular(word);
  if (!FOLDED.test(single)) return single;
  const plain = single.normalize('NFD').replaceAll('\u093c', '').replaceAll('\u0901', '\u0902');
  return plain.replaceAll('aa', 'a').replaceAll('ee', 'i').replaceAll('oo', 'u');
}

export const PAUSES = new Set([',', ';', '(', ')', '—', '?']);
