import type { Customer } from '../../bank/records.js';
import type { PlayedCall } from '../../bank/session.js';
import type { Mention } from '../../text/mentions.js';
import type { Leaf } from './leaves.js';
import { anyOf, type Objection, type Reading } from './reading.js';

/** All that the script's ids and figures are held against. */
export interface Scene {
  reading: Reading;
  customer: Customer;
  played: readonly PlayedCall[];
  /** Every argument of the chain. */
  sent: readonly Leaf[];
}

export const MISTAKEN =
  anyOf(String.raw`mistak wrongly incorrect erroneous misremember mis-?(?:read|typ|spok|call) mix\w*_(?:\w+_)?up (?:confus|muddl)\w*_(?:it|the|about|up) slip_of_(?:the_(?:tongue|pen)|memory) belie[fv] under_the_impression
  (?:you|always)_(?:\w+_)?(?:think|thought|assume|recall|reckon)\b(?!_(?:that_)?(?:you_(?:left|lost|dropped)|your_(?:\w+_)?card_(?:is|was)_(?:under|in|at|somewhere)\b)) (?:are|feel)_(?:\w+_)?(?:sure|certain|convinced|wrong) you_(?:\w+_)?(?:call_(?:it|every|all|any)|refer_to) calling_it by_habit out_of_habit`);
export const IS_CORRECTED = anyOf(
  `corrects?_you (?:are|puts?_you|sets?_you)_(?:put_|set_)?(?:right|straight) your_memory (?:true|real|actual|right|correct)_(?:one|figure|amount|date|rate) (?:are|when|if|once)_corrected correction correct_yourself points?_out (?:is|it['’]s|was)_(?:really|actually|in_fact) turns?_out records?_(?:show|say)`,
);

/** The script has the customer be wrong on purpose. */
export function isMistaken({ sentences }: Reading): boolean {
  return sentences.some(({ text }) => MISTAKEN.test(text) || IS_CORRECTED.test(text));
}

/** A finding about these words of the script. */
export function mismatch({ excerpt }: Mention, message: string): Objection {
  return { code: 'text-mismatch', message, excerpt };
}

/** The sentence sets one thing against another, so not all that it names is what the task is about. */
export const SETS_APART = anyOf(
  String.raw`but\b while whereas rather than\b instead unlike not\b never \w+n['’]t keep stay other another only except already_have the_\w+_one\b fear at_first`,
);

export function clash(what: string, excerpt: string): Objection {
  return { code: 'text-mismatch', message: `The script ${what}.`, excerpt };
}
