import { remembered } from '../../../support/remembered.js';
import { anyOf } from '../reading.js';

const r = String.raw;
const NUMBERING = /^\W*(?:(?:step )?\d\W+|\w\) )?(?:(?:and|then|also|first|next|finally|now|afterwards) )*/i;
const QUESTION =
  anyOf(r`(?:(?:ask|find_out|check|[ei]nquire|see|on)_(?:the_assistant_)?)?(?:wh(?:at|en|ether|o|ich|y|ere)|how)\b
  (?:ask|see|check)_if (?:ask|[ei]nquire)_about (?:the|its)_(?:\w+_)?\w+\W*$ note_
  (?:ask_for|get|find_out|check|give|hear)_(?:the|your|its)_(?![^.]*(?:_to_|ed\W*$))`);
const CONSENT = anyOf(
  r`(?:confirm|approve|okay|agree|say_yes|go_ahead|give_(?:the|your)_(?:go-ahead|approval|consent))(?:_(?:to|it|that|this|each|too|both|again|the_\w+))*(?:\W*$|_(?:when|if|once)_)`,
);
const GOODBYE =
  anyOf(r`thank say_(?:thank|goodbye|bye) (?:end|finish|close)_(?:with|the_c[ho]) sign_off (?:leave|go)(?:\W*$|_(?:once|after|when))
  send_# # when_(?:all|everything|that|it)_is_done once_you after_(?:you|its|the_an) wait_ that(?:['’]s|_is)_all nothing_(?:else|more) you_(?:only|just)_(?:want|need)_(?:the|to_know|inform)
  you_want_(?:only|information|nothing)`);

/** What a clause of a step does, if it is one that asks for no change. */
export const routineOf = remembered((clause): 'question' | 'consent' | 'goodbye' | undefined => {
  const words = clause.replace(NUMBERING, '');
  if (!/\p{L}{2}/u.test(words) || /^STOP#/.test(words) || words.search(GOODBYE) === 0) return 'goodbye';
  return words.search(CONSENT) === 0 ? 'consent' : words.search(QUESTION) === 0 ? 'question' : undefined;
});
