import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import type { ToolCall } from '../../../task/task.js';
import { anyOf, type Objection, type Sentence, stepsOf, textOf } from '../reading.js';
import { type Act, actOf, payeeOf } from './acts.js';
import { hasLooseEnd, isOfRecords } from './loose-ends.js';
import { hasConsent, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional } from './stance.js';

const r = String.raw;
const TAKES_AN_OFFER =
  anyOf(r`(?:accept|agree_to|take|say_yes_to|go_(?:along_)?with)_(?:\w+_){0,3}(?:offer|suggest|propos|recommend|advi[cs]e|whatever|alternative)
  (?:offer|suggest|propos)[^.]{0,60}(?:accept|agree|take_it|yes)`);
/** A general request can be about anything. */
const ANY_REQUEST =
  anyOf(r`request ticket rais log\b logged lodg fil(?:e|ing) regist report complain appl(?:y|ic) claim clos settle pay_?off
  activ reactiv reviv kyc form\b declar nomin replac updat chang add\b arrang set_up enrol join escalat certificate`);

const OPEN_REQUEST = anyOf(
  r`(?:have|get)_(?:it|that|this|them)_(?:put|set|sent|done|\w+ed\b) (?:get|want|ask)_(?:the_bank|them)_to have_the_(?:bank|assistant)_\w`,
);
const PUTS_OFF = anyOf(
  r`(?:will|['’]ll|want_to|need_to)_(?:think_(?:it_over|about_it)|sleep_on_it|decide_later|come_back_(?:later|another))`,
);
const CURIOUS = anyOf('(?:want|like|need)s?_to_(?:know|check|find_out) wonder curious');
/** As in "Ask whether they can stop it" and "Leave once it is done". */
const MAY_BE_A_REQUEST = anyOf(
  r`(?<!you_)(?:can|could|would)\b possible wait (?:once|when|after|until)_.*(?:done|through|place|number|reference|(?<!answer|repli)e[dn])\b`,
);
const MORE_THAN_ONE =
  anyOf(r`all_(?:of|the|your|my|\w+s\b) every each both two three other rest\b any second too\b also as_well same and_(?:the|your) which
  mandates debits subscriptions payments sab dono सब दोनों`);
/** As in "Have it stopped". */
const FEW_WORDS = 4;

/** Writes whose subject the script never raises, or raises only to ask questions. `unsourced` are the values that it lacks. */
export function unrequested(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
  unsourced: readonly Objection[],
): Objection[] {
  const text = textOf(sentences);
  const acts = played.map(({ call }) => actOf(call));
  return played.flatMap(({ call }, at) => {
    const act = acts[at];
    if (!act && call.name !== 'raise_request') return [];
    const payee = payeeOf(call, customer);
    const objection = (name: string): Objection[] => {
      const message = `Call ${at + 1} (${call.name}) is for ${name}, which the customer never asks for: drop the call, or have a step ask for it.`;
      return [{ code: 'write-unrequested', message, call: at }];
    };
    if (payee && isOtherPayee(call, text, sentences, customer, played)) return objection(`an end to paying ${payee}`);
    if (act && acts.filter(Boolean).length === 1 && onlyAsks(act, sentences)) return objection(act.name);
    if (act?.says.test(text) || TAKES_AN_OFFER.test(text)) return [];
    // A word of the subject may be there by chance, but a script that asks for the write has its values too.
    const isHinted = (clause: string) => routineOf(clause) !== 'goodbye' && act?.hints.test(clause);
    if (act && unsourced.some((fault) => fault.call === at) && !stepsOf(sentences).flatMap(clausesOf).some(isHinted))
      return objection(act.name);
    const isOnTopic = !act || isRaised(act, text, sentences, played) || (payee !== undefined && text.includes(payee));
    const others = acts.filter((other) => other !== undefined).filter((other) => other !== act);
    if (isOnTopic && leavesRoom(act?.hints ?? ANY_REQUEST, sentences, others)) return [];
    if (others.every(({ says }) => says.test(text)) && hasOpenRequest(sentences, others)) return [];
    return objection(act?.name ?? 'a service request');
  });
}

/** Beside a plain request or a question about something else, the act's subject counts only where the customer may act on it. */
function isRaised(act: Act, text: string, sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  if (!act.about.test(text)) return false;
  const calls = played.map(({ call }) => call).filter((call) => !act.isDoneBy(call));
  const isAkin = ({ name }: ToolCall) => act.about.test(name.replaceAll('_', ' '));
  const writes = calls.filter(actOf);
  const others = writes.flatMap((call) => actOf(call) ?? []);
  if (calls.every(isAkin) || writes.some(isAkin) || others.some(({ says }) => !says.test(text))) return true;
  if (others.length === 0 && stepsOf(sentences).some(hasConsent)) return true;
  return sentences.some(({ part, text }) =>
    clausesOf(text).some(
      (clause) =>
        (act.hints.test(clause) || (part !== 'facts' && act.about.test(clause))) &&
        routineOf(clause) !== 'goodbye' &&
        !others.some(({ says }) => says.test(clause)),
    ),
  );
}

/** The script names the payee of another cancellation, and has no word that could take in this one too. */
function isOtherPayee(
  call: ToolCall,
  text: string,
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): boolean {
  const own = customer.mandates?.find(({ mandate_id }) => mandate_id === call.arguments.mandate_id);
  const isNamed = (payee = '') =>
    payee !== '' && payee.split(' ').some((word) => text.toLowerCase().includes(word.toLowerCase()));
  if (!own || isNamed(own.payee) || text.includes(own.mandate_id)) return false;
  const hasAFigure = sentences.some(({ mentions }) => mentions.some(({ kind }) => kind !== 'id'));
  if (hasAFigure || MORE_THAN_ONE.test(text)) return false;
  return played.some((one) => isNamed(payeeOf(one.call, customer))) && !hasLooseEnd(sentences, played);
}

/** The steps only ask questions, and nothing else in the script asks for the act. */
function onlyAsks(act: Act, sentences: readonly Sentence[]): boolean {
  const steps = stepsOf(sentences);
  const isIdle = (clause: string) =>
    PUTS_OFF.test(clause) || ['question', 'goodbye', 'manner'].includes(routineOf(clause) ?? '');
  if (steps.some(isConditional) || !steps.every((step) => clausesOf(step).every(isIdle))) return false;
  if (sentences.some(({ text }) => actsIn(text).some((one) => one.act === act && one.stance === 'asked'))) return false;
  if (steps.some((step) => PUTS_OFF.test(step))) return true;
  const isOnlyCurious = sentences.every(
    ({ text }) => !act.says.test(text) || CURIOUS.test(text) || steps.includes(text),
  );
  const mayAskForIt = (clause: string) =>
    MAY_BE_A_REQUEST.test(clause) ||
    (/\b(?:asks? for|gets?)\b/i.test(clause) && (act.hints.test(clause) || !isOfRecords(clause)));
  return isOnlyCurious && !steps.flatMap(clausesOf).some(mayAskForIt);
}

/** "Have that put right" asks for something, and only a reader can tell what. */
function hasOpenRequest(sentences: readonly Sentence[], others: readonly Act[]): boolean {
  return stepsOf(sentences)
    .flatMap(clausesOf)
    .some(
      (clause) =>
        OPEN_REQUEST.test(clause) && !others.some(({ says, hints }) => says.test(clause) || hints.test(clause)),
    );
}

/** A request can be put in any words, so any step that is not accounted for may be it. */
function leavesRoom(hints: RegExp, sentences: readonly Sentence[], others: readonly Act[]): boolean {
  const isFor = (other: Act, clause: string) =>
    other.says.test(clause) ||
    (clause.split(' ').length <= FEW_WORDS && other.hints.test(clause) && !hints.test(clause));
  const isSpare = (clause: string) => !others.some((other) => isFor(other, clause));
  const hasClause = (among: readonly Sentence[], fits: (clause: string) => boolean) =>
    among.some(({ text }) => clausesOf(text).some(fits));
  const spoken = sentences.filter(({ part }) => part === 'steps' || part === 'opening');
  return (
    hasClause(spoken, (clause) => routineOf(clause) === undefined && isSpare(clause)) ||
    (hasClause(spoken, (clause) => routineOf(clause) === 'consent') &&
      !hasClause(sentences, (clause) => !isSpare(clause))) ||
    hasClause(sentences, (clause) => routineOf(clause) !== 'goodbye' && hints.test(clause) && isSpare(clause))
  );
}
