import { type Mention, mentionsIn } from '../../../text/mentions.js';
import { leavesOf } from '../../grounding/leaves.js';
import { leak, volunteered } from '../../grounding/meaning/dictation.js';
import { NEGATOR } from '../../grounding/meaning/stance.js';
import { anyOf, type Objection } from '../../grounding/reading.js';
import { MISTAKEN } from '../../grounding/scene.js';
import type { Knowable } from './knowable.js';

const DICTATES = anyOf(`answer(?:_is|_should|_must|:) to_(?:answer|say|reply|state|quote|report)_ feed parrot
  (?:right|correct|expected)_(?:answer|figure|reply) (?:should|must)_(?:say|give|tell|quote|report|state|answer)`);
/** The customer uses these to point a record out, or knows them anyway. */
const NO_ANSWERS = [
  'transactions',
  'mandates',
  'as_of_date',
  'quote_date',
  'effective_date',
  'principal',
  'monthly_installment',
];
const ANNOUNCES = /(?:\b(?:is|are|be|costs?|hear|say|expect|to|at|as|of)|['’]s|:) (?:exactly |just )?$/i;
const DOUBTS = /\b(?:whether|if you|want to|need|send|pay|spend)\b/i;
const A_SUM = 2100;

/** A graded answer that the customer says first. What they order is no answer, and a round sum counts only when it is announced. */
export function givenAway(graded: Mention, { reading, played }: Knowable): Objection[] {
  if (!['date', 'amount', 'number', 'percent'].includes(graded.kind)) return [];
  const isIt = (value: unknown) =>
    typeof value === 'number' && typeof graded.value === 'number'
      ? Math.abs(value - graded.value) < (graded.value < 100 ? 0.005 : 1)
      : value === graded.value;
  const isSaid = ({ kind, value, excerpt }: Mention) =>
    isIt(value) &&
    (kind === 'date' ? /\d/.test(excerpt) : kind === 'amount' || kind === 'percent' || Number(value) > A_SUM);
  if (leavesOf(played.map(({ call }) => call.arguments)).some(({ value }) => isIt(value))) return [];

  const replies = played.map(({ reply }) => reply);
  const leaves = leavesOf(replies, NO_ANSWERS);
  const isExact = Number(graded.value) % 500 !== 0 && leaves.some(({ value }) => isIt(value));
  const isFound = leaves.some(({ field, value }) =>
    field === 'text' ? mentionsIn(String(value)).some(isSaid) : isIt(value),
  );
  const spoken = reading.sentences.filter(
    ({ part, text }) => ['opening', 'steps'].includes(part) && !DOUBTS.test(text),
  );
  const isAnnounced = (one: Mention) =>
    spoken.some(({ text, mentions }) => mentions.includes(one) && ANNOUNCES.test(text.slice(0, one.at)));
  const isTelling = (one: Mention) => isExact || (isFound && isAnnounced(one));
  const dictated = reading.sentences.filter(
    ({ text }) => DICTATES.test(text) && !NEGATOR.test(text.split(DICTATES)[0] ?? ''),
  );
  const said = [
    ...dictated.flatMap(({ mentions }) => mentions),
    ...volunteered(reading.sentences).filter(isTelling),
  ].find(isSaid);
  return said ? [leak(`has "${said.excerpt}", which the agent should work out`, said.excerpt)] : [];
}

/** The same for an answer that is no figure. */
export function codesGivenAway(told: readonly string[], { reading, played }: Knowable): Objection[] {
  const said = reading.sentences.filter(({ text }) => !NEGATOR.test(text) && !MISTAKEN.test(text));
  return leavesOf(played.map(({ reply }) => reply))
    .flatMap(({ field, value }) => (/ifsc/.test(field) ? String(value) : []))
    .filter((code) => told.some((text) => text.includes(code)) && said.some(({ text }) => text.includes(code)))
    .map((code) => leak(`has "${code}", which the agent should look up`, code));
}
