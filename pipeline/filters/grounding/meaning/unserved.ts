import { uniqBy } from 'es-toolkit/array';
import { escapeRegExp } from 'es-toolkit/string';
import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { anyOf, type Objection, type Sentence, stepsOf } from '../reading.js';
import { ACTS } from './acts.js';
import { lackingActs, leftOut, mayBeRefused } from './lacking.js';
import { asDirection, hasConsent, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, NEGATOR } from './stance.js';

/** The request may be taken back, or is expected to be refused. */
const MAY_LAPSE =
  anyOf(String.raw`drop withdraw never_mind mind\b instead second_thought forget leave_it declin refus (?:say|answer)_["“]?no back_out hold_off
  later rather settle_for accept(?!\w*_(?:the|any)_(?:fee|charge|penalty)) (?:are|once|when)_told(?![^.]*(?:is|been)_(?:done|placed|ordered|sent|in_place|on_its_way|frozen|blocked|cancelled|closed|stopped|changed|logged)) explain\w*_that cannot can't keep\b(?!_(?:your_)?(?:replies|messages|answers)) after_all reconsider decide think wait_(?:with|until|for_now) realis remember_that turns_out`);
/** All that may stand beside the act in an outright request. Any other word may make it a plan, a story or a question. */
const REQUESTING = new Set(
  `a also an and as ask assistant at auto autopay bank be both but card cheque current debit debits deposit fd finally first fixed for fresh get go
  has have it its last like mandate mandates monthly must need new next now of once one order payment payments please rd recurring request savings say
  subscription subscriptions tell that the their them then to two want would you your agent account same duplicate by email emailed download link from sent posted leaves with today too well good permanently immediately
  early closed stopped blocked mailing communication credit permanent temporary`.split(/\s+/),
);
const GOES_ALONG =
  /^(?:accept (?:the|any) (?:fee|charge|penalty)|give (?:the|your) [\w ]*number|when (?:asked|the (?:assistant|agent) (?:asks|reads|checks)))/i;
const ENDS = anyOf(String.raw`cancel stop end\b ended terminat revok discontinu (?:has|have)_to_go must_go`);

/** Plain requests, never taken back, that the records allow and the chain leaves out. */
export function unserved(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  const calls = played.map(({ call }) => call);
  const steps = sentences.filter(({ part }) => part === 'steps');
  if (sentences.some(({ text }) => isConditional(text)) || mayBeRefused(sentences, played)) return [];
  if (steps.some(({ text }) => MAY_LAPSE.test(text))) return [];

  // A yes that no write answers to shows that the request is meant, in whatever words.
  const consents = stepsOf(sentences)
    .flatMap(clausesOf)
    .filter((clause) => routineOf(clause) === 'consent');
  const hasSpareYes = consents.length > calls.filter(isWrite).length;
  const spoken = sentences.flatMap((sentence) => actsIn(sentence.text).map((one) => ({ ...one, sentence })));
  const requests = spoken.filter(
    ({ act, stance, sentence, clause, excerpt }) =>
      stance === 'asked' &&
      sentence.part === 'steps' &&
      !calls.some(act.isDoneBy) &&
      !spoken.some((other) => other.act === act && other.stance === 'denied') &&
      (hasSpareYes || isOutright(clause.replace(new RegExp(`${escapeRegExp(excerpt)}\\w*`), ' '))),
  );
  const acts = uniqBy(requests, ({ act }) => act)
    .filter(({ act }) => lackingActs(sentences, customer, played).includes(act))
    .map(({ act, sentence }) => ({ act, what: act.name, sentence }));
  const mandates = (customer.mandates ?? []).flatMap(({ mandate_id, payee, status }, _, all) => {
    const name = steps.some(({ text }) => text.includes(mandate_id)) ? mandate_id : payee;
    const naming = steps.filter(({ text }) => text.includes(name));
    const sentence = naming.find(({ text }) => asksToEnd(name, text));
    const isDone = played.some(
      ({ call, reply }) => call.name === 'cancel_mandate' && JSON.stringify(reply).includes(name),
    );
    const isOnlyOne = name === mandate_id || all.filter((other) => other.payee === payee).length === 1;
    const isFirm = sentence && naming.every(({ text }) => !NEGATOR.test(text.split(/ since | because /)[0] ?? ''));
    return isFirm && isOnlyOne && status === 'active' && !isDone
      ? [{ what: `${payee} to be cancelled`, sentence }]
      : [];
  });
  const rest = spoken.flatMap(({ act, stance, sentence, clause }) =>
    stance === 'asked' && sentence.part === 'steps'
      ? leftOut(act, clause, sentences, customer, calls).map((id) => ({ what: `${act.name} (${id})`, sentence }))
      : [],
  );
  // Whatever follows that is more than a question, a yes or a goodbye may take the request back, unless a yes has sealed it.
  const isRoutine = (clause: string) =>
    routineOf(clause) ||
    GOES_ALONG.test(asDirection(clause)) ||
    actsIn(clause).some(({ act }) => calls.some(act.isDoneBy));
  const stands = ({ sentence }: { sentence: Sentence }) => {
    const [, ...later] = stepsOf(steps.slice(steps.indexOf(sentence)));
    const isAgreedTo = hasSpareYes && [sentence.text, later[0] ?? ''].some(hasConsent);
    return later.flatMap(clausesOf).every((clause) => isRoutine(clause) || (isAgreedTo && !NEGATOR.test(clause)));
  };
  return [...acts.filter(({ act }) => act !== ACTS.cancel || mandates.length === 0), ...mandates, ...rest]
    .filter(stands)
    .map(({ what, sentence: { text } }) => ({
      code: 'request-unserved',
      message: `The customer asks for ${what} ("${text}"), the records allow it, and the chain lacks it: add the call, or take the request out.`,
      excerpt: text,
    }));
}

function asksToEnd(name: string, sentence: string): boolean {
  // The commas around a list of payees part no clauses.
  const parts = sentence.replace(/, ((?:\p{Lu}\w+ )+and(?: \p{Lu}\w+)+),/u, ' $1').split(/[;,] /);
  return parts.some(
    (part) =>
      part.includes(name) &&
      ENDS.test(part) &&
      !/\b(?:if|only|but)\b/i.test(part) &&
      isOutright(asDirection(part.slice(0, part.search(ENDS)).replace(name, ''))),
  );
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
