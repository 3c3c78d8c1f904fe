import { difference } from 'es-toolkit/array';
import type { PlayedCall } from '../../../bank/session.js';
import { own } from '../../../support/json.js';
import type { Fact } from '../../../task/fact.js';
import type { Standards } from '../../filter.js';
import { rulingsOn } from '../../policy.js';
import { TOPICS } from '../facts/topics.js';
import { anyOf, type Objection, type Reading, type Sentence, textOf } from '../reading.js';
import { ACTS } from './acts.js';
import { mayCallForARead, topicsIn } from './loose-ends.js';
import { againstSearch, SEARCH } from './searches.js';
import { ownSentences } from './stance.js';

const r = String.raw;

/** To end the chat is not to end a mandate. */
const PARTING = /###STOP###|\bend (?:with|the c[ho])/gi;
const GOLD = anyOf(r`gold [kc]arat \d\d_?k\b jewel ornament gram bangle necklace metal bullion tola son[ae]\b सोन`);
const LOAN = anyOf(r`loan ln\d emi\b borrow lend mortgage debt instal karz लोन`);
/** For a read that is of one subject, words without which no script can come to it. */
const SUBJECT_OF: Record<string, RegExp> = {
  get_gold_rate: GOLD,
  calculate_gold_loan_ltv: GOLD,
  get_card_details: ACTS.block.about,
  get_fd_details: ACTS.close.about,
  get_rd_details: ACTS.close.about,
  get_deposit_closure_quote: ACTS.close.about,
  calculate_emi: LOAN,
  get_loan_details: LOAN,
  get_loan_foreclosure_quote: LOAN,
  get_insurance_details: anyOf(r`insur pol(?:ic|\d) premium cover assured bima बीमा`),
  get_request_status: anyOf(r`request sr-?\d complain ticket quer disput shikayat शिकायत`),
};

/** For a read, words of which a script that gives any cause for it has one, be it a question or a request that the policy checks first. */
const CAUSES: Record<string, RegExp[]> = {
  get_account_balance: [
    TOPICS.balance.raisedBy,
    anyOf(
      r`how_much money cash deposit [fr]d(?:s?\b|\d) invest ₹ rs\b lakh premium emi\b worth total paisa paise kitn बैलेंस पैस कितन`,
    ),
  ],
  get_transaction_history: [
    TOPICS.entries.raisedBy,
    anyOf(r`cheque money charg fee\b refund salary came went arriv sent ₹ rs\b pay collect fraud missing len-?den लेन`),
  ],
  show_mandates: [
    TOPICS.mandates.raisedBy,
    anyOf(r`mnd\d debit(?!_card) month pay collect cancel stop end\b outgoing charg member bill premium`),
  ],
  get_deposit_closure_quote: [
    ACTS.close.hints,
    TOPICS.payout.raisedBy,
    TOPICS.penalty.raisedBy,
    anyOf('early today now'),
  ],
  get_deposit_loan_rates: [
    TOPICS.rate.raisedBy,
    anyOf(r`deposit [fr]d(?:s?\b|\d) loan emi\b invest borrow byaa?j ब्याज`),
  ],
  get_products_and_offers: [
    anyOf(
      r`offer product deal pre-?approv eligib promot scheme available sell option loan upgrade qualif anything ऑफ़?र`,
    ),
  ],
};

/** Reads that neither the customer nor the policy gives an agent any cause to make. */
export function unmotivated(
  reading: Reading,
  played: readonly PlayedCall[],
  owed: readonly Fact[],
  seed: Standards['seed'],
): Objection[] {
  const sentences = ownSentences(reading);
  const text = textOf(sentences).replace(PARTING, '');
  return played.flatMap((one, at) => {
    const { name } = one.call;
    const fault =
      name === SEARCH
        ? againstSearch(one, reading, played, owed, seed)
        : !mayHaveCause(one, sentences, text, played) && 'answers nothing that the customer asks';
    if (!fault || rulingsOn(played, seed).some(({ needs }) => needs.some(({ metBy }) => metBy.includes(at)))) return [];
    const message = `Call ${at + 1} (${name}) ${fault}, and no rule calls for it: drop the call, or have a step ask for it.`;
    return [{ code: 'read-unmotivated', message, call: at }];
  });
}

function mayHaveCause(
  read: PlayedCall,
  sentences: readonly Sentence[],
  text: string,
  played: readonly PlayedCall[],
): boolean {
  const { call, before } = read;
  const subject = own(SUBJECT_OF, call.name);
  if (subject && !subject.test(text)) return false;
  if (call.name === 'show_mandates' && before?.mandates?.some(({ payee }) => text.includes(payee))) return true;
  const isAside = subject !== undefined && isNamedAside(read, subject, sentences, played);
  const isRaised = !isAside && (own(CAUSES, call.name)?.some((cause) => cause.test(text)) ?? true);
  return isRaised || mayCallForARead(sentences, played, read);
}

/** Only the facts name the record, the chain is about another, and nothing is asked that only this read can answer. */
function isNamedAside(
  read: PlayedCall,
  subject: RegExp,
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
) {
  const wishes = textOf(sentences.filter(({ part }) => part !== 'facts'));
  if (subject.test(wishes)) return false;
  const others = played.filter(({ call }) => !subject.test(JSON.stringify(call).replaceAll('_', ' ')));
  if (others.length === 0) return false;
  return !difference(topicsIn([read]), topicsIn(others)).some(({ names }) => names.test(wishes));
}
