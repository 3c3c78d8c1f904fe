import { folded, PAUSES, tokensOf } from './tokens.js';
import { ENGLISH, type Group, type Term, type Wordings } from './words/english.js';
import { HINDI } from './words/hindi.js';
import { HINGLISH } from './words/hinglish.js';

export type { Group, Term };

const LANGUAGES: readonly Wordings[] = [ENGLISH, HINGLISH, HINDI];
const GAP = 4;

function wordingsOf(group: Group): [term: string, wording: string][] {
  return LANGUAGES.flatMap((language) => Object.entries(language[group] ?? {})).flatMap(([term, wordings]) =>
    wordings.split(',').flatMap((wording): [string, string][] => (wording.trim() ? [[term, wording.trim()]] : [])),
  );
}

const SMALL_WORDS = wordingsOf('grammar');
const smallWords = (...terms: Term<'grammar'>[]) =>
  new Set(SMALL_WORDS.filter(([term]) => terms.some((one) => one === term)).map(([, word]) => folded(word)));

export const GRAMMAR = {
  not: smallWords('notBefore', 'notAfter'),
  notBefore: smallWords('notBefore'),
  notAfter: smallWords('notAfter'),
  none: smallWords('none'),
  each: smallWords('each'),
  generalising: smallWords('generalising'),
  pointing: smallWords('pointing'),
  filler: smallWords('filler'),
  slight: smallWords('filler', 'linking'),
  preposition: smallWords('preposition'),
  postposition: smallWords('postposition'),
  joining: smallWords('joining'),
  asking: smallWords('asking'),
  approving: smallWords('approving'),
  routine: smallWords('routine'),
};

/** What a word does when it stands inside a wording. */
const ROLES = new Map([
  ...[...GRAMMAR.filler].map((word) => [word, 'filler'] as const),
  ...[...GRAMMAR.not].map((word) => [word, 'negation'] as const),
  ...[...PAUSES].map((word) => [word, 'pause'] as const),
]);

/** A term, as some run of words has it. `to` is the first word after it. */
export interface Cue<T extends string = string> {
  term: T;
  from: number;
  to: number;
  /** A negation stands inside the wording, as in "block nahi hai". */
  split: boolean;
  /** No other words stand in a gap of the wording. */
  solid: boolean;
}

interface Wording {
  term: string;
  rest: { options: Set<string>; gap: number }[];
}

/** For each group that has been asked for, its wordings by their first word. */
const indexes = new Map<Group, Map<string, Wording[]>>();

function indexed(group: Group): Map<string, Wording[]> {
  const index = new Map<string, Wording[]>();
  indexes.set(group, index);
  for (const [term, wording] of wordingsOf(group)) {
    const [first, ...rest] = [...wording.matchAll(/((?:_\s+)*)([^\s_]+)/g)].map(([, gaps = '', options = '']) => ({
      options: new Set(options.split('/').map(folded)),
      gap: GAP * (gaps.split('_').length - 1),
    }));
    for (const word of first?.options ?? []) index.set(word, [...(index.get(word) ?? []), { term, rest }]);
  }
  return index;
}

/** The terms of a group that these words have, in order. */
export function cuesIn<G extends Group>(words: readonly string[], group: G): Cue<Term<G>>[] {
  const index = indexes.get(group) ?? indexed(group);
  const cues: Cue<Term<G>>[] = [];
  let reached = 0;
  for (let from = 0; from < words.length; from++) {
    const wordings = index.get(words[from] as string);
    if (!wordings) continue;
    const first = cues.length;
    let hidden = reached;
    for (const wording of wordings) {
      const cue = cueAt(words, from, wording);
      if (!cue || cue.to <= reached) continue;
      cues.push(cue as Cue as Cue<Term<G>>);
      // What fills a gap is no part of the wording, so only a solid one hides others.
      if (cue.solid) hidden = Math.max(hidden, cue.to);
    }
    if (cues.length > first + 1) cues.push(...cues.splice(first).filter(({ to }) => to >= hidden));
    reached = hidden;
  }
  return cues;
}

function cueAt(words: readonly string[], from: number, { term, rest }: Wording) {
  let to = from + 1;
  let split = false;
  let solid = true;
  for (const { options, gap } of rest) {
    for (let room = gap; !options.has(words[to] ?? ''); to++) {
      const word = words[to];
      const role = word === undefined ? 'pause' : ROLES.get(word);
      if (role === 'pause') return undefined;
      if (role === 'negation') split = true;
      else if (role === 'filler') continue;
      else if (room-- > 0) solid = false;
      else return undefined;
    }
    to++;
  }
  return { term, from, to, split, solid };
}

export function termsIn<G extends Group>(text: string, group: G): Set<Term<G>> {
  return new Set(cuesIn(tokensOf(text.replaceAll('’', "'")).words, group).map(({ term }) => term));
}
