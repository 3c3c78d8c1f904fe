import { remembered } from '../../../support/remembered.js';
import { sentencesOf } from '../../../task/sentences.js';
import { anyOf, type Reading, type Sentence } from '../reading.js';
import { ACTS, type Act } from './acts.js';

const r = String.raw;

/** "If asked", "ask if" and "what it pays if" make nothing depend on anything. */
const IDLE_IF =
  /\b(?:if|when|should) (?:you are |you're |you be |it is |(?:one|either|this|that) is |(?:[\w-]+ ){1,4}(?:is|be|are) (?=offered|suggested|proposed)|they |it |the (?:assistant|agent) )?(?:ask|offer|suggest|propos|recommend|prompt|need|necessary|requir|possible)\w*|\b(?:ask|asking|see|check|know|out|wonder|wondering|[ei]nquire|unsure|sure|as|tell you|tell me|confirm)(?: the \w+| them| politely)? if\b|\b(?:what|how much)\b[^.,;]{0,60}\bif\b/gi;
const CONDITION =
  anyOf(r`if\b unless (?<!(?:say|said|says|told|hear)_)otherwise in_(?:that_)?case provided providing as_long_as so_long_as on_condition
  (?<=^|[,;:]_)should\b failing_that or_else depend in_the_event (?<!(?:go|leave|end|stop|comes|#|bye|off|chat|conversation)_)only_(?:when|where) agar yadi warna varna nahi_to bashart अगर यदि वरना नहीं_तो बशर्ते`);
const CLAUSE_BREAK =
  /[;:—–()।]|,(?!\d)| - | (?=(?:and|but|so|then|because|since|although|though|while|aur|lekin|par|magar|और|लेकिन|पर) (?!₹?[A-Z]{0,4}\d))/i;
export const NEGATOR =
  anyOf(r`not\b no\b(?!\._?\d) never \w+n['’]t cannot nobody no-one nothing neither nor\b none\b refus declin turn_down
  instead_of rather_than without`);
export const REFUSES = anyOf(
  r`not\b no\b never \w+n['’]t nothing refus declin out_of_the_question turn_(?:\w+_)?down (?:leave|keep|let)_(?:it|them|the_\w+|things)_(?:be|alone|as|off|on|running|open)\b stays?\b untouched mat_kar nahin?\b`,
);
/** "Na" is left out: at the end of a request it only softens it. */
export const HINDI_NEGATOR = anyOf(r`nahin?\b nhi\b mat\b na_(?:kar|ho|bhej|de) नहीं नही मत(?![\u0900-\u0963]) न_`);
/** The act is only talked about: its cost, its state, or some other day. */
const MERE_TALK =
  anyOf(r`what how\b whether why\b when\b which cost fees?\b charges?\b would_(?:be|get|it) were\b was\b had\b already been\b
  mention remark will\b \w+['’]ll branch may\b might could_be thinking consider toying idea some_day another_(?:day|time) later last_(?:week|month|year|time) ago\b
  (?:is|are|it['’]s)_(?:still_|now_)?\w+(?:ed|en)\b (?:your|my|old|last)_(?:che|statement) kya kitn kaise kab\b tha\b thi\b gaya gayi chuk क्या कितन कैसे कब था थी गया गई`);
const REQUEST =
  anyOf(r`ask request want wish need (?<!(?:you|I)_(?=have_(?:an?|the|your|my)_))have\b get\b order tell instruct insist like\b please kindly also can_you could_you go_(?:on_to|ahead_and) proceed_to
  ^\W*(?:(?:and|then|now|next|finally|just)_)*(?:block|freeze|unfreeze|close|break|cancel|stop|book|open|change|update|send|raise|dispute|renew)\b
  ^and_for_an?\b kar chahiye mang[wv]?a tod_?[do] मंगव bhej dijiye do\b कर चाहिए भेज दीजिए`);

/** One place where a text speaks of an act. */
export interface Occurrence {
  act: Act;
  stance: 'asked' | 'denied' | 'mentioned';
  /** Where it starts in the sentence. */
  at: number;
  clause: string;
  excerpt: string;
}

export const isConditional = remembered((text): boolean => {
  return CONDITION.test(text) && CONDITION.test(text.replace(IDLE_IF, ''));
});

export const clausesOf = remembered((text): readonly string[] => {
  return sentencesOf(text).flatMap((sentence) => sentence.split(CLAUSE_BREAK).filter((clause) => clause.trim()));
});

/** In the order written. */
export const actsIn = remembered((text): readonly Occurrence[] => {
  const named = Object.values(ACTS).filter(({ says }) => says.test(text));
  if (named.length === 0) return [];
  let from = 0;
  return clausesOf(text).flatMap((clause) => {
    from = text.indexOf(clause, from);
    const found = named.flatMap((act): Occurrence[] => {
      const match = act.says.exec(clause);
      if (!match) return [];
      const upToIt = clause.slice(0, match.index + match[0].length);
      const isDenied = NEGATOR.test(upToIt) || HINDI_NEGATOR.test(clause);
      const isAsked =
        REQUEST.test(clause) && !MERE_TALK.test(upToIt) && !/\b(?:if|unless|before)\b|\bfrom \S+$/i.test(upToIt);
      const stance = isDenied ? 'denied' : isAsked ? 'asked' : 'mentioned';
      return [{ act, stance, at: from + match.index, clause, excerpt: match[0] }];
    });
    return found.sort((a, b) => a.at - b.at);
  });
});

/** The sentences that are this task's own. Every drafted script ends with the same general rules, and a step's number says nothing. */
export function ownSentences({ sentences }: Reading): Sentence[] {
  return sentences.filter(({ text }) => !/^Throughout,|^(?:Step )?\d\d?\.$/.test(text));
}

/** A fact that gives a record's number asks nothing about it. */
export function isTelling({ part, text, mentions }: Sentence): boolean {
  return part !== 'facts' || /\b(?:want|need)\b/.test(text) || mentions.every(({ kind }) => kind !== 'id');
}
