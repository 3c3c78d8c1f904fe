import { groupBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { policyMarkdown } from '../../../bank/policy.js';
import { depositRate } from '../../../bank/rate-card.js';
import type { PlayedCall } from '../../../bank/session.js';
import { type Mention, mentionsIn } from '../../../text/mentions.js';
import type { Replay, Standards } from '../../filter.js';
import { amountFollows, countFollows, dateFollows, rateFollows } from '../../grounding/facts/arithmetic.js';
import { type Evidence, evidenceIn, type Figure } from '../../grounding/facts/evidence.js';
import { fitsFigure } from '../../grounding/figures.js';
import type { Reading } from '../../grounding/reading.js';
import { MISTAKEN } from '../../grounding/scene.js';
import { subjectWithId } from '../../grounding/subjects.js';

/** All that a right agent could have found out. */
export interface Knowable {
  reading: Reading;
  played: readonly PlayedCall[];
  evidence: Evidence;
  /** The replies, the script, the policy and the knowledge base, in lower case. */
  text: string;
}

/** The fields that an assertion's words point to. */
const FIELDS: [words: RegExp, kind: Mention['kind'], fields: RegExp][] = [
  [/\bmatures\b|maturity date/i, 'date', /^maturity_date$|^effective_on$/],
  [/\bpayout (?:is|of|as|will be|would be)\b/i, 'amount', /payout$/],
  [/\bmaturity (?:amount|value) (?:is|of|as)\b/i, 'amount', /maturity_amount$/],
  [/\b(?:EMI|premium) (?:is|of|as)\b/, 'amount', /^emi$|^premium$/],
  [/\bwill be worth .* (?:at|on) maturity/i, 'amount', /maturity_amount$/],
  [/\bavailable (?:credit )?limit (?:is|of|as)\b/i, 'amount', /^available_limit$/],
  [/\b(?:sum assured|cover) (?:is|of|as)\b/i, 'amount', /^sum_assured$/],
  [/\btotal payable (?:is|of|as)\b/i, 'amount', /^total_payable$/],
];
const WHOLE_CARD =
  /best|highest|slab|rate card|(?:other|another|longer|shorter|each|different) (?:term|tenure)|rates\b[^.]{0,20}\b(?:are|for)/i;
const ACCOUNT = /^(?:SB|CA)\d/;
/** No deposit or loan pays under this, so a smaller percentage is a penalty, a bonus or a fee. */
const LOWEST_RATE = 4;
const SMALL_COUNT = 12;

export function knowableIn(reading: Reading, replay: Replay, seed: Standards['seed']): Knowable {
  const { bank, customer = {}, played } = replay;
  const said = reading.sentences.filter(({ text }) => !MISTAKEN.test(text));
  // A right agent may read a record that the script names, or find another section, beyond what the chain does.
  const asked = JSON.stringify(played.map(({ call }) => call.arguments));
  const unread = reading.mentions.filter(
    ({ kind, value }) =>
      kind === 'id' && !asked.includes(value) && !(ACCOUNT.test(value) && asked.includes('account_ids')),
  );
  const records = unread.map(({ value }) => subjectWithId(String(value), customer)?.records);
  const sections = bank.knowledge.map(({ text }) => ({ text }));
  const searches = played.some(({ call }) => call.name === 'search_knowledge_base');
  const more = { call: { name: '', arguments: {} }, reply: { records, sections: searches ? sections : [] } };
  const all = [...played, { ...more, before: undefined, after: undefined }];
  const texts = [all.map(({ reply }) => reply), asked, sections, customer.profile, said, policyMarkdown(seed.policy)];
  const evidence = evidenceIn(
    all,
    said.flatMap(({ mentions }) => mentions),
  );
  return { reading, played, evidence, text: JSON.stringify(texts).toLowerCase() };
}

/** Whether the figure is given or follows from what is. `words` are those around it. */
export function isBorneOut(mention: Mention, words: string, knowable: Knowable): boolean {
  const { reading, evidence, text } = knowable;
  const cues = [words, ...reading.sentences.flatMap(({ part, text }) => (part === 'facts' ? [] : text))].join('\n');
  const isAlone = mentionsIn(words).filter(({ kind }) => kind === mention.kind).length === 1;
  const fields = FIELDS.find(([pattern, kind]) => isAlone && kind === mention.kind && pattern.test(words))?.[2];
  const fits = (figures: Figure<unknown>[]) => figures.some(({ value }) => fitsFigure(mention, value, words));
  const named = [...evidence.amounts, ...evidence.dates].filter(({ field }) => fields?.test(field));
  if (
    named.length > 0 &&
    !/total(?! payable)|combined|together|\bmore\b|\bless\b|before|after|differ|annual|year/i.test(words)
  )
    return fits(named);

  const isWritten = text.includes(mention.excerpt.toLowerCase());
  switch (mention.kind) {
    case 'id':
      return isWritten;
    case 'date':
      return (
        fits(evidence.dates) || isWritten || !/\d/.test(mention.excerpt) || dateFollows(mention.value, cues, evidence)
      );
    case 'percent':
      return (
        fits(ratesFor(cues, knowable)) ||
        isWritten ||
        (mention.value < LOWEST_RATE && rateFollows(mention.value, evidence))
      );
    case 'amount':
      return (
        fits(evidence.amounts) ||
        isWritten ||
        mention.value === 0 ||
        fits(totalsOf(evidence.amounts)) ||
        amountFollows(mention.value, 0.99, cues.replace(/interest|earn/i, 'gain $&'), evidence)
      );
    case 'time':
      return (
        fits(evidence.counts) ||
        !/arrive|takes|deliver/i.test(words) ||
        knowable.played.some(({ call }) => call.name !== 'search_knowledge_base')
      );
    default:
      return fits(evidence.counts) || mention.value <= SMALL_COUNT || countFollows(mention.value, 0, evidence);
  }
}

/** The sum of one field over the records that were read, which can be asked for in any words. */
function totalsOf(amounts: Figure[]): Figure[] {
  return Object.values(groupBy(amounts, ({ field }) => field)).flatMap(([first, ...rest]) =>
    first && rest.length > 0 ? { ...first, value: first.value + sumBy(rest, ({ value }) => value) } : [],
  );
}

/** Of a whole rate card, only the line for the customer's own tenure and age is the answer. */
function ratesFor(cues: string, { reading, played, evidence: { rates } }: Knowable): Figure[] {
  const products = played.map(({ call }) => call.arguments.product_type).filter((one) => one === 'fd' || one === 'rd');
  const tenures = reading.mentions.flatMap(({ kind, value }) => (kind === 'months' ? value : []));
  if (products.length === 0 || tenures.length === 0 || WHOLE_CARD.test(cues)) return rates;
  const isSenior = Boolean(played[0]?.before?.profile?.senior_citizen);
  const isBooked = played.some(({ call }) => call.name.startsWith('create_'));
  const ages =
    isBooked && !/general|ordinary|regular|standard/i.test(cues)
      ? [isSenior]
      : [false, isSenior || /senior|father|mother|parent/i.test(reading.text)];
  const theirs = products.flatMap((product) =>
    tenures.flatMap((months) => ages.map((senior) => depositRate(product, months, senior))),
  );
  return rates.filter(({ field, value }) => !/^(?:general|senior)_rate$/.test(field) || theirs.includes(value));
}
