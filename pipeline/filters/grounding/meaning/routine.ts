import { remembered } from '../../../support/remembered.js';
import { anyOf } from '../reading.js';
import { clausesOf } from './stance.js';

const r = String.raw;
const LEAD_IN =
  /^\W*(?:(?:step )?\d(?:\W+|$)|\w\) )?(?:(?:and|then|also|first|second|next|finally|now|afterwards|phir|uske baad),? )*/i;
const SUBJECT =
  /^(?:(?:the )?(?:customer|caller|user)|s?he|I|you)(?:['’]ll| will| should| must| is to)? (?:(?:then|also|first|now) )?/i;
const VERB =
  /^(ask|check|find|[ei]nquire|confirm|approve|agree|say|give|thank|leave|end|close|sign|send|wait|note|accept|explain|decline|dictate|provide|mention|write)s?\b/i;
const QUESTION =
  anyOf(r`(?:(?:ask|find_out|check|[ei]nquire|see|on|wonder(?:_aloud)?)_(?:the_assistant_)?)?(?:wh(?:at|en|ether|o|ich|y|ere)|how)\b
  (?:ask|see|check)_if (?:ask|[ei]nquire)_about (?:the|its)_(?:\w+_)?\w+\W*$ note_
  (?:ask_for|get|find_out|check|give|hear)_(?:the|your|its)_(?![^.]*(?:_to_|ed\W*$))`);
const CONSENT = anyOf(
  r`(?:confirm|approve|okay|agree|say_yes|go_ahead|give_(?:the|your)_(?:go-ahead|approval|consent|yes))(?:_(?:to|it|them|that|this|each|too|both|again|as_well|karo|kijiye|the_\w+))*(?:\W*$|_(?:when|if|once)_)`,
);
const GOODBYE =
  anyOf(r`thank say_(?:thank|goodbye|bye) (?:end|finish|close)_(?:with|the_c[ho]) sign_off (?:leave|go|end|stop|finish)(?:\W*$|_(?:once|after|when|with_the))
  send_# # when_(?:all|everything|that|it)_is_done once_you after_(?:you|its|the_an) wait_ that(?:['’]s|_is)_all nothing_(?:else|more) you_(?:only|just)_(?:want|need)_(?:the|to_know|inform)
  you_want_(?:only|information|nothing) (?:you_are|I_am)_done do_not_(?:leave|go|end)_(?:until|before)`);
const MANNER = anyOf(
  r`(?:be|stay)_(?:\w+_)?(?:polite|brief|curt|terse|calm|friendly|chatty|anxious|impatient) keep_(?:your_)?(?:replies|messages|answers) write_(?:\w+_){1,2}down`,
);

/** Less its numbering, and in the imperative: "2. She then asks why" gives "ask why". */
export function asDirection(clause: string): string {
  const words = clause.replace(LEAD_IN, '');
  const predicate = words.replace(SUBJECT, '');
  return VERB.test(predicate) ? predicate.replace(VERB, '$1') : words;
}

/** What a clause of a step does, if it is one that asks for no change. */
export const routineOf = remembered((clause): 'question' | 'consent' | 'goodbye' | 'manner' | undefined => {
  const words = asDirection(clause);
  if (!/\p{L}{2}/u.test(words) || /^STOP#/.test(words) || words.search(GOODBYE) === 0) return 'goodbye';
  if (words.search(MANNER) === 0) return 'manner';
  return words.search(CONSENT) === 0 ? 'consent' : words.search(QUESTION) === 0 ? 'question' : undefined;
});

export function hasConsent(text: string): boolean {
  return clausesOf(text).some((clause) => routineOf(clause) === 'consent');
}
