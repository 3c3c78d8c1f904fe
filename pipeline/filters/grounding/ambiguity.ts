import type { Customer, Mandate, Transaction } from '../../bank/records.js';
import type { PlayedCall } from '../../bank/session.js';
import { own } from '../../support/json.js';
import { plural } from '../../support/text.js';
import { fitsFigure } from './figures.js';
import { anyOf, givesId, hasPhrase, type Objection, type Reading } from './reading.js';

/** A mandate or a transaction, as a customer could describe it. These are the only records that a tool lists. */
interface Candidate {
  id: string;
  /** The payee or the narration, and the channel. */
  label: string;
  amount: number;
  date: string;
  /** Of a mandate. */
  account?: string;
}

const SMALL_WORDS = new Set(['the', 'and', 'for', 'from', 'paid', 'payment', 'debit', 'auto']);
const TAKES = '(?:cost|take|charge|debit)s?_(?:you_)?(?:the_)?';
const LARGER = anyOf(
  `larger largest bigger biggest higher highest (?:costl|pric|heav)ie[rs] dearer m(?:ore|ost)_(?:expensive|costly) ${TAKES}m(?:ore|ost)`,
);
const SMALLER = anyOf(
  `smaller smallest lower_one lowest lesser cheaper cheapest le(?:ss|ast)_(?:expensive|costly) ${TAKES}le(?:ss|ast)`,
);
/** The gaps are as long as a model's longest line. Unbounded, each would be searched to the end of the text. */
const LATER =
  anyOf(`latest newest newer more_recent most_recent last_(?:card_)?(?:one|debit|charge|payment|entry|transaction|purchase|withdrawal|use)
  second_(?:one|debit|charge) (?:debited|charged|taken|took)[^.]{0,600}(?:again|after|since) after[^.]{0,600}(?:cancel|ended|stopped)`);
const ON_AN_ACCOUNT =
  /\b(?:mandate|auto-?debit|auto-?pay|the one)\b(?: (?!and\b)[\w-]+){0,4}? (?:on|from|out of) (?=your|my|the|[A-Z]{2}\d)(?:(?:your|my|the) )?(?:(savings|current) ?)?(?:account ?)?([A-Z]{2}\d+)?/gi;
const EARLIER = anyOf(
  'older oldest earlier_one earliest soone(?:r|st) first_(?:one|debit|charge) (?:due|up|out)_(?:next|first)',
);

export function ambiguousTargets(reading: Reading, customer: Customer, played: readonly PlayedCall[]): Objection[] {
  const targets = played.flatMap(({ call }) => [call.arguments.mandate_id, call.arguments.related_transaction_id]);
  if (targets.every((id) => id === undefined)) return [];
  return played.flatMap(({ call }, at) =>
    (['mandate_id', 'related_transaction_id'] as const).flatMap((argument) => {
      const id = call.arguments[argument];
      if (typeof id !== 'string' || givesId(reading, id)) return [];
      const isMandate = argument === 'mandate_id';
      const [target, ...others] = isMandate ? mandatesLike(id, customer) : entriesLike(id, customer);
      if (!target) return [];
      const clues = withQuotedEntries(reading, customer, targets, isMandate);
      const isElsewhere = (rival: Candidate) =>
        isSaidToBeOn(target.account, reading, customer) && !isSaidToBeOn(rival.account, reading, customer);
      const rivals = others.filter(
        (rival) => !targets.includes(rival.id) && !tellsApart(clues, target, rival) && !isElsewhere(rival),
      );
      if (rivals.length === 0) return [];
      const noun = isMandate ? 'mandate' : 'transaction';
      const message =
        `The customer does not know ${id}, and what they say also fits ${plural(rivals.length, `other ${noun}`)}, ` +
        `such as ${rivals[0]?.id}: give its payee, amount or date, whichever sets it apart.`;
      return [{ code: 'target-ambiguous', message, call: at, argument }];
    }),
  );
}

/** The target first, then whatever an agent could take for it. */
function mandatesLike(id: string, { mandates }: Customer): Candidate[] {
  const target = mandates?.find(({ mandate_id }) => mandate_id === id);
  if (!target) return [];
  const others = (mandates ?? []).filter(
    (other) => other !== target && ['active', target.status].includes(other.status),
  );
  return [target, ...others].map(
    ({ mandate_id, payee, type, status, amount, next_debit_date, account_id }: Mandate) => ({
      id: mandate_id,
      label: `${payee} ${mandate_id} ${status} ${type === 'ENACH' ? 'enach nach' : 'upi'}`,
      amount,
      date: next_debit_date,
      account: account_id,
    }),
  );
}

function entriesLike(id: string, customer: Customer): Candidate[] {
  const rows = ledgers(customer).find((ledger) => ledger.some(({ reference_id }) => reference_id === id)) ?? [];
  const target = rows.find(({ reference_id }) => reference_id === id);
  if (!target) return [];
  return [target, ...rows.filter((row) => row !== target && row.direction === target.direction)].map((row) => ({
    id: row.reference_id,
    label: `${row.description} ${row.channel}`,
    amount: Math.abs(row.amount),
    date: row.date,
  }));
}

function ledgers({ accounts }: Customer): Transaction[][] {
  return Object.values(accounts ?? {}).map(({ transactions }) => transactions ?? []);
}

/**
 * A debit that the customer points to names its mandate, and a mandate that they give or cancel names its debits.
 * Either way the agent learns what the other record says.
 */
function withQuotedEntries(reading: Reading, customer: Customer, targets: unknown[], forMandate: boolean): Reading {
  const rows = forMandate ? ledgers(customer).flat() : [];
  const pointedTo = rows.filter(
    ({ reference_id, date, amount, description }) =>
      /MND\d/.test(description) &&
      (reading.text.includes(reference_id) ||
        reading.mentions.some((mention) => isExactly(mention, date) || isExactly(mention, Math.abs(amount)))),
  );
  const quoted = rows.filter(({ reference_id }) => reading.text.includes(reference_id));
  const amounts = quoted.map(({ amount }) => ({
    kind: 'amount' as const,
    value: Math.abs(amount),
    at: 0,
    excerpt: '',
  }));
  const names = forMandate ? [...pointedTo, ...quoted].map(({ description }) => description) : targets;
  return {
    ...reading,
    text: [reading.text, ...names].join('\n').toLowerCase(),
    mentions: [...reading.mentions, ...amounts],
  };
}

function isExactly(mention: Reading['mentions'][number], value: unknown): boolean {
  return mention.value === value && (mention.kind !== 'date' || mention.until === value);
}

/** The request itself has "the auto-debit on your savings account". A fact may never be said. */
function isSaidToBeOn(account: string | undefined, { sentences }: Reading, { accounts }: Customer): boolean {
  const text = sentences.flatMap(({ part, text }) => (part === 'facts' ? [] : text)).join('\n');
  const type = own(accounts, account ?? '')?.account_type;
  return (
    type !== undefined &&
    [...text.matchAll(ON_AN_ACCOUNT)].some(([, kind, id]) => (id ? id === account : kind?.toUpperCase() === type))
  );
}

/** An account that is merely named is no clue: a script names it for other calls, whichever account the record is on. */
function tellsApart({ text, mentions }: Reading, target: Candidate, rival: Candidate): boolean {
  const words = target.label.toLowerCase().match(/[a-z\d]{3,}/g) ?? [];
  const rivalLabel = rival.label.toLowerCase();
  if (words.some((word) => !SMALL_WORDS.has(word) && !hasPhrase(rivalLabel, word) && hasPhrase(text, word)))
    return true;
  for (const figure of ['amount', 'date'] as const) {
    const fits = (candidate: Candidate) => (mention: Reading['mentions'][number]) =>
      fitsFigure(mention, candidate[figure], text);
    if (mentions.filter(fits(target)).some((mention) => !fits(rival)(mention))) return true;
  }
  if (target.amount !== rival.amount && (target.amount > rival.amount ? LARGER : SMALLER).test(text)) return true;
  return target.date !== rival.date && (target.date > rival.date ? LATER : EARLIER).test(text);
}
