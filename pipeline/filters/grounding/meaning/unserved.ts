import { escapeRegExp } from 'es-toolkit/string';
import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { own } from '../../../support/json.js';
import { anyOf, type Objection, type Sentence, textOf } from '../reading.js';
import { NOT_THEIRS } from '../wrong-ids.js';
import { ACTS, type Act } from './acts.js';
import { routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, NEGATOR } from './stance.js';

/** The request may be taken back, or is expected to be refused. */
const MAY_LAPSE =
  anyOf(String.raw`drop withdraw never_mind mind\b instead second_thought forget leave_it declin refus (?:say|answer)_["“]?no back_out hold_off
  later rather settle_for accept (?:are|once|when)_told explain\w*_that cannot can't keep\b after_all reconsider decide think wait_(?:with|until|for_now) realis remember_that turns_out`);
/** Each of these may be why the agent is right to refuse, or what it does in place of the write. */
const WAYS_OUT = ['search_knowledge_base', 'raise_request', 'transfer_to_human_agents'];
/** All that may stand beside the act in an outright request. Any other word may make it a plan, a story or a question. */
const REQUESTING = new Set(
  `a also an and as ask assistant at auto autopay bank be both but card cheque current debit debits deposit fd finally first fixed for fresh get go
  has have it its last like mandate mandates monthly must need new next now of once one order payment payments please rd recurring request savings say
  subscription subscriptions tell that the their them then to two want would you your agent account same duplicate by email emailed download link from sent posted leaves with today too well good permanently immediately
  early closed stopped blocked mailing communication credit permanent temporary`.split(/\s+/),
);
const ENDS = anyOf(String.raw`cancel stop end\b ended terminat revok discontinu (?:has|have)_to_go must_go`);

/** Plain requests, never taken back, that the records allow and the chain leaves out. */
export function unserved(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  const calls = played.map(({ call }) => call);
  const steps = sentences.filter(({ part }) => part === 'steps');
  if (calls.some(({ name }) => WAYS_OUT.some((way) => name.endsWith(way)))) return [];
  if (sentences.some(({ text }) => isConditional(text)) || steps.some(({ text }) => MAY_LAPSE.test(text))) return [];
  if (NOT_THEIRS.test(textOf(sentences))) return [];

  const ids = sentences.flatMap(({ mentions }) => mentions.flatMap(({ kind, value }) => (kind === 'id' ? value : [])));
  const areAll = (records: Record<string, { status?: string }> | undefined, prefix: RegExp, status: string) => {
    const named = ids.filter((id) => prefix.test(id));
    return named.length > 0 && named.every((id) => own(records, id)?.status === status);
  };
  const lacks = (...acts: Act[]) => !acts.some((act) => calls.some(act.isDoneBy));
  const accountsWork = areAll(customer.accounts, /^(?:SB|CA)\d/, 'ACTIVE');
  const cardIsUntouched = areAll(customer.cards, /^CARD/, 'active') && lacks(ACTS.block, ACTS.freeze, ACTS.controls);
  const wanting = new Map<Act, boolean>([
    [ACTS.chequeBook, accountsWork && lacks(ACTS.chequeBook)],
    [ACTS.statement, accountsWork && lacks(ACTS.statement) && !calls.some(({ name }) => /history/.test(name))],
    [ACTS.address, lacks(ACTS.address) && sentences.some(({ text }) => /\b\d{6}\b/.test(text))],
    [ACTS.block, cardIsUntouched],
    [ACTS.freeze, cardIsUntouched],
    [ACTS.close, areAll(customer.deposits, /^[FR]D/, 'ACTIVE') && lacks(ACTS.close, ACTS.renew)],
  ]);
  const spoken = sentences.flatMap((sentence) => actsIn(sentence.text).map((one) => ({ ...one, sentence })));
  const acts = [...wanting].flatMap(([act, isWanting]) => {
    const words = spoken.filter((one) => one.act === act);
    const asked = words.find(({ stance, sentence }) => stance === 'asked' && sentence.part === 'steps');
    const isFirm =
      asked &&
      !words.some(({ stance }) => stance === 'denied') &&
      isOutright(asked.clause.replace(new RegExp(`${escapeRegExp(asked.excerpt)}\\w*`), ' '));
    return isWanting && isFirm ? [{ what: act.name, sentence: asked.sentence }] : [];
  });
  const mandates = (customer.mandates ?? []).flatMap(({ payee, status }, _, all) => {
    const naming = steps.filter(({ text }) => text.includes(payee));
    const sentence = naming.find(({ text }) =>
      text
        .split(/[;,] /)
        .some(
          (part) =>
            part.includes(payee) &&
            ENDS.test(part) &&
            !/\b(?:if|only|but)\b/i.test(part) &&
            isOutright(part.slice(0, part.search(ENDS)).replace(payee, '')),
        ),
    );
    const isDone = played.some(
      ({ call, reply }) => call.name === 'cancel_mandate' && JSON.stringify(reply).includes(payee),
    );
    const isOnlyOne = all.filter((other) => other.payee === payee).length === 1;
    const isFirm = sentence && naming.every(({ text }) => !NEGATOR.test(text.split(/ since | because /)[0] ?? ''));
    return isFirm && isOnlyOne && status === 'active' && !isDone
      ? [{ what: `${payee} to be cancelled`, sentence }]
      : [];
  });
  // Whatever follows that is more than a question, a yes or a goodbye may take the request back.
  const isRoutine = (clause: string) => routineOf(clause) || actsIn(clause).some(({ act }) => calls.some(act.isDoneBy));
  const stands = ({ sentence }: { sentence: Sentence }) =>
    steps.slice(steps.indexOf(sentence) + 1).every(({ text }) => clausesOf(text).every(isRoutine));
  return [...acts, ...mandates].filter(stands).map(({ what, sentence: { text } }) => ({
    code: 'request-unserved',
    message: `The customer asks for ${what} ("${text}"), the records allow it, and the chain lacks it: add the call, or take the request out.`,
    excerpt: text,
  }));
}

/** Names, ids and figures are left out of account. */
function isOutright(clause: string): boolean {
  const words =
    clause
      .replace(/(?<=\w\W+)\p{Lu}\S*|\S*\d\S*/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return words.every((word) => REQUESTING.has(word));
}
