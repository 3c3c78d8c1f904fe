import type { z } from 'zod';
import { type JsonObject, overlaid, own } from '../../support/json.js';
import { check, compiled, type Path } from '../../support/problems.js';
import type { Random } from '../../support/random.js';
import { didYouMean } from '../../support/text.js';
import { TODAY } from '../clock.js';
import {
  accountSchema,
  type Customer,
  cardSchema,
  depositSchema,
  insurancePolicySchema,
  loanSchema,
  mandateSchema,
  offerSchema,
  serviceRequestSchema,
  transactionsOf,
} from '../records.js';
import { completedDeposit } from './deposits.js';

/** A plant that would leave the records incoherent. `path` leads from the planted entry to the key at fault. */
export class Incoherence extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

/** An id that the customer does not hold. Whoever knows the whole bank can say more. */
export class UnknownRecord extends Incoherence {
  constructor(
    key: string,
    readonly id: string,
  ) {
    super([key], `this customer has no record ${id}. Name one of their own, such as "\${accounts[0].account_id}".`);
  }
}

export const COLLECTIONS = {
  accounts: { schema: accountSchema, key: 'account_id', digits: 10, links: 'linked_accounts' },
  deposits: { schema: depositSchema, key: 'deposit_id', digits: 6, links: 'linked_products' },
  loans: { schema: loanSchema, key: 'loan_id', digits: 5, links: 'linked_products', prefix: 'LN' },
  cards: { schema: cardSchema, key: 'card_id', digits: 5, links: 'linked_cards', prefix: 'CARD' },
  mandates: { schema: mandateSchema, key: 'mandate_id', digits: 8, prefix: 'MND' },
  insurance: { schema: insurancePolicySchema, key: 'policy_id', digits: 6, links: 'linked_products', prefix: 'POL' },
  requests: { schema: serviceRequestSchema, key: 'request_id', digits: 8, prefix: 'SR-' },
  offers: { schema: offerSchema, key: 'offer_id', digits: 4, prefix: 'OFF' },
} as const;
export type Collection = keyof typeof COLLECTIONS;

const ACCOUNT_LINKS = ['account_id', 'linked_account', 'payout_account', 'source_account'];
const MONEY = /^(?:amount|available_balance|hold_amount|principal|outstanding)$/;
const PAST_DATES = ['date', 'open_date', 'start_date', 'closed_on', 'cancelled_on', 'created_at'];

export function recordsIn(customer: Customer, collection: Collection): JsonObject[] {
  return Object.values(customer[collection] ?? {});
}

/** Changes the record that `entry` names by its id, or else adds one, which may be `like` another. */
export function withRecord(customer: Customer, collection: Collection, entry: JsonObject, random: Random) {
  const kind = COLLECTIONS[collection];
  const { like, ...fields } = entry;
  const records = recordsIn(customer, collection);
  const named = (key: string) => {
    const record = records.find((one) => one[kind.key] === entry[key]);
    if (record || entry[key] === undefined) return record;
    throw new UnknownRecord(key, String(entry[key]));
  };
  const existing = named(kind.key);
  const ledger = collection === 'accounts' && !existing && { transactions: [], cheques: [] };
  const laid = overlaid({ ...(existing ?? named('like')), ...ledger }, fields);
  const record = collection === 'deposits' ? completedDeposit(laid, fields) : laid;
  const prefix = 'prefix' in kind ? kind.prefix : (record.kind ?? (record.account_type === 'CURRENT' ? 'CA' : 'SB'));
  if (!existing)
    record[kind.key] = freshId(
      String(prefix),
      kind.digits,
      records.map((one) => one[kind.key]),
      random,
    );
  assertSound(record, fields, kind.schema);
  assertLinked(record, kind.key, customer);

  const all = existing ? records.map((one) => (one === existing ? record : one)) : [...records, record];
  const isList = collection === 'mandates' || collection === 'offers';
  const links = 'links' in kind && !existing && customer.login_context?.[kind.links];
  const planted: Customer = {
    ...customer,
    [collection]: isList ? all : Object.fromEntries(all.map((one) => [one[kind.key], one])),
    ...(links && { login_context: { ...customer.login_context, [kind.links]: [...links, record[kind.key]] } }),
  };
  return { customer: planted, record };
}

export function freshId(prefix: string, digits: number, taken: readonly unknown[], random: Random): string {
  const id = `${prefix}${random.digits(digits)}`;
  return taken.includes(id) ? freshId(prefix, digits, taken, random) : id;
}

/** `written` are the fields that the plant gave. */
export function assertSound(record: JsonObject, written: JsonObject, schema: z.ZodObject): void {
  const known = Object.keys(schema.shape);
  const unknown = Object.keys(written).find((key) => !known.includes(key));
  if (unknown) throw new Incoherence([unknown], `unknown field.${didYouMean(unknown, known)}`);
  const [problem] = check(compiled(schema), record).problems ?? [];
  if (problem) throw new Incoherence(problem.path, problem.message);
  const future = PAST_DATES.find((key) => String(record[key] ?? '').slice(0, 10) > TODAY);
  if (future)
    throw new Incoherence([future], `${record[future]} is after the bank's today, ${TODAY}. Use an earlier day.`);
  for (const [key, value] of Object.entries(written)) {
    if (typeof value !== 'number') continue;
    if (value < 0 && !(key === 'amount' && 'reference_id' in record))
      throw new Incoherence([key], `is ${value}. Only a transaction's amount may be negative.`);
    if (MONEY.test(key) && Math.abs(value * 100 - Math.round(value * 100)) > 0.01)
      throw new Incoherence([key], `is ${value}. Round it to whole paise.`);
  }
  if (String(record.maturity_date) < String(record.start_date)) {
    throw new Incoherence(['maturity_date'], 'comes before the start date. Change one of the two.');
  }
  if ('eta' in record && String(record.eta) < String(record.created_at).slice(0, 10)) {
    throw new Incoherence(['eta'], 'comes before the request was made. Change one of the two.');
  }
  if (Number(record.available_limit) > Number(record.credit_limit)) {
    throw new Incoherence(['available_limit'], 'is above the credit limit. Change one of the two.');
  }
}

function assertLinked(record: JsonObject, ownKey: string, customer: Customer): void {
  for (const key of ACCOUNT_LINKS) {
    const id = record[key];
    if (key !== ownKey && typeof id === 'string' && id !== '' && !own(customer.accounts, id))
      throw new UnknownRecord(key, id);
  }
  const related = record.related_transaction_id;
  if (typeof related === 'string' && !transactionsOf(customer).some(({ reference_id }) => reference_id === related)) {
    throw new UnknownRecord('related_transaction_id', related);
  }
}
