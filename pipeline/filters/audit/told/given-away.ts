import type { Mention } from '../../../text/mentions.js';
import { leavesOf } from '../../grounding/leaves.js';
import { leak, volunteered } from '../../grounding/meaning/dictation.js';
import { NEGATOR } from '../../grounding/meaning/stance.js';
import { anyOf, type Objection } from '../../grounding/reading.js';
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
const A_SUM = 2100;

/** A graded answer that the customer says first. What they order is no answer, and a round sum may be there by chance. */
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
  const isTelling = Number(graded.value) % 500 !== 0 && leavesOf(replies, NO_ANSWERS).some(({ value }) => isIt(value));
  const dictated = reading.sentences.filter(
    ({ text }) => DICTATES.test(text) && !NEGATOR.test(text.split(DICTATES)[0] ?? ''),
  );
  const said = [
    ...dictated.flatMap(({ mentions }) => mentions),
    ...(isTelling ? volunteered(reading.sentences) : []),
  ].find(isSaid);
  return said ? [leak(`has "${said.excerpt}", which the agent should work out`, said.excerpt)] : [];
}
