import { escapeRegExp } from 'es-toolkit/string';
import { z } from 'zod';
import { memoized } from '../support/collections.js';
import { remembered } from '../support/remembered.js';
import { passesFor } from '../task/hinglish.js';
import { type Language, languageKnowing, languageOf } from '../task/language.js';
import type { Script } from '../task/task.js';
import { type AddedLanguage, addedLanguageOf, byBuiltInLanguage } from './languages.js';

const someTexts = z.array(z.string()).min(1);

const mannerSchema = z.strictObject({
  text: z.string(),
  when: z.string().optional(),
  /** The longest opening that such a person types. They add no remark to it. */
  most_words: z.int().positive().optional(),
  /** Words of a script that rule the manner out, or their beginnings. */
  never_with: z.array(z.string().min(1)).optional(),
});
export type Manner = z.infer<typeof mannerSchema>;

const languageSchema = z.strictObject({
  when: z.string().optional(),
  note: z.string(),
  greetings: someTexts,
  /** A plain list follows any opening. */
  remarks: z.union([someTexts, z.strictObject({ after_asking: someTexts, after_telling: someTexts })]),
});

export const personasSchema = z.strictObject({
  /** From version 2 on, a draft is rejected if its persona contradicts it. */
  version: z.literal([1, 2]),
  identity: z.string(),
  manners: z.array(mannerSchema).min(1),
  ending: z.string(),
  /** Words that mark an opening as Hinglish, besides the commonest. */
  hinglish_words: z.string().optional(),
  languages: byBuiltInLanguage(languageSchema),
});
export type Personas = z.infer<typeof personasSchema>;

/** The languages of some seed data: the built-in ones, which `personas.yaml` gives a voice, and the added ones. */
export interface Spoken {
  personas: Personas;
  languages: readonly AddedLanguage[];
}

/** Undefined for a script that no language claims. */
export function languageIn({ personas, languages }: Spoken, opening: string): string | undefined {
  return addedLanguageOf(opening, languages)?.id ?? builtInLanguageBy(personas)(opening);
}

const builtInLanguageBy = memoized(({ hinglish_words }: Personas) => {
  const more = hinglish_words === undefined ? undefined : new Set(hinglish_words.split(/\s+/));
  return more ? remembered((opening) => languageKnowing(more, opening)) : languageOf;
});

/** Whether a text may be taken for that language, which some texts may for two. */
export function isWrittenIn(language: string, text: string, languages: readonly AddedLanguage[]): boolean {
  const added = addedLanguageOf(text, languages);
  return added ? added.id === language : passesFor(language, text);
}

export type Speech = z.infer<typeof languageSchema>;

/** `language` is one of those that the seed data has. */
export function speechOf({ personas, languages }: Spoken, language: string): Speech {
  return languages.find(({ id }) => id === language) ?? personas.languages[language as Language];
}

/** What the customer says and does, less what every script ends with. */
export type Conduct = Pick<Script, 'reason' | 'opening' | 'steps'>;

/** Remembered, because it is held against every manner. */
const lengthAndText = memoized(({ reason, opening, steps }: Conduct) => ({
  length: opening?.split(' ').length ?? 0,
  text: ` ${[reason, opening, ...steps].join(' ').toLowerCase()}`,
}));

/** One search, which spares most scripts a search for each word. */
const anyBarredBy = memoized(
  ({ never_with = [] }: Manner) =>
    new RegExp(` (?:${never_with.map((one) => escapeRegExp(one.toLowerCase())).join('|')})`),
);

/** Why someone of this manner would not act so, if they would not. */
export function clashOf(manner: Manner, conduct: Conduct): string | undefined {
  const { most_words, never_with } = manner;
  const { length, text } = lengthAndText(conduct);
  if (most_words && length > most_words) return `an opening of ${length} words`;
  if (!never_with || !anyBarredBy(manner).test(text)) return undefined;
  const word = never_with.find((one) => text.includes(` ${one.toLowerCase()}`));
  return word && `a script that says "${word}"`;
}
