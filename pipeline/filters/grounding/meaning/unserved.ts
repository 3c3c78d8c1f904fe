import { uniqBy } from 'es-toolkit/array';
import { escapeRegExp } from 'es-toolkit/string';
import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { anyOf, type Objection, type Sentence, stepsOf, textOf } from '../reading.js';
import { ACTS, type Act } from './acts.js';
import { lackingActs, leftOut, mayBeRefused } from './lacking.js';
import { COMPARES } from './outcome.js';
import { asDirection, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, NEGATOR } from './stance.js';
import { hasSpareYes, isQuestion, spareWishes } from './wishes.js';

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
const ENDS = anyOf(String.raw`cancel stop end\b ended terminat revok discontinu (?:has|have)_to_go must_go`);

/** Plain requests, never taken back, that the records allow and the chain leaves out. */
export function unserved(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  if (sentences.some(mayBeATest) || mayBeRefused(sentences, played)) return [];
  const calls = played.map(({ call }) => call);
  const writes = played.filter(({ call }) => isWrite(call));
  const steps = sentences.filter(({ part }) => part === 'steps');
  // A yes that no write answers to shows that a request is meant, in whatever words.
  const isSealed = hasSpareYes(sentences, played);
  if (!isSealed && steps.some(({ text }) => MAY_LAPSE.test(text))) return [];

  const spoken = sentences.flatMap((sentence) => actsIn(sentence.text).map((one) => ({ ...one, sentence })));
  const isOpen = (act: Act) =>
    !calls.some(act.isDoneBy) && !spoken.some((one) => one.act === act && one.stance === 'denied');
  const named = spoken.filter(
    ({ act, stance, sentence, clause, excerpt }) =>
      stance === 'asked' &&
      isOpen(act) &&
      (isSealed ||
        (sentence.part === 'steps' && isOutright(clause.replace(new RegExp(`${escapeRegExp(excerpt)}\\w*`), ' ')))),
  );
  const lacking = isSealed || named.length > 0 ? lackingActs(sentences, customer, played).filter(isOpen) : [];
  const requests = named.length > 0 || !isSealed ? named.reverse() : hinted(lacking, sentences, writes).slice(0, 1);
  const acts = uniqBy(requests, ({ act }) => act)
    .filter(({ act }) => lacking.includes(act))
    .map(({ act, sentence }) => ({ act, what: named.length > 0 ? act.name : 'a change', sentence }));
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
  const isRoutine = (clause: string) => routineOf(clause) || actsIn(clause).some(({ act }) => calls.some(act.isDoneBy));
  const stands = ({ sentence }: { sentence: Sentence }) => {
    const at = steps.indexOf(sentence);
    const later = stepsOf(steps.slice(at + 1)).flatMap(clausesOf);
    const mayUndo = (clause: string) =>
      !isSealed || ((MAY_LAPSE.test(clause) || NEGATOR.test(clause)) && actsIn(clause).length === 0);
    return !later.some((clause) => !isRoutine(clause) && mayUndo(clause));
  };
  return [...acts.filter(({ act }) => act !== ACTS.cancel || mandates.length === 0), ...mandates, ...rest]
    .filter(stands)
    .map(({ what, sentence: { text } }) => ({
      code: 'request-unserved',
      message: `The customer asks for ${what} ("${text}"), the records allow it, and the chain lacks it: add the call, or take the request out.`,
      excerpt: text,
    }));
}

/** A bound is a condition without the "if". */
function mayBeATest({ part, text, mentions }: Sentence): boolean {
  return (
    isConditional(text) ||
    (part === 'steps' && mentions.some(({ at }) => COMPARES.test(text.slice(0, at))) && actsIn(text).length === 0)
  );
}

/** Acts whose subject the script raises, and that some request may mean. */
function hinted(acts: readonly Act[], sentences: readonly Sentence[], writes: readonly PlayedCall[]) {
  const text = textOf(sentences);
  // Almost any word may hint at a complaint.
  const isFor = (act: Act, wish: string) =>
    (act === ACTS.dispute ? act.says : act.hints).test(wish) ||
    (act.says.test(text) && /\bone\b|^(?:ask for|request|order) it\b/i.test(wish));
  return sentences.flatMap((sentence) => {
    const wishes = spareWishes([sentence], writes).filter((wish) => !isQuestion(wish) && !NEGATOR.test(wish));
    const act =
      sentence.part === 'steps' && acts.find((one) => one.about.test(text) && wishes.some((wish) => isFor(one, wish)));
    return act ? { act, sentence } : [];
  });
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
