import { sumBy } from 'es-toolkit/math';
import { joined } from '../../../support/collections.js';
import { remembered } from '../../../support/remembered.js';
import { anyOf, type Sentence, stepsOf } from '../reading.js';
import { clausesOf } from './stance.js';

const r = String.raw;
const LEAD_IN =
  /^\W*(?:(?:step )?\d(?:\W+|$)|\w\) )?(?:(?:and|so|but|then|after that|also|first|second|next|finally|now|afterwards|phir|uske baad),? )*/i;
const SUBJECT = /^you(?:['’]ll| will| should| must| are to)? (?:(?:then|also|first|now) )?/i;
const VERB =
  /^(ask|check|find|[ei]nquire|confirm|approve|agree|say|give|thank|leave|end|close|sign|send|wait|note|accept|explain|decline|dictate|provide|mention|write|type|tell|reply|okay|order|request|go|take|hang|stay|listen)s?\b/i;
const QUESTION =
  anyOf(r`(?:(?:ask|find_out|check|[ei]nquire|see|on|wonder(?:_aloud)?)_(?:the_assistant_)?)?(?:wh(?:at|en|ether|o|ich|y|ere)|how)\b
  (?:ask|see|check)_if (?:ask|[ei]nquire)_about (?:the|its)_(?:\w+_)?\w+\W*$ note_
  (?:(?:you_)?(?:also_)?(?:want|need|would_like)_to_(?:know|hear|find_out)|tell_me|remind_me|(?:is|are|was|does|did|has)_(?=.*\?))
  (?:ask_for|get|find_out|check|give|hear)_(?:the|your|its)_(?![^.]*(?:_to_|ed\W*$))`);
const QUOTES = /^(?:(?:ask|say|type|write)[:,]? )?["“]/i;
const CONSENT = anyOf(
  r`(?:confirm(?:ing)?|approv(?:e|ing)|okay|agree(?:ing)?|consent|(?:say|answer|reply)_yes|go_ahead|give_(?:the|your)_(?:go-ahead|approval|consent|yes|ok\w*))\b(?!_(?:wh(?:at\b|ether|ich|o)|how|that_\w+_\w|you_|your_(?:id|name|details)|[^.]*(?:number|figure)\W*$|when_it_offers))
  (?:say|answer|reply|write|type|send)[:,]?_["“](?:yes|haan|confirm|go_ahead|please_do)`,
);
const AWAITS = anyOf(
  r`(?:once|when|after|until|till|hear)_(?!all_|everything)[^.,;]{0,40}(?:is|are|been|['’]s)_(?:done|made|credited|paid|placed|logged|booked|opened|ordered|raised|sent|set|in_place|(?:un)?frozen|blocked|cancelled|closed|stopped|changed|updated)\W*$
  (?:wait_for|leave_with)_(?:the|an?|your)_(?:\w+_)?(?:number|reference|link|confirmation)`,
);
const GOODBYE =
  anyOf(r`thank (?:say|reply|answer|write|type)_["“]?(?:thank|goodbye|bye|great|noted) (?:end|finish|close)_(?:with|the_c[ho]) sign_off (?:leave|go|end|stop|finish)(?:\W*$|_(?:once|after|when|with_the))
  send_# # when_(?:all|everything|that|it)_is_done once_you after_(?:you|its|the_an) wait_ that(?:['’]s|_is)_all nothing_(?:else|more) you_(?:only|just)_(?:want|need)_(?:the|to_know|inform)
  you_want_(?:only|information|nothing) you_are_done do_not_(?:leave|go|end)_(?:until|before)`);
const MANNER = anyOf(
  r`(?:be|stay)_(?:\w+_)?(?:polite|brief|curt|terse|calm|friendly|chatty|anxious|impatient) keep_(?:your_)?(?:replies|messages|answers) write_(?:\w+_){1,2}down`,
);

/** Less its numbering, and in the imperative: "2. You then ask why" gives "ask why". */
export function asDirection(clause: string): string {
  const words = clause.replace(LEAD_IN, '');
  const predicate = words.replace(SUBJECT, '');
  return VERB.test(predicate) ? predicate.replace(VERB, '$1') : words;
}

/** What a clause of a step does, if it is one that asks for no change. */
export const routineOf = remembered((clause): 'question' | 'consent' | 'goodbye' | 'manner' | undefined => {
  const words = asDirection(clause);
  if (words.search(CONSENT) === 0) return 'consent';
  if (!/\p{L}{2}/u.test(words) || /^(?:\S+ ){0,3}\S*STOP#/.test(words) || words.search(GOODBYE) === 0) return 'goodbye';
  if (words.search(MANNER) === 0) return 'manner';
  return words.replace(QUOTES, '').search(QUESTION) === 0 ? 'question' : undefined;
});

export function hasConsent(text: string): boolean {
  return clausesOf(text).some((clause) => routineOf(clause) === 'consent');
}

/** A yes that only follows another is to the same thing, and to wait until it is done is as good as one. */
export function consentsIn(sentences: readonly Sentence[]): number {
  const clauses = joined(stepsOf(sentences).map(clausesOf));
  const turns = clauses.filter((clause) => (routineOf(clause) ?? 'consent') === 'consent');
  const consents = turns.filter((clause, at) => routineOf(clause) && !routineOf(turns[at - 1] ?? 'none'));
  const said = sumBy(consents, (clause) => (/\b(?:both|each|them)\b/i.test(clause) ? 2 : 1));
  return said || Number(clauses.some((clause) => routineOf(clause) === 'goodbye' && AWAITS.test(clause)));
}
