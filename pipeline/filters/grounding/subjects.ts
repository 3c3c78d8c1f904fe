import { type Customer, transactionsOf } from '../../bank/records.js';
import type { PlayedCall } from '../../bank/session.js';
import { memoized } from '../../support/collections.js';
import { isObject, own } from '../../support/json.js';
import { endOf } from '../../text/mentions.js';
import type { Sentence } from './reading.js';

/** Words of a sentence that stand for one record, or for any of several. */
export interface Subject {
  kind: 'accounts' | 'deposits' | 'loans' | 'cards' | 'insurance' | 'requests' | 'payments';
  /** The id, the payee, or the words used. */
  name: string;
  records: readonly object[];
  at: number;
  end: number;
}

const COLLECTIONS = ['accounts', 'deposits', 'loans', 'cards', 'insurance', 'requests'] as const;
const FIGURE = '(?:(?:₹|Rs\\.? ?)?[\\d,.]+(?: (?:lakh|crore|thousand))?(?: rupees?)? )?';
const POSSESSED = new RegExp(
  `\\b(?:your|my|mer[aei]|you (?:have|hold|raised|filed) an?|(?<article>an?|the|this|that)) ${FIGURE}(?:(?:old|existing|current|matured|savings|credit|home|personal|gold|insurance|life) )?` +
    '(?:(?<deposits>(?:fixed |recurring )?deposit(?! insurance)|FD|RD)|(?<loans>loan|EMI)|(?<insurance>policy|premium)|(?<accounts>account|balance)|(?<cards>card)|(?<requests>request|complaint))\\b',
  'gi',
);
const PAST_DEBIT =
  /\b(?:debited|deducted|charged|(?:debit|charge|payment|transaction|withdrawal|transfer)(?= of\b)|you (?:paid|sent)|money (?:left|went out))\b/gi;

/** Every mandate and transaction. A payee's name can mean either. */
const paymentsOf = memoized((customer: Customer) => [...(customer.mandates ?? []), ...transactionsOf(customer)]);

export function subjectWithId(id: string, customer: Customer): Pick<Subject, 'kind' | 'records'> | undefined {
  for (const kind of COLLECTIONS) {
    const record = own<object>(customer[kind], id);
    if (record) return { kind, records: [record] };
  }
  const records = paymentsOf(customer).filter((row) =>
    'reference_id' in row ? row.reference_id === id || String(row.description).includes(id) : row.mandate_id === id,
  );
  return records.length > 0 ? { kind: 'payments', records } : undefined;
}

/** In the order written. */
export function subjectsIn({ text, mentions }: Sentence, customer: Customer, played: readonly PlayedCall[]): Subject[] {
  const subjects: Subject[] = mentions.flatMap((mention) => {
    const found = mention.kind === 'id' && subjectWithId(mention.value, customer);
    return found
      ? [{ kind: found.kind, records: found.records, name: mention.excerpt, at: mention.at, end: endOf(mention) }]
      : [];
  });
  function add(kind: Subject['kind'], name: string, at: number, records: readonly object[]) {
    // Where the sentence also gives the id, the words mean that record.
    const named = subjects.find((other) => other.kind === kind && other.records.some((one) => records.includes(one)));
    const meant = named && named.records.length < records.length ? named : { name, records };
    if (records.length > 0)
      subjects.push({ kind, name: meant.name, records: meant.records, at, end: at + name.length });
  }

  for (const payee of new Set((customer.mandates ?? []).map(({ payee }) => payee))) {
    const paysThem = (row: object) =>
      String(Reflect.get(row, 'payee') ?? Reflect.get(row, 'description')).includes(payee);
    if (payee && text.includes(payee))
      add('payments', payee, text.indexOf(payee), paymentsOf(customer).filter(paysThem));
  }
  for (const { 0: name, index, groups } of text.matchAll(POSSESSED)) {
    const kind = COLLECTIONS.find((collection) => groups?.[collection]);
    if (kind && (!groups?.article || onlyExisting(kind, played)))
      add(kind, name, index, Object.values(customer[kind] ?? {}));
  }
  // Elsewhere a payment may be one that is yet to be made, or one at another bank.
  if (played.some(({ call }) => call.name === 'get_transaction_history')) {
    for (const { 0: name, index } of text.matchAll(PAST_DEBIT)) add('payments', name, index, paymentsOf(customer));
  }
  return subjects.sort((a, b) => a.at - b.at);
}

/** "The deposit" is one on record when the chain deals with such a one and projects or books no other. */
function onlyExisting(kind: Subject['kind'], played: readonly PlayedCall[]): boolean {
  const argument = kind === 'deposits' ? 'deposit_ids' : kind === 'loans' && 'loan_ids';
  if (!argument || played.some(({ call }) => /^(?:create|calculate)_|_rates$/.test(call.name))) return false;
  return played.some(({ call }) => argument in call.arguments);
}

/** A quote's payout belongs to its deposit or loan as much as the stored figures do. */
export function quotesOn({ records }: Subject, played: readonly PlayedCall[]): object[] {
  const idOf = (record: object) => Reflect.get(record, 'deposit_id') ?? Reflect.get(record, 'loan_id');
  return played
    .flatMap(({ reply }) => (isObject(reply) && Array.isArray(reply.quotes) ? reply.quotes : []))
    .filter((quote) => records.some((record) => idOf(record) === idOf(quote)));
}
