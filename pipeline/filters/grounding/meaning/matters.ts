import { TOPICS } from '../facts/topics.js';
import { anyOf } from '../reading.js';
import { ACTS } from './acts.js';

/** What some tools are about, as a customer speaks of it. */
export interface Matter {
  subject: string;
  /** Words that raise it, wherever they stand. */
  names: RegExp;
  /** Words that may raise it, in something that the customer asks. */
  hints: RegExp[];
}

const r = String.raw;
const DEPOSIT = r`deposit [fr]d(?:s?\b|\d) invest एफ़?डी आरडी`;
const LOAN = r`loan ln\d emi\b borrow lend mortgage debt karz लोन`;

function matter(tools: RegExp, names: string, ...hints: (string | RegExp)[]): [RegExp, Matter] {
  const patterns = hints.map((words) => (typeof words === 'string' ? anyOf(words) : words));
  return [tools, { subject: tools.source, names: anyOf(names), hints: patterns }];
}

const MATTERS = [
  matter(/gold/, r`gold [kc]arat \d\d_?k\b jewel ornament gram bangle necklace metal bullion tola son[ae]\b सोन`),
  matter(/card/, r`card plastic wallet purse atm\b swip कार्ड`, 'limit abroad online tap\\b declin'),
  matter(
    /rates/,
    r`rates?\b interest byaa?j ब्याज`,
    r`earn yield return per_?cent grow sav(?:e|ing)\b new\b open (?<!cheque_)book_ giv offer pay would renew compar (?:an?|ek)_(?:\S+_){0,2}(?:deposit|[fr]d|loan)`,
  ),
  matter(
    /closure_quote|close_/,
    r`clos(?!e_the_c[ho]) br(?:eak|oke) early premature penal तोड़`,
    ACTS.close.hints,
    TOPICS.payout.raisedBy,
    'today now',
  ),
  matter(/_[fr]d|deposit/, `${DEPOSIT} matur`, ACTS.close.about),
  matter(/loan|emi/, `${LOAN} instal`, 'owe repay'),
  matter(
    /account_details/,
    r`ifsc micr branch nomin holder joint dormant inoperative details minimum`,
    r`code status state activ type kind open address kyc use work whose belong`,
  ),
  matter(/insurance/, r`insur pol(?:ic|\d) premium cover assured bima बीमा`),
  matter(/request_status/, r`request sr-?\d complain ticket quer disput shikayat शिकायत`, 'rais lodg logged wrote'),
  matter(
    /balance/,
    r`balance funds afford enough suffic बैलेंस`,
    TOPICS.balance.raisedBy,
    r`(?<!cheque_)book_ open put\b how_much money cash account savings sb\d ca\d paisa paise kitn पैस कितन`,
  ),
  matter(
    /history/,
    r`transaction entr(?:y|ies) history activity debited credited deducted charged fraud unauthori misuse refund len-?den लेन`,
    r`debit(?!_card) credit(?!_card|_limit) payment withdr[ae]w transfer spen[dt] used\b paid statement lately recent latest last movement purchase
    taken cheque money salary pension came come went go(?:ne|ing) arriv sent collect missing happen through left_ shop anyone no_one nobody`,
  ),
  matter(
    /mandate/,
    r`mandate mnd\d auto-?_?(?:debit|pay) subscri standing nach\b ecs\b मैंडेट ऑटो`,
    r`automatic regular debit(?!_card) (?:each|every)_month monthly collect outgoing member bills?\b payments? tak(?:es|ing) leaves go(?:es|ing)_out payee`,
  ),
  matter(
    /offers/,
    r`offers\b (?:an|any|special|the)_offer product deals?\b pre-?approv promot ऑफ़?र`,
    r`offer eligib scheme sell option upgrade qualif anything for_(?:you|me)\b (?:new|a)_(?:\w+_)?(?:loan|card)`,
  ),
];

export function matterOf(tool: string): Matter | undefined {
  return MATTERS.find(([tools]) => tools.test(tool))?.[1];
}
