import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import type { ToolCall } from '../../../task/task.js';
import { anyOf, type Objection, type Sentence, stepsOf, textOf } from '../reading.js';
import { ACTS, type Act, actOf, payeeOf } from './acts.js';
import { hasLooseEnd } from './loose-ends.js';
import { hasConsent, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, NEGATOR } from './stance.js';

const r = String.raw;
const LIGHT_WORDS = r`(?:_(?:want|wish|like|need|agree|let|allow|ask|order|request|accept|going|intend|to|for|a|an|the|any|your|it|be|of|assistant|agent|bank|new|permanent|early|premature|ever|you|do|have_(?:it|the)|raise|file|lodge))*`;
const PROHIBITION = r`(?:\b(?:do|does|must|will|should|is|are) not|\b(?:do|does|must|wo)n['’]t|\bnot to|\bnever|\brefuses?|\bdeclines?|\bsays? no to|\bturns? down|\bno (?:wish|need|intention|use)|\bunder no circumstances|\bon no account)${LIGHT_WORDS.replaceAll('_', ' ')}`;
const PROHIBITS = new RegExp(`${PROHIBITION} ?$`, 'i');
const PASSIVE_PROHIBITION = /\b(?:not|never)(?: to)? be \w+$/i;
/** "Do not block it" refuses the act, and "do not send it to the office" only one way of doing it. */
const BARE_OBJECT =
  /^\w*(?: +(?:it|the|your|this|that|one|card|deposit|mandate|auto-debit|for|on|[A-Z]*\d+|today|now|at all|any account))* *(?:[.;:!]|,? (?:because|since|as|whatever)|$)/i;
const SAYS_NO = anyOf(
  r`(?:turn_(?:it|that)_down|decline(?:_it)?|refuse(?:_it)?|(?:say|answer)_["“]?no|say_(?:that_)?you_do_not_(?:want|need)_(?:one|it))(?:[.,:;]|$)`,
);
const SAYS_NO_AT_LAST = anyOf(
  r`(?:asks?|asked)_(?:you_)?(?:to|for)_(?:\w+_)?(?:confirm|go-ahead)\w*,_(?:\w+_){0,4}(?:(?:say|answer)_["“]?no|decline|refuse|back_out)["”]?[.!]?$`,
);
const KEEPS =
  /^\W*(?:keep|leave)(?: \w+){0,3} «»(?: (?:mandate|auto-debit|running|going|open|active|alone|as it is|in place))*\W*$|\b(?:must|is to) (?:stay|remain|continue)\b/i;
const WOULD_NOT_REFUSE = /(?:\bnot|never|n['’]t) (?:say no|refuse|decline|turn)\b/i;
/** The refusal is for now, on terms, or about another record. */
const QUALIFIED =
  anyOf(r`until till\b before without yet\b first initially straight_away right_away at_once immediately yourself only merely just
  other second another extra twice again else both either more\b than instead rather but\b except so_that for_now hesita reluct`);
const RELENTS =
  anyOf(r`chang\w+_(?:your|of)_(?:mind|heart) relent give_in after_all go[-_]ahead second_thought reconsider persuad convinc come_round
  same_(?:treatment|way|for) in_the_end eventually take_(?:that|it)_back actually too\b as_well remember(?!:) realis ^(?:but|yet|still|however|even_so)\b`);

const SAYS_YES = anyOf(
  r`yes\b confirm agree approv okay ok\b accept consent proceed allow insist instead\b wait_(?:for|until) (?:once|when|after)_it_is_\w+(?:ed|en|ne)\b`,
);
const FOR_NOW = anyOf(r`until till\b before without yet\b first initially straight_away right_away at_once`);
const A_WISH = anyOf(
  r`(?:have|get|order|make|do|let|put|want|need)s?_(?:it|one|that|them|an?)\b (?:has|is|must)_(?:to|be)\b go_(?:on|for|with)`,
);
const REFUSED = r`(?:an? |any |the |his |her )?(?:(?:deposit|card|mandate|[A-Z]+\d+) (?:to be )?)?([^,;:.]+)`;
const REFUSALS = [
  r`\b(?:turn down|decline|refuse|say no to) (?:any|an|the|every) (?:offer|suggestion) (?:to|of) ${REFUSED}`,
  r`\b(?:offers?|suggests?|proposes?|asks whether)(?: to)? ${REFUSED}, (?:\w+ly )?(?:refuse|decline|say no|turn (?:it|that) down)`,
  r`\b(?:not|never)(?: to)? be ${REFUSED}`,
  r`${PROHIBITION} ${REFUSED}`,
  r`\b(\w+) mat kar`,
].map((form) => new RegExp(form, 'i'));

const ID_FORMS = [/^CARD/, /^[FR]D/, /^MND/, /^\d{6}$/, /^(?:SB|CA)\d/];

/** Writes that the customer's last word on the matter refuses outright. */
export function forbidden(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  if (stepsOf(sentences).some(isConditional)) return [];
  const isOnlyWrite = played.filter(({ call }) => isWrite(call)).length === 1;
  const mayBeSaidNo =
    isOnlyWrite &&
    sentences.some(({ text }) => SAYS_NO_AT_LAST.test(text)) &&
    !sentences.some(({ text }) => hasConsent(text));
  return played.flatMap(({ call }, at) => {
    const act = actOf(call);
    // Not to renew is a change of renewal too.
    if (!act || call.arguments.instruction === 'no_renewal' || act === ACTS.controls) return [];
    const objection = ({ text }: Sentence): Objection[] => {
      const message = `Call ${at + 1} (${call.name}) is for ${act.name}, but the script says "${text}": drop the call, or take the refusal out.`;
      return [{ code: 'script-forbids-write', message, call: at, excerpt: text }];
    };
    const isAbout = aboutTarget(call, sentences, customer);
    const refusal = isOnlyWrite && onlyRefusal(act, sentences, played);
    if (refusal && isAbout(refusal)) return objection(refusal);
    const words = sentences.map((sentence, place) =>
      isAbout(sentence) ? wordOn(act, sentence, sentences[place + 1], call, customer, mayBeSaidNo) : undefined,
    );
    const place = words.findLastIndex(Boolean);
    const sentence = sentences[place];
    if (!sentence || words[place] !== 'no' || isConditional(sentence.text)) return [];
    const later = sentences.slice(place + 1);
    const asksLater = later.some(({ text }) => actsIn(text).some((one) => one.act === act && one.stance === 'asked'));
    if (asksLater || later.some(({ text }) => RELENTS.test(text) || isConditional(text))) return [];
    if (hasLooseEnd(later, played)) return [];
    return objection(sentence);
  });
}

/** In a script that never says yes to anything, a refusal may go by any word for the act, and give any reason. */
function onlyRefusal(act: Act, sentences: readonly Sentence[], played: readonly PlayedCall[]): Sentence | undefined {
  if (stepsOf(sentences).some((step) => [SAYS_YES, RELENTS, WOULD_NOT_REFUSE].some((words) => words.test(step))))
    return undefined;
  if (sentences.some(({ text }) => actsIn(text).some((one) => one.act === act && one.stance === 'asked')))
    return undefined;
  const at = sentences.findIndex(
    ({ part, text }) => part === 'steps' && refusedIn(text)?.words.search(act.hints) === 0,
  );
  const refusal = sentences[at];
  if (!refusal) return undefined;
  const others = sentences.with(at, { ...refusal, text: refusedIn(refusal.text)?.after ?? '' });
  const mayAsk = (clause: string) =>
    /^\W*(?:just|only|but|rather)\b/i.test(clause) ||
    (!routineOf(clause) && (act.hints.test(clause) || A_WISH.test(clause)) && !NEGATOR.test(clause));
  const clauses = stepsOf(others).flatMap(clausesOf);
  // A refusal that is for now may be lifted in any words.
  return clauses.some(mayAsk) || (FOR_NOW.test(refusal.text) && hasLooseEnd(others, played)) ? undefined : refusal;
}

/** The words for what a sentence refuses, and its later clauses. */
function refusedIn(text: string): { words: string; after: string } | undefined {
  const match = REFUSALS.map((form) => form.exec(text)).find(Boolean);
  if (!match?.[1]) return undefined;
  return {
    words: match[1],
    after: clausesOf(`X${text.slice(match.index + match[0].length)}`)
      .slice(1)
      .join(', '),
  };
}

function wordOn(
  act: Act,
  { text }: Sentence,
  next: Sentence | undefined,
  call: ToolCall,
  customer: Customer,
  mayBeSaidNo: boolean,
) {
  const target = payeeOf(call, customer) ?? (act === ACTS.close ? String(call.arguments.deposit_id) : undefined);
  const occurrence = actsIn(text).findLast((one) => one.act === act);
  if (!occurrence) {
    // With no act named, the no is to the one that is being confirmed.
    if (mayBeSaidNo && SAYS_NO_AT_LAST.test(text) && !QUALIFIED.test(text)) return 'no';
    const isKept = target && text.includes(target) && KEEPS.test(text.replace(target, '«»'));
    return isKept && !QUALIFIED.test(text) && !/,| and /.test(text) ? 'no' : undefined;
  }
  const { at, excerpt, stance } = occurrence;
  const rest = text.slice(at + excerpt.length);
  const isAlone = actsIn(text).length === 1;
  const isTurnedDown =
    isAlone &&
    /\b(?:offer|suggest|propos|come up)/i.test(text) &&
    [rest, next?.text ?? ''].some(
      (words) => SAYS_NO.test(words) && !isConditional(words) && actsIn(words).length === 0,
    );
  const isRefused =
    PROHIBITS.test(text.slice(0, at).replace(`${target} `, '')) ||
    PASSIVE_PROHIBITION.test(text.slice(0, at + excerpt.length));
  const isOutright = isRefused && BARE_OBJECT.test(rest.replace(target ?? '', ''));
  if (isTurnedDown || isRefused)
    return QUALIFIED.test(text) || WOULD_NOT_REFUSE.test(text) || !(isTurnedDown || isOutright) ? 'perhaps' : 'no';
  return stance === 'mentioned' && /\boffer/i.test(text) ? undefined : 'perhaps';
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
