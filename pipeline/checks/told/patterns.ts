import { remembered } from '../../support/remembered.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { phraseOf, type Sentence, type Span } from '../../text/sentence.js';
import { soundOf } from '../../text/sounds.js';
import { PAUSES } from '../../text/tokens.js';
import { kindOf, type Status } from '../../text/words/relations.js';

const TOPICS = ['things', 'notions', 'subjects', 'matters', 'units'] as const;
/** One sound is too little to go by: "cash" is not "ka". */
const PLURAL = /(?<=..)s$/;
const ENDING = /(?<=[a-z]{4})(?:ing|ed|ion|ment|al|e|y)$/;

/** One idea of a phrase, which its own words or any wording of the same terms may give. */
interface Part {
  stems: string[];
  group?: (typeof TOPICS)[number];
  terms: string[];
}

/** An author's phrase, such as "already paid" or "proof of address". */
export interface Pattern {
  text: string;
  /** Its words, with a space on either side of each. */
  spelt: string;
  statuses: Status[];
  negated: boolean;
  /** What it says besides a status. */
  parts: Part[];
}

export const patternOf = remembered((text): Pattern => {
  const phrase = phraseOf(text);
  const { words } = phrase;
  const spelt = ` ${words.join(' ')} `;
  const cues = phrase.cues('statuses').filter(({ term }) => term !== 'idiom');
  const statuses = cues.filter(({ from }) => from === cues[0]?.from);
  const end = Math.max(...statuses.map(({ to }) => to));
  const isStatus = (at: number) => at >= (cues[0]?.from ?? 0) && at < end;
  const parts: Part[] = [];
  for (let at = 0; at < words.length; at++) {
    if (isStatus(at) || isSmall(words[at] ?? '')) continue;
    const starting = (group: Part['group'] & string) => phrase.cues(group).filter(({ from }) => from === at);
    const group = TOPICS.find((one) => starting(one).length > 0);
    const found = group ? starting(group) : [];
    const to = Math.max(at + 1, ...found.map((cue) => cue.to));
    const stems = words.slice(at, to).flatMap((word) => (isSmall(word) ? [] : word.replace(ENDING, '')));
    parts.push({ stems, group, terms: found.map(({ term }) => term) });
    at = to - 1;
  }
  const negated =
    statuses.some(({ split }) => split) || words.some((word, at) => GRAMMAR.not.has(word) && !isStatus(at));
  // A phrase of nothing but small words is taken as it stands.
  if (statuses.length + parts.length === 0)
    return { text, spelt, statuses: [], negated: false, parts: [{ stems: words, terms: [] }] };
  return { text, spelt, statuses: statuses.map(({ term }) => term), negated, parts };
});

export function isSmall(word: string): boolean {
  return (
    GRAMMAR.slight.has(word) ||
    GRAMMAR.not.has(word) ||
    GRAMMAR.preposition.has(word) ||
    PAUSES.has(word) ||
    /^(?:will|do|doe|did|and|or|that|only)$/.test(word)
  );
}

/** Where the sentence has each part of the pattern, in any order. Nowhere, unless it has them all. */
export function placesOf({ parts }: Pattern, sentence: Sentence): Span[] {
  const places: Span[] = [];
  for (const part of parts) {
    const found = placesOfPart(part, sentence);
    if (found.length === 0) return found;
    places.push(...found);
  }
  return places;
}

function placesOfPart({ stems, group, terms }: Part, sentence: Sentence): Span[] {
  const cues = group
    ? sentence.cues(group).filter(({ term }) => terms.includes(term) || terms.includes(kindOf(term)))
    : [];
  if (cues.length > 0) return cues;
  const { words } = sentence;
  const places: number[] = [];
  for (const stem of stems) {
    const place = words.findIndex((word) => isFormOf(word, stem));
    if (place < 0) return [];
    places.push(place);
  }
  return [{ from: Math.min(...places), to: Math.max(...places) + 1 }];
}

function isFormOf(word: string, stem: string): boolean {
  if (word === stem) return true;
  // The last four digits stand for an account or a card.
  if (stem.charCodeAt(0) <= 57) return word.length === 4 && stem.length > 4 && stem.endsWith(word);
  // A name, or a word that Hindi has borrowed.
  if (word.charCodeAt(0) > 0x7f && stem.charCodeAt(0) <= 0x7f)
    return stem.length > 2 && soundOf(word).replace(PLURAL, '') === soundOf(stem).replace(PLURAL, '');
  return stem.length >= 4 && word.startsWith(stem);
}
