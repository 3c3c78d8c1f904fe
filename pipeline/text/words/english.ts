import { MANNER } from './english/manner.js';
import { STATES } from './english/states.js';
import { TOPICS } from './english/topics.js';

/**
 * Wordings, by group and term, with commas between them. In a wording, `a/b` is either word and `_` is a gap of a few
 * words. Plurals, fillers and negations need no spelling out. Within a group, a longer wording hides one inside it.
 */
export const ENGLISH = { ...MANNER, ...TOPICS, ...STATES };

type Groups = typeof ENGLISH;
export type Group = keyof Groups;
export type Term<G extends Group> = keyof Groups[G] & string;

/** Another language gives the terms that it has words for. */
export type Wordings = { [G in Group]?: Partial<Record<Term<G>, string>> };
