import { endOf, type Mention } from '../../text/mentions.js';
import { anyOf, type Sentence } from './reading.js';
import type { Subject } from './subjects.js';

/** How firmly a sentence says that a figure is a record's own. */
export type Claim = 'stated' | 'implied';

/** All that may stand between a record and a figure that is stated to be its own. */
const LINKING_WORDS = new Set(
  `a an the its it is are was were has have had holds hold holding shows stands comes runs for of worth with which that
  and on in at to into there you your my i about around roughly some just only currently now still exactly
  balance principal amount sum value outstanding owe owed owing left remaining emi emis instalment instalments
  installment premium cover covers assured insured credit limit rate interest earns earning pays pay paying takes charges
  debits collects costs monthly yearly annual each every per month year term tenure matures matured maturing mature
  maturity due next falls date dated opened booked started made raised put invested deposited save auto debit mandate
  subscription fd rd deposit fixed recurring loan policy ka ki ke mein hai jo का की के में है`.split(/\s+/),
);
const TIGHT_LINK = /^,? ?(?:of|\(|worth|(?:which|that) (?:is|was|holds)(?: for| worth)?) ?(?:about |around |~)?$/i;

/** The figure is something wanted, feared or supposed, and no record need have it. */
const WISH =
  anyOf(`want wish would 'd_like need hop(?:e|ing) plan intend expect ask request_(?:an?|the|that)\\b if\\b unless
  at_least at_most exceed provided less more_than below under\\b above over\\b up_to minimum maximum floor only_if will\\b should must can\\b could
  new\\b another instead rather book\\b open\\b start\\b set\\b raise\\b increase lower reduce keep leave\\b renew reinvest move
  prepay part-?pay chahi chaht karn[aie] kar_d चाहि चाहत करन`);
/** The figure belongs to the customer's life, of which the bank has no record. */
const OUTSIDE =
  anyOf(`income salary earn\\b bonus pension inherit gift sold sale rent\\b bill fees?\\b cost price budget goal
  target wedding hospital treatment surgery repair trip ticket purchase buy bought order claim elsewhere
  (?:other|another)_(?:bank|lender) declin fail reject bounce refund total together altogether in_all twice wrongly
  towards saving_(?:up|for) originally borrowed sanctioned mistaken think believe heard kharch`);
/** A date or a span in a sentence with one of these is that of an event, and not a term of any record. */
const EVENT =
  anyOf(`cancelled ended stopped quit lost stolen noticed found moved born birthday fly leav(?:e\\b|ing) travel return notice
  sms been\\b since_\\w within (?:last|past|next)_\\d`);

/** A span that is the time gone or the time to come. */
const ELAPSED = anyOf('had\\b held paid in_(?:about_)?\\d so_far to_go');

/** A shop called "Gift Palace" says nothing of a gift. */
const PROPER_NAME = /(?<=[a-z] )(?:[A-Z][a-z]+ ?)+/g;

export function isOutsideTheBank({ kind }: Mention, words: string, sentence: string): boolean {
  if (OUTSIDE.test(words.replace(PROPER_NAME, '')) || (kind === 'months' && ELAPSED.test(sentence))) return true;
  return kind !== 'amount' && EVENT.test(sentence);
}

/** Words that say which field of a record a figure is. */
const FIELD_NAMES: [words: RegExp, fields: RegExp][] = [
  [anyOf('emi\\b instal+ment'), /^(?:emi|monthly_installment|amount|installments_paid)$|_date$|months$/],
  [anyOf('owe outstanding'), /^(?:outstanding|total_payable)|_date$|months$|rate$/],
  [anyOf('premium'), /premium|^amount$/],
  [anyOf('cover assured insured'), /^sum_assured$/],
  [anyOf('matur(?:es|ed|ing|ity)'), /^maturity|^net_payout$|months$/],
  [anyOf('opened booked started'), /^(?!maturity)/],
];

/** The fields that the words just before the figure allow it to be, if they name any. */
export function fieldsNamedFor(figure: Mention, { text, mentions }: Sentence): RegExp | undefined {
  const previous = mentions.findLast(({ at, kind }) => at < figure.at && kind !== 'id');
  const lead = text.slice(Math.max(previous ? endOf(previous) : 0, figure.at - 20), figure.at);
  return FIELD_NAMES.find(([words]) => words.test(lead.split(/[,;(]| and /).at(-1) ?? ''))?.[1];
}

/** What a figure of each kind must be called to be a claim on an account or a card, which most sentences only name. */
const ONLY_WHEN: Partial<Record<Subject['kind'], Partial<Record<Mention['kind'], RegExp>>>> = {
  accounts: {
    amount: anyOf('balance holds? holding there_is (?:has|you_have)_(?:(?:about|around|only|just|over|nearly)_)?$'),
    date: anyOf('opened'),
  },
  cards: { amount: anyOf('credit_limit has_a_limit') },
  requests: { date: anyOf('raised filed logged made promised due dated') },
  payments: { amount: /(?:)/, date: /(?:)/ },
  insurance: { amount: /(?:)/, date: anyOf('due next') },
};

export function claimOn(subject: Subject, figure: Mention, sentence: Sentence): Claim | undefined {
  const { text, mentions } = sentence;
  const cues = ONLY_WHEN[subject.kind];
  const lead = text.slice(0, figure.at);
  // Only the words before the figure: "₹499 has left my account" gives no balance.
  const nearby = lead.slice(Math.max(Math.min(subject.at, figure.at) - 20, 0));
  if (cues && !cues[figure.kind]?.test(nearby)) return undefined;
  if (subject.at <= figure.at && figure.at < subject.end) return 'stated';

  const follows = figure.at >= subject.end;
  const [from, to] = follows ? [subject.end, figure.at] : [endOf(figure), subject.at];
  const between = mentions
    .filter(({ at }) => at >= from && at < to)
    .reduce((rest, { excerpt }) => rest.replace(excerpt, ''), text.slice(from, to));
  if (follows && TIGHT_LINK.test(between) && !(subject.kind === 'payments' && WISH.test(lead))) {
    return subject.kind === 'payments' && subject.records.length > 1 && isOutsideTheBank(figure, text, text)
      ? undefined
      : 'stated';
  }
  const tail = text.slice(endOf(figure), endOf(figure) + 24).split(/[,;]| and /)[0] ?? '';
  if (WISH.test(lead) || WISH.test(tail)) return undefined;
  if (isOutsideTheBank(figure, (follows ? between : lead + between) + tail, text)) return undefined;
  if (!follows && /(?:^|,| )(?:and|so|but) /.test(between)) return undefined;
  if (between.includes(';') && !fieldsNamedFor(figure, sentence)) {
    return /; (?:amount|principal)/i.test(between) ? 'implied' : undefined;
  }
  const words = between.toLowerCase().match(/[a-z\u0900-\u0963]+/g) ?? [];
  return words.every((word) => LINKING_WORDS.has(word)) ? 'stated' : 'implied';
}
