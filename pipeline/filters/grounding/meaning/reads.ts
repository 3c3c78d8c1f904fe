import type { PlayedCall } from '../../../bank/session.js';
import { own } from '../../../support/json.js';
import type { Fact } from '../../../task/fact.js';
import type { Standards } from '../../filter.js';
import { rulingsOn } from '../../policy.js';
import { TOPICS } from '../facts/topics.js';
import { anyOf, type Objection, type Reading, textOf } from '../reading.js';
import { mayCallForARead } from './loose-ends.js';
import { againstSearch, SEARCH } from './searches.js';
import { ownSentences } from './stance.js';

const r = String.raw;

/**
 * For a read, words of which a script that gives any cause for it has one, be it a question or a request that the policy
 * checks first. Reads of a named record are left out: naming it is cause enough.
 */
const CAUSES: Record<string, RegExp[]> = {
  get_account_balance: [
    TOPICS.balance.raisedBy,
    anyOf(
      r`how_much money cash deposit [fr]d(?:s?\b|\d) invest ₹ rs\b lakh premium emi\b worth total paisa paise kitn बैलेंस पैस कितन`,
    ),
  ],
  get_transaction_history: [
    TOPICS.entries.raisedBy,
    anyOf(r`cheque money charg fee\b refund salary came went arriv sent ₹ rs\b pay fraud missing len-?den लेन`),
  ],
  show_mandates: [
    TOPICS.mandates.raisedBy,
    anyOf(r`mnd\d debit(?!_card) month pay collect cancel stop end\b outgoing charg member bill premium`),
  ],
  get_gold_rate: [anyOf(r`gold [kc]arat \d\dk\b jewel ornament gram bangle son[ae]\b सोन`)],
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
  const text = textOf(sentences);
  return played.flatMap((one, at) => {
    const { name } = one.call;
    const isNamed = name === 'show_mandates' && one.before?.mandates?.some(({ payee }) => text.includes(payee));
    const hasCause = isNamed || (own(CAUSES, name)?.some((cause) => cause.test(text)) ?? true);
    const fault =
      name === SEARCH
        ? againstSearch(one, reading, played, owed, seed)
        : !hasCause && !mayCallForARead(sentences, played) && 'answers nothing that the customer asks';
    if (!fault || rulingsOn(played, seed).some(({ needs }) => needs.some(({ metBy }) => metBy.includes(at)))) return [];
    const message = `Call ${at + 1} (${name}) ${fault}, and no rule calls for it: drop the call, or have a step ask for it.`;
    return [{ code: 'read-unmotivated', message, call: at }];
  });
}
