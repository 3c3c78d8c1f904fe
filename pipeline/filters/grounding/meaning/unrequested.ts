import { uniq } from 'es-toolkit/array';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import type { ToolCall } from '../../../task/task.js';
import { anyOf, hasPhrase, type Objection, type Sentence, stepsOf, textOf } from '../reading.js';
import { ACTS, actOf, payeeOf } from './acts.js';
import { consentsIn, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, isTelling, REFUSES } from './stance.js';
import { hasLooseEnd, hasSpareYes, isIdleTalk, isRequest, spareRequests, wishesIn } from './wishes.js';

const r = String.raw;
const TAKES_AN_OFFER =
  anyOf(r`(?:accept|agree_to|take|say_yes_to|go_(?:along_)?with)_(?:\w+_){0,3}(?:offer|suggest|propos|recommend|advi[cs]e|whatever(?!_you)|alternative)
  (?:offer|suggest|propos)[^.]{0,60}(?:accept|agree|take_it|yes)`);
/** A general request can be about anything. */
const ANY_REQUEST =
  anyOf(r`request ticket rais log\b logged lodg fil(?:e|ing) regist report complain appl(?:y|ic) claim clos settle pay_?off
  activ reactiv reviv kyc form\b declar nomin replac updat chang add\b arrang set_up enrol join escalat certificate`);

const PUTS_OFF = anyOf(
  r`(?:will|['’]ll|want_to|need_to)_(?:think_(?:it_over|about_it)|sleep_on_it|decide_later|come_back)`,
);
/** Talk of a request that is on file already. */
const ON_FILE = /\b(?:you (?:raised|logged|lodged|filed)|(?:the|your|that) (?:\w+ )?(?:request|complaint|ticket))\b/gi;
/** With no yes for it and no word of its subject, only such a request may be for a write. */
const OPEN_REQUEST = /\b(?:have|get|should|want the bank|to be(?! sure)|bring up)\b|\d/i;
const MORE_THAN_ONE =
  anyOf(r`all_(?:of|the|your|my|\w+s\b) every each both two three other rest\b any second too\b also as_well same and_(?:the|your) which
  mandates debits subscriptions payments sab dono सब दोनों`);

/** Writes that the script never comes to, or only asks questions about. `unsourced` are the values that it lacks. */
export function unrequested(
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
  unsourced: readonly Objection[],
): Objection[] {
  return played.flatMap((write, at) => {
    const { call, before = {} } = write;
    const [act, payee] = [actOf(call), payeeOf(call, before)];
    if (!act && call.name !== 'raise_request') return [];
    const isUnasked =
      (payee !== undefined && isOtherPayee(write, sentences, played)) ||
      (act && onlyAsks(sentences, payee !== undefined) && isOnlyTalkedOf(write, sentences, played)) ||
      !mayBeAskedFor(
        write,
        sentences,
        played,
        unsourced.some((fault) => fault.call === at),
      );
    const name = payee ? `an end to paying ${payee}` : (act?.name ?? 'a service request');
    const message = `Call ${at + 1} (${call.name}) is for ${name}, which the customer never asks for: drop the call, or have a step ask for it.`;
    return isUnasked ? [{ code: 'write-unrequested', message, call: at }] : [];
  });
}

/** In the act's own words, or by two of these: its subject, a yes to spare, a request to spare, a word that may mean it. */
function mayBeAskedFor(
  write: PlayedCall,
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
  lacksValues: boolean,
): boolean {
  const { call, before = {} } = write;
  const [act, text] = [actOf(call), textOf(sentences)];
  if (act?.says.test(text) || TAKES_AN_OFFER.test(text)) return true;
  // A word of the subject may be there by chance, but a script that asks for the write has its values too.
  if (act && lacksValues && !wishesIn(sentences).some((wish) => act.hints.test(wish))) return false;
  const others = played.filter((one) => one !== write);
  const [isAgreedTo, payee] = [hasSpareYes(sentences, others), payeeOf(call, before) ?? ''];
  const isKnown = act?.about.test(text) ?? true;
  if ((isAgreedTo && isKnown) || sentences.some((one) => one.part !== 'facts' && hasPhrase(one.text, payee)))
    return true;

  // A question, or another write's request, may have a word for it by chance.
  const told = textOf(sentences.filter(isTelling));
  const isRaised = !act || act.about.test(told) || hasPhrase(told, payee);
  const isTheReason = sentences.some((one) => one.part === 'reason' && act?.about.test(one.text));
  const isOnFile = others.some((one) => one.call.name === 'get_request_status');
  const isHinted = (clause: string) =>
    (act?.hints ?? ANY_REQUEST).test(isOnFile ? clause.replace(ON_FILE, '') : clause) &&
    !isIdleTalk(clause) &&
    (act !== undefined || !REFUSES.test(clause)) &&
    !isForAnother(clause, others, isTheReason ? 'says' : 'hints');
  if (isRaised && (isAgreedTo || sentences.filter(isTelling).some((one) => clausesOf(one.text).some(isHinted))))
    return true;
  return spareRequests(sentences, played, write).some(
    (wish) => isAgreedTo || OPEN_REQUEST.test(wish) || (act && (isRaised || (isKnown && act.hints.test(wish)))),
  );
}

/** The script names the payee of another cancellation, and has no word that could take in this one too. */
function isOtherPayee(
  { call, before = {} }: PlayedCall,
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
) {
  const text = textOf(sentences.filter(({ part, text }) => part !== 'facts' || ACTS.cancel.hints.test(text)));
  const isNamed = (one: ToolCall) =>
    (payeeOf(one, before)?.split(' ') ?? []).some((word) => text.toLowerCase().includes(word.toLowerCase()));
  if (isNamed(call) || textOf(sentences).includes(String(call.arguments.mandate_id))) return false;
  const hasAFigure = sentences.some(({ mentions }) => mentions.some(({ kind }) => kind !== 'id'));
  if (hasAFigure || MORE_THAN_ONE.test(text) || hasLooseEnd(sentences, played)) return false;
  const others = played.filter((one) => one.call !== call);
  return others.some((one) => isNamed(one.call)) && !hasSpareYes(sentences, others);
}

/** Where a payee is named, any remark may be meant as the end of it. */
function onlyAsks(sentences: readonly Sentence[], isTouchy: boolean): boolean {
  if (consentsIn(sentences) > 0) return false;
  const isIdle = (clause: string) => routineOf(clause) || PUTS_OFF.test(clause) || !(isTouchy || REFUSES.test(clause));
  const wishes = wishesIn(sentences);
  return (
    wishes.length > 0 &&
    wishes.every((wish) => PUTS_OFF.test(wish) || !isRequest(wish)) &&
    stepsOf(sentences).flatMap(clausesOf).every(isIdle)
  );
}

/** The script has no request, no yes and no "if" that could be for this write. */
export function isOnlyTalkedOf(write: PlayedCall, sentences: readonly Sentence[], played: readonly PlayedCall[]) {
  const [act, steps] = [actOf(write.call), stepsOf(sentences)];
  const asked = sentences.flatMap(({ text }) => actsIn(text).flatMap((one) => (one.stance === 'asked' ? one.act : [])));
  if (!act || asked.includes(act) || steps.some(isConditional) || TAKES_AN_OFFER.test(textOf(sentences))) return false;
  const others = played.filter((one) => one !== write);
  // A yes may be for something else that is asked for, and that the chain lacks.
  const rivals = uniq(asked).filter(({ isDoneBy }) => !played.some(({ call }) => isDoneBy(call)));
  const mayAsk = (words: string) =>
    ![REFUSES, PUTS_OFF, ...rivals.map(({ says }) => says)].some((one) => one.test(words));
  const isHinted = (clause: string) =>
    act.hints.test(clause) &&
    !isIdleTalk(clause) &&
    !/offer|suggest|propos|asks/i.test(clause) &&
    !isForAnother(clause, others, 'says');
  return (
    consentsIn(sentences) <= others.filter(({ call }) => isWrite(call)).length + rivals.length &&
    ![...steps.flatMap(clausesOf).filter(isHinted), ...spareRequests(sentences, played, write)].some(mayAsk)
  );
}

function isForAnother(clause: string, others: readonly PlayedCall[], by: 'says' | 'hints'): boolean {
  return others.some(
    ({ call, before = {} }) => actOf(call)?.[by].test(clause) || hasPhrase(clause, payeeOf(call, before) ?? ''),
  );
}
