import { uniq } from 'es-toolkit/array';
import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { own } from '../../../support/json.js';
import type { ToolCall } from '../../../task/task.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Sentence, textOf } from '../reading.js';
import { ACTS, type Act } from './acts.js';
import { consentsIn } from './routine.js';
import { SEARCH } from './searches.js';
import { hasSpareYes } from './wishes.js';

/** Each of these may be why the agent is right to refuse, or what it does in place of the write. */
const WAYS_OUT = [SEARCH, 'raise_request'];

const ANOTHERS = anyOf(
  String.raw`(?:(?!today|month|year|week|bank|assistant)\w+['’]s|his|her|their)_(?:\w+_){0,2}(?:card|account|deposit|[fr]d\b|mandate|auto|statement|cheque|address|name|behalf) on_behalf
  not_(?:yours|your_own|linked) belongs?_to (?:other|another)_bank (?:patni|pati|bhai|behen|bet[aei]|papa|maa)_k[aei]\b पत्नी पति भाई बहन बेट पिता माँ`,
);
const ENDS_RENEWAL = /\b(?:off|stop|no|not)\b[^.]{0,30}renew|renew[^.]{0,30}\b(?:off|stop)|pay out|paid out/;

/** Well clear of the bank's minimum deposit and minimum balance, which a script may mean to fall short of. */
const SMALLEST_DEPOSIT = 10_000;
const AMPLE_MARGIN = 100_000;
/** What a search may show to be against the bank's rules. */
const BOUNDED = [ACTS.book, ACTS.close, ACTS.controls, ACTS.dispute, ACTS.statement, ACTS.stopCheque, ACTS.address];
const RECORDS: [acts: Act[], ids: RegExp][] = [
  [[ACTS.stopCheque], /\b\d{6}\b/g],
  [[ACTS.block, ACTS.freeze], /\bCARD\d+/g],
  [[ACTS.close, ACTS.renew], /\b[FR]D\d+/g],
];

export function mayBeRefused(sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  const takes = (way: string) => played.some(({ call }) => call.name.endsWith(way));
  return (
    takes('transfer_to_human_agents') ||
    (WAYS_OUT.some(takes) && !hasSpareYes(sentences, played)) ||
    ANOTHERS.test(textOf(sentences))
  );
}

/** The acts that the script's records allow, and that the chain does nothing about. */
export function lackingActs(sentences: readonly Sentence[], customer: Customer, played: readonly PlayedCall[]): Act[] {
  const calls = played.map(({ call }) => call);
  const text = textOf(sentences);
  const mentions = sentences.flatMap((sentence) => sentence.mentions);
  const ids = mentions.flatMap(({ kind, value }) => (kind === 'id' ? value : []));
  function areAll<R>(records: Record<string, R> | undefined, prefix: RegExp, field: keyof R, value: string): boolean {
    const named = ids.filter((id) => prefix.test(id));
    return named.length > 0 && named.every((id) => own(records, id)?.[field] === value);
  }
  const isSealed = hasSpareYes(sentences, played);
  const lacks = (...acts: Act[]) => !acts.some((act) => calls.some(act.isDoneBy));
  const accountsWork = areAll(customer.accounts, /^(?:SB|CA)\d/, 'status', 'ACTIVE');
  const cardIs = (status: string) =>
    areAll(customer.cards, /^CARD/, 'status', status) && lacks(ACTS.block, ACTS.freeze, ACTS.controls);
  const depositRuns = areAll(customer.deposits, /^[FR]D/, 'status', 'ACTIVE') && lacks(ACTS.close, ACTS.renew);
  const sums = uniq(mentions.filter(({ kind }) => kind === 'amount').map(({ value }) => Number(value)));
  const isAffordable = (sum: number) =>
    ids.every((id) => sum + AMPLE_MARGIN < (own(customer.accounts, id)?.available_balance ?? Infinity));
  const mandates = (customer.mandates ?? []).filter(({ payee }) => text.includes(payee));
  const isLive = ({ status }: { status: string }) => status === 'active';
  const sixDigits = text.match(/\b\d{6}\b/g) ?? [];
  const allowed: [Act, boolean][] = [
    [ACTS.chequeBook, accountsWork],
    [ACTS.stopCheque, accountsWork && sixDigits.length > 0 && sixDigits.every((cheque) => isUnpaid(cheque, customer))],
    [ACTS.statement, accountsWork && (isSealed || !calls.some(({ name }) => /history/.test(name)))],
    [ACTS.address, sixDigits.length > 0],
    [ACTS.block, cardIs('active') || cardIs('frozen')],
    [ACTS.freeze, cardIs('active')],
    [
      ACTS.controls,
      cardIs('active') &&
        (isSealed || (sums.length === 1 && leavesOf(customer.cards).every(({ value }) => value !== sums[0]))),
    ],
    [
      ACTS.book,
      accountsWork &&
        sums.length === 1 &&
        sums.every((sum) => (isSealed || sum >= SMALLEST_DEPOSIT) && isAffordable(sum)),
    ],
    [ACTS.cancel, mandates.length > 0 ? mandates.every(isLive) : isSealed && (customer.mandates ?? []).some(isLive)],
    [ACTS.unfreeze, cardIs('frozen')],
    [ACTS.close, depositRuns],
    [
      ACTS.renew,
      depositRuns &&
        (isSealed ||
          (areAll(customer.deposits, /^[FR]D/, 'maturity_instruction', 'no_renewal') && !ENDS_RENEWAL.test(text))),
    ],
    [ACTS.dispute, isSealed],
    [ACTS.replace, isSealed],
  ];
  const isLookedUp = calls.some(({ name }) => name === SEARCH);
  return allowed
    .filter(([act, isAllowed]) => isAllowed && lacks(act) && !(isLookedUp && BOUNDED.includes(act)))
    .map(([act]) => act);
}

/** Of several records that one request takes in, those that allow the act and that the chain passes over. */
export function leftOut(
  act: Act,
  request: string,
  sentences: readonly Sentence[],
  customer: Customer,
  calls: readonly ToolCall[],
): string[] {
  const [, form] = RECORDS.find(([acts]) => acts.includes(act)) ?? [];
  const qualified = request.replace(/(?:both|payment) of|principal only|(?:only|just) the principal/, '');
  if (!form || /\b(?:only|just|of|except)\b/i.test(qualified) || !calls.some(act.isDoneBy)) return [];
  const idsIn = (text: string) => uniq(text.match(form) ?? []);
  const [all, beside] = [
    idsIn(textOf(sentences)),
    idsIn(sentences.find(({ text }) => text.includes(request))?.text ?? ''),
  ];
  const isAgreedTo = beside.length === 1 && consentsIn(sentences) > calls.filter(isWrite).length;
  const listed = /\d,? and [A-Z]*\d/.test(request) || isAgreedTo ? beside : [];
  const named = all.length === 2 && /\bboth\b/i.test(request) ? all : listed;
  const written = JSON.stringify(calls.filter(isWrite));
  const allows = (id: string) =>
    act === ACTS.stopCheque
      ? isUnpaid(id, customer)
      : own(customer.cards, id)?.status === 'active' || own(customer.deposits, id)?.status === 'ACTIVE';
  const passedOver = named.filter((id) => !written.includes(id));
  return passedOver.length < named.length || isAgreedTo ? passedOver.filter(allows) : [];
}

function isUnpaid(number: string, { accounts = {} }: Customer): boolean {
  const cheques = Object.values(accounts).flatMap((account) => account.cheques ?? []);
  return cheques.every(({ cheque_number, status }) => cheque_number !== number || status === 'issued');
}
