import { RegexpTokenizer } from 'natural/lib/natural/tokenizers/regexp_tokenizer.js';

// natural's own patterns drop Devanagari or split it into characters. `#` and `@` are the masks.
const tokenizer = new RegexpTokenizer({ pattern: /[#@]|[\p{L}\p{M}\p{N}]+(?:[.,]\p{N}+)*/gu, gaps: false });

/** The words of a text in any script, in lower case and without punctuation. "Don't" is one word. */
export function wordsOf(text: string): string[] {
  return tokenizer.tokenize(plainForm(text).toLowerCase().replace(/['’]/g, '')) ?? [];
}

/** One spelling for texts that look the same, such as the two ways to encode a nukta. */
export function plainForm(text: string): string {
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}
