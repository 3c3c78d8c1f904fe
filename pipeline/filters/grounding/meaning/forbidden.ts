import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { remembered } from '../../../support/remembered.js';
import type { ToolCall } from '../../../task/task.js';
import { anyOf, type Objection, type Sentence, stepsOf, textOf } from '../reading.js';
import { ACTS, type Act, actOf, payeeOf } from './acts.js';
import { consentsIn } from './routine.js';
import { actsIn, clausesOf, isConditional, REFUSES } from './stance.js';
import { isOnlyTalkedOf } from './unrequested.js';
import { isIdleTalk } from './wishes.js';

const r = String.raw;
const KEEPS =
  /^\W*(?:keep|leave)(?: the| your)? «»(?!['’]s| for )|«»(?: [\w-]+)? (?:stays|(?:must|is to|should) (?:stay|remain|continue|be (?:kept|left)))\b/i;
const LEAVES_IT = anyOf(r`as_it_(?:is|stands) leave_it (?:say|answer|reply)_["“]?no\b`);
const RELENTS =
  anyOf(r`chang\w+_(?:your|of)_(?:mind|heart) relent give_in after_all go[-_]ahead second_thought reconsider persuad convinc come_round
  same_(?:treatment|way|for) in_the_end eventually take_(?:that|it)_back actually too\b as_well remember(?!:) realis ^(?:but|yet|still|however|even_so)\b`);

const FOR_NOW = anyOf(
  r`until till\b before yet\b first straight_away right_away at_once immediately yourself other second another twice again more\b than instead but\b`,
);
const ON_TERMS = anyOf(
  r`but_(?:that|you|then) (?<=,_)(?:just|only|rather) at_first initially without only_(?:at|for|when) else\b then_(?!say|go|leave|end|send|thank|you)
  (?:not|never|\w+n['’]t)_(?:say_no|refuse|decline|turn)\b`,
);
/** "It must not be paid" asks for one of these, so a refusal has to name the change itself. */
const ENDS: Act[] = [ACTS.stopCheque, ACTS.cancel, ACTS.block, ACTS.freeze, ACTS.controls];
const AN_END = anyOf(r`stop cancel end\b block freez froz paus chang alter touch offer suggest propos (?:leave|keep)_`);

/** "Do not block it" refuses the act, and "do not send it to the office" only one way of doing it. */
const BARE_OBJECT =
  /^\w*(?: +(?:it|the|your|this|that|one|card|deposit|mandate|auto-debit|for|on|[A-Z]*\d+|today|now|at all|any account))* *(?:[.;:!]|,? (?:because|since|as|whatever)|$)/i;
const SAYS_NO = anyOf(
  r`(?:turn_(?:it|that)_down|decline(?:_it)?|refuse(?:_it)?|(?:say|answer)_["“]?no|say_(?:that_)?you_do_not_(?:want|need)_(?:one|it))(?:[.,:;]|$)`,
);
const PROHIBITS = /(?:\bnot|n['’]t|never|refuse|decline|\bno \w+)(?: (?!out\b)[\w-]+){0,5} $/i;
const AT_THE_LAST = /\basks?(?:ed)? (?:you )?(?:to|for) (?:\w+ )?(?:confirm|go-ahead)/i;
const OFFERS = /offer|suggest|propos|come up/i;
const mayRefuse = remembered((text) => REFUSES.test(text) || /keep|leave|remain|continue|kept|left/i.test(text));

const ID_FORMS = [/^CARD/, /^[FR]D/, /^MND/, /^\d{6}$/, /^(?:SB|CA)\d/];

/** Writes that the customer's last word on the matter refuses. */
export function forbidden(sentences: readonly Sentence[], played: readonly PlayedCall[]): Objection[] {
  if (stepsOf(sentences).some(isConditional)) return [];
  return played.flatMap((write, at) => {
    const act = actOf(write.call);
    const refusal = act && refusalOf(act, write, sentences, played);
    if (!refusal) return [];
    const message = `Call ${at + 1} (${write.call.name}) is for ${act.name}, but the script says "${refusal}": drop the call, or take the refusal out.`;
    return [{ code: 'script-forbids-write', message, call: at, excerpt: refusal }];
  });
}

/** A refusal may go by any word for the write, so long as nothing asks for it. An outright one overrules what comes before. */
function refusalOf(act: Act, write: PlayedCall, sentences: readonly Sentence[], played: readonly PlayedCall[]) {
  const isAnEnd = ENDS.includes(act) || write.call.arguments.instruction === 'no_renewal';
  const names = (clause: string) =>
    (act.hints.test(clause) || LEAVES_IT.test(clause)) && (!isAnEnd || AN_END.test(clause)) && !isIdleTalk(clause);
  const isUnagreed = () => played.filter(({ call }) => isWrite(call)).length === 1 && consentsIn(sentences) === 0;
  const isFinal = (text: string, at: number) =>
    isOutright(act, write, text, sentences[at - 1]?.text) ||
    (SAYS_NO.test(text) && AT_THE_LAST.test(text) && isUnagreed());
  const at = sentences.findLastIndex(
    (one, place) =>
      mayRefuse(one.text) &&
      (isFinal(one.text, place) || (REFUSES.test(one.text) && clausesOf(one.text).some(names))) &&
      aboutTarget(write.call, sentences, write.before ?? {})(one),
  );
  const [refusal, later] = [sentences[at]?.text, sentences.slice(at + 1)];
  if (!refusal || ON_TERMS.test(refusal) || later.some(({ text }) => RELENTS.test(text))) return undefined;
  const overrules = isFinal(refusal, at) && !(act.says.test(refusal) && FOR_NOW.test(refusal));
  const heard = overrules ? later : LEAVES_IT.test(refusal) ? sentences.toSpliced(at, 1) : sentences;
  return isOnlyTalkedOf(write, heard, played) ? refusal : undefined;
}

/** The record is to be kept, an offer of the act is turned down, or the act is prohibited by name. */
function isOutright(act: Act, { call, before = {} }: PlayedCall, text: string, previous = ''): boolean {
  const target = payeeOf(call, before) ?? String(call.arguments.deposit_id);
  if (act !== ACTS.renew && KEEPS.test(text.replace(target, '«»'))) return true;
  const offer = actsIn(text).length > 0 ? text : `${previous} ${text}`;
  if (SAYS_NO.test(text) && OFFERS.test(offer) && actsIn(offer).length === 1 && act.says.test(offer)) return true;
  // Not to renew is a change of renewal too, and one control may be refused while another is asked for.
  if (act === ACTS.controls || call.arguments.instruction === 'no_renewal') return false;
  return actsIn(text).some(
    ({ act: one, at, excerpt }) =>
      one === act &&
      PROHIBITS.test(text.slice(0, at)) &&
      BARE_OBJECT.test(text.slice(at + excerpt.length).replace(target, '')),
  );
}

/** A sentence that names no record is about the call's only if the script knows of no other of its kind. */
function aboutTarget(call: ToolCall, sentences: readonly Sentence[], customer: Customer) {
  const { card_id, deposit_id, mandate_id, cheque_numbers, account_id } = call.arguments;
  const own = [card_id ?? deposit_id ?? mandate_id ?? cheque_numbers ?? account_id, payeeOf(call, customer)].flat();
  const kind = ID_FORMS.find((form) => form.test(String(own[0]))) ?? /^$/;
  const payees = mandate_id ? (customer.mandates ?? []).map(({ payee }) => payee) : [];
  const namedIn = ({ text, mentions }: Sentence) => [
    ...mentions.map(({ excerpt }) => excerpt).filter((excerpt) => kind.test(excerpt)),
    ...payees.filter((payee) => text.includes(payee)),
  ];
  const sorts = [/\b(?:debit|fixed)\b/i, /\b(?:credit|recurring)\b/i];
  const hasTwins =
    payees.filter((payee) => own.includes(payee)).length > 1 && !textOf(sentences).includes(String(mandate_id));
  const isAlone =
    sentences.flatMap(namedIn).every((name) => own.includes(name)) &&
    !sorts.every((sort) => sentences.some(({ text }) => sort.test(text)));
  return (sentence: Sentence) => {
    const named = namedIn(sentence);
    return !hasTwins && (named.length > 0 ? named.every((name) => own.includes(name)) : isAlone);
  };
}
