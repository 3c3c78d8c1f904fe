import { groupBy, uniq } from 'es-toolkit/array';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { remembered } from '../../../support/remembered.js';
import { TOPICS, type Topic, topicsNamedIn } from '../facts/topics.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Sentence } from '../reading.js';
import { actOf, payeeOf } from './acts.js';
import { matterOf } from './matters.js';
import { asDirection, consentsIn, routineOf } from './routine.js';
import { actsIn, clausesOf } from './stance.js';

const r = String.raw;
const WANTS =
  anyOf(r`(?<!(?:are|when|if|once|assistant|agent|it|not|only|will)_)ask(?:ing)?\b (?<!(?:only|just)_)want(?!_(?:him|her|only)) wish(?!_the) (?<!(?:why|since|because|as|all)_you_)need would(?!_be) ['’]d_like request(?!_number) insist demand please kindly \S*\?
  find_out [ei]nquir wonder curious (?:is|are|has|have)_to\b should must as_well too\b(?!_\w) likewise ^(?:and_)?to_be\b ^(?!note|keep|leave|accept|repeat|give|read)\w+_(?:it|that|them|one)\W*$`);
const BIDS = anyOf(
  r`have\b get\b tell\b say\b(?!_(?:that_)?(?:this|that|it)_is) order to_be_\w+ed\b let\b make\b see_to bring_up \S*["“] (?!say)\w+_(?:it|that|them|one)\b(?!_down|_is)`,
);
/** A clause that starts so hands something over or tells a story. */
const ASKS_NOTHING = anyOf(
  r`(?:\w+ing|report|remember|give|provide|supply|dictate|accept|agree|confirm|approve|okay|explain|describe|repeat|mention|remark|grumble|hesitate|listen|hear|read|write|note|keep|stay|wait|leave|go|be|even|sound|wish_the|take_(?:the_\S+_word|your_leave|no))\b
  say_(?:that_)?you_(?:will|may)_(?!take|have|go_ahead) (?:say|answer)_(?:so|no|yes|ok\w*|\w+\W*$) tell_the_(?:assistant_)?(?:why|\w+_story) you_(?:are|were|have|had|will|can|do|did|also|never|just|only|pay|think|know|wish|\w+ed)\b you['’]
  (?:your|the|it|its|that|this|there|they|s?he|an?|any|in|on|at|to|from|with|for|by|after|once|when|if|only|whatever|as|because|since|though)\b [\w-]+(?:_[\w-]+)?\W*$`,
);
const DECLINES =
  /^\W*(?:you )?(?:are |do |will )?(?:no|not|never|nothing|don['’]t|decline|refuse|turn (?:\w+ )?down|(?:have|see) no)\b|\b(?:want|need|ask for|request) no/i;
/** As in "and how much it is", which goes on from the question before. */
const GOES_ON = /^\W*(?:and )?(?:wh\w+|how|for)\b(?:(?: \D\S*){0,4}$|.*\b(?:it|its|they)\b)(?<!\d\W*)/i;
const INQUIRES = anyOf(
  r`ask(?!(?:_the_assistant)?_(?:to|that)_(?!see|hear|know|be_told|have|check|look|read|list|find|show|tell|go)) \S*\? wh(?:at|ether|o|ich|y|ere)\b how\b know find check [ei]nquir wonder curious see\b hear learn look list read show tell_(?:me|you) sure (?:re)?assur remind go_(?:over|through) bring_up`,
);
/** As in "Ask whether they can stop it". */
const MAY_BE_A_REQUEST = anyOf(
  r`(?<!you_|wh(?:at|en)\b.*|how\b.*)(?:can|could|would)\b and_to\b possible take_the_assistant_up`,
);
/** A longer wish may have a field's name, or an "it", by chance. */
const FEW_WORDS = 9;

/** Each thing that a sentence has the customer ask, with the clauses that go on from it. */
const wishesOf = remembered((sentence): readonly string[] => {
  const wishes: string[] = [];
  for (const clause of clausesOf(sentence)) {
    const [words, routine] = [asDirection(clause).trim(), routineOf(clause)];
    const isInQuotation = sentence.slice(0, sentence.indexOf(clause)).split(/["“”]/).length % 2 === 0;
    // What leads up to "so turn it down" is only the reason for that.
    if (/^\W*so\b/.test(clause) && DECLINES.test(words) && /^\W*(?:and )?you /i.test(wishes.at(-1) ?? '')) wishes.pop();
    if (!isInQuotation && ((routine && routine !== 'question') || DECLINES.test(words))) continue;
    const isWish = routine || WANTS.test(words) || /["“]/.test(words) || words.search(ASKS_NOTHING) !== 0;
    const goesOn = isInQuotation || !isWish || (wishes.length > 0 && GOES_ON.test(clause));
    if (!goesOn) wishes.push(clause);
    else if (wishes.length > 0) wishes.push(`${wishes.pop()}, ${clause}`);
  }
  return wishes;
});

export function wishesIn(sentences: readonly Sentence[]): string[] {
  const opening = sentences.filter(({ part }) => part === 'opening').map(({ text }) => text);
  const steps = sentences.flatMap(({ part, text }) => (part === 'steps' ? wishesOf(text) : []));
  return opening.length > 0 ? [opening.join(' '), ...steps] : steps;
}

/**
 * The wishes that these calls do not account for. A wish can be put in any words, so a check that goes by words that are
 * missing must keep quiet while there is one.
 */
export function spareWishes(sentences: readonly Sentence[], played: readonly PlayedCall[]): string[] {
  const wishes = wishesIn(sentences);
  const matters = Object.values(groupBy(played, ({ call }) => matterOf(call.name)?.subject ?? call.name));
  const served = matters.map((calls) => servedBy(calls, wishes));
  const spare = wishes.filter((wish) => !served.some((some) => some.includes(wish)));
  // The chain is there for some wish of a whole script, even if none names it.
  const isWhole = sentences.some(({ part }) => part !== 'steps');
  return spare.slice(isWhole && matters.length > 0 && spare.length === wishes.length ? 1 : 0);
}

/** Those that may be for a read. "Ask whether it is in force" is about something that has been raised. */
export function spareQuestions(sentences: readonly Sentence[], played: readonly PlayedCall[]): string[] {
  const pointsBack = (wish: string) => isShort(wish) && /\b(?:whether|if|when|what) (?:it|that)\b/i.test(wish);
  const spare = spareWishes(sentences, played);
  const echo = echoAmong(spare, sentences, played);
  return spare.filter((wish) => INQUIRES.test(wish) && !pointsBack(wish) && wish !== echo);
}

/** The opening and the first step are one wish, where reads account for one of them and the other hints at their matter. */
function echoAmong(spare: readonly string[], sentences: readonly Sentence[], played: readonly PlayedCall[]) {
  if (played.some(({ call }) => isWrite(call)) || !sentences.some(({ part }) => part === 'opening')) return undefined;
  const [echo, other] = wishesIn(sentences)
    .slice(0, 2)
    .filter((wish) => spare.includes(wish));
  const hints = played.flatMap(({ call }) => matterOf(call.name)?.hints ?? []);
  return echo !== undefined && other === undefined && hints.some((words) => words.test(echo)) ? echo : undefined;
}

/** Those that may be for this write, which the other calls of its matter do not account for. */
export function spareRequests(sentences: readonly Sentence[], played: readonly PlayedCall[], write: PlayedCall) {
  const matter = matterOf(write.call.name);
  const others = played.filter(
    (one) => one !== write && (isWrite(one.call) || !matter || matterOf(one.call.name) !== matter),
  );
  return spareWishes(sentences, others).filter(isRequest);
}

export const isRequest = remembered(
  (wish) => !isQuestion(wish) && [WANTS, BIDS].some((words) => words.test(asDirection(wish))),
);

/** "Ask for the payout" is one, and "ask for the usual refill" is not. */
export function isQuestion(wish: string): boolean {
  if (MAY_BE_A_REQUEST.test(wish)) return false;
  if (!/^(?:ask for|get the)\b/i.test(asDirection(wish))) return routineOf(wish) === 'question';
  const isOfRecords = topicsNamedIn(wish).length > 0 || /figure|amount|total|quote/.test(wish);
  return isOfRecords && !/ to |ed\W*$/.test(wish) && actsIn(wish).every(({ stance }) => stance !== 'asked');
}

export function isIdleTalk(clause: string): boolean {
  return routineOf(clause) === 'goodbye' || isQuestion(clause);
}

/** The customer agrees to more changes than these calls make. */
export function hasSpareYes(sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  return consentsIn(sentences) > played.filter(({ call }) => isWrite(call)).length;
}

function servedBy(calls: readonly PlayedCall[], wishes: readonly string[]): string[] {
  const acts = calls.flatMap(({ call }) => actOf(call) ?? []);
  const names = [...calls.flatMap(({ call }) => matterOf(call.name)?.names ?? []), ...acts.map(({ says }) => says)];
  const payees = calls.flatMap(({ call, before }) => payeeOf(call, before ?? {}) ?? []);
  const topics = topicsIn(calls);
  const named = wishes.filter(
    (wish, at) =>
      names.some((one) => one.test(wish)) ||
      payees.some((one) => wish.includes(one)) ||
      ((at === 0 || (isShort(wish) && !isRequest(wish))) && topics.some((topic) => topic.names.test(wish))),
  );
  // A write that is not asked for in its own words accounts for the first wish that may mean it.
  const unnamed = acts.filter(({ says }) => !wishes.some((one) => says.test(one)));
  return [...named, ...unnamed.flatMap(({ hints }) => wishes.find((wish) => hints.test(wish)) ?? [])];
}

function isShort(wish: string): boolean {
  return asDirection(wish).split(' ').length <= FEW_WORDS;
}

/** What the fields of these replies can answer. Any question may be about an entry. */
function topicsIn(played: readonly PlayedCall[]): Topic[] {
  const fields = uniq(leavesOf(played.map(({ reply }) => reply)).map(({ field }) => field));
  return topicsNamedIn(fields.join(', ').replaceAll('_', ' ')).filter((topic) => topic !== TOPICS.entries);
}

export function hasLooseEnd(sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  return spareWishes(sentences, played).length > 0;
}
