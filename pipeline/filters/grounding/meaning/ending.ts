import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { remembered } from '../../../support/remembered.js';
import { QUOTATION } from '../../../task/sentences.js';
import { anyOf, type Objection, type Reading, stepsOf } from '../reading.js';
import { routineOf } from './routine.js';
import { clausesOf } from './stance.js';

const r = String.raw;
const TOKEN = /###(?:STOP|TRANSFER)###/;
const LEAVES =
  anyOf(r`#*stop### stop_(?:token|marker|signal) (?:end|close|leave|quit|exit|finish)\w*_(?:the_)?(?:conversation|chat|call)
  (?:sign|log)\w*_off hang\w*_up goodbye farewell disconnect leave(?=[.,;]|_(?:in|with|at))`);
const ASSENT =
  anyOf(r`yes\b yeah yep sure\b confirm(?:ing|ed)?\b (?:your|the|that)_(?:confirmation|approval|consent|agreement) ^\W*confirmation go[-_]ahead
  agree(?:ing|d)?\b authori[sz] assent approv(?:e|ing|ed)\b consent correct\b make_the_change sounds_good okay ok\b proceed do_it haan?\b theek हाँ हां`);
/** In a quoted reply, these approve a change. A bare yes may answer "Is that all?". */
const APPROVES = anyOf(r`confirm(?:ed)?\b go[-_]ahead proceed approved? please_do (?:kar|bhej|rok)_d (?:कर|भेज|रोक)_द
  (?:do|cancel|book|close|block|freeze|stop|order|change|send|raise|open|break|place)_(?:it|that|them|the|so)`);
const IS_ASKED =
  anyOf(r`(?<!['’]s_|its_)confirm(?!s|ed|ation_(?:of|that)) go[-_]ahead approv consent proceed sure_(?:about|you_want) you_(?:are_)?sure reads?_(?:\w+_){0,3}back read-?back checks?_(?:\w+_){0,2}with recap summar
  repeats (?:shall|should|may|whether_to)_`);
const ANSWERS =
  /^\W*(?:(?:when|if|once)\b[^,]*, (?:you )?(?:say|reply|answer|respond|send|type|write)|confirm (?:by|with))[\w ]{0,12}:? «\d+\.?»\W*$/i;
const ONLY_PARTS = /^\W*(?:thank|great|noted|bye|good ?bye|that['’]s all|STOP)/i;
const ANOTHER_MESSAGE = anyOf(r`then\b thank acknowledg`);
const THAT_MESSAGE = anyOf(
  '(?:that|this|the_same|the_very)_(?:very_)?(?:same_)?(?:message|reply|turn|breath|line|answer|yes)',
);
const TOGETHER =
  anyOf(r`(?:message|reply|turn|line)_(?:where|(?:in|with|by)_which|(?:that|which)(?!_follows|_comes)|containing|giving|carrying|of) (?:same|one|single|that|this)_(?:\w+_)?(?:message|reply|breath|turn|line|go\b|response|sentence) together along_with
  (?:is|be|yes)_your_(?:last|final|parting)_(?:message|reply|words?) (?:your|the|that)_(?:yes|consent|confirmation|approval|go-ahead|okay)_(?:\w+_){0,2}(?:ends?|carr(?:y|ies)|includes?|contains?|closes?|comes_with|finish) append tack attach include (?:go-ahead|yes|approval|confirmation|consent)_(?:with|plus)_# when_you_(?:confirm|agree|approve|say_yes), combin followed_(?:\w+_)?by (?:with|in|to|of|onto|inside|alongside|beside)_(?:your|that|the)_(?:yes|consent|confirmation|approval|go-ahead|okay)
  as_you_(?:confirm|agree|approve|say_yes) without_waiting (?:not|\w+n['’]t)_wait simultaneous (?:confirmation|approval)_(?:should|must|is_to)_end (?:right|straight|directly)_after_(?:the|your|that)_yes at_the_same_time yes(?:\W*|_and_)###
  (?:confirming|confirmation|approving|approval|consent|authori[sz]ing|yes)_(?:message|reply|turn) (?:last|final|closing|parting)_(?:message|reply|turn|line)[^.;]{0,40}(?:yes|consent|confirm|approv|go-ahead|agree)`);
/** The change is behind them by then, or the two are to be kept apart. */
const AFTERWARDS =
  anyOf(r`(?:after|once|when|until|as_soon_as)_(?:\S+_){0,7}?(?:done|told|hear|confirmed|confirms|report|complete|(?:gone|went)_through|in_place|receive|got\b|have_the|(?:says|said|tells)_|has_(?!ask|summar)\w+ed|(?:is|are|been)_(?!ask|read|prompt|put|summar|repeat)\w+(?:ed|en)\b)
  anything_(?:else|more|further) (?:is|was|be)_(?:all|everything) separate in_another different_(?:message|turn|reply) of_its_own on_its_own by_itself alone next_(?:message|turn|reply) later
  afterwards thank\w*_(?:\w+_){0,2}for_\w+ing (?<!not_|n['’]t_|without_)wait`);
/** What the customer hears before a change, and not after it. */
const HEARS_TERMS =
  /\b(?:told|hear\w*|have|got)(?: of| about| what| that)? (?:(?:the|any|its) (?:fee|charge|cost|payout|penalty|amount|figure|rate|quote|details|summary|terms)|it is (?:permanent|final))/gi;
/** A reply that is given after a colon, without quotation marks. */
const BARE_REPLY = /(?<=\b(?:say|write|type|send|reply|answer|is)(?: with| exactly)?: )[^"“'‘«\n:]{1,80}?###STOP###/gi;
const FORBIDS = anyOf(
  r`never (?:not|\w+n['’]t)\b(?!_(?:wait|forget)) would_\w+ apart avoid tempt resist refrain rather_than instead_of
  (?:no|without)_(?:\w+_){0,2}(?:#|stop\b|goodbye) (?:keep|leave)s?_\S+_(?:out|for|back) omit withh[eo]ld holds?_back`,
);

/** One sentence of the steps: `frame` is all of it but the quotations. */
interface Direction {
  whole: string;
  frame: string;
}

/** A yes that ends the conversation too leaves the agent no turn in which to act on it. */
export function stopsWithConfirm({ sentences }: Reading, played: readonly PlayedCall[]): Objection[] {
  const writes = played.filter(({ call }) => isWrite(call)).length;
  const steps = stepsOf(sentences);
  if (writes === 0 || !steps.some(mayBeAGoodbye)) return [];
  const directions = directionsIn(steps.join(' '));
  const isAllAgreedBy = (at: number) =>
    directions.slice(0, at).flatMap(({ frame }) => clausesOf(frame).filter((one) => routineOf(one) === 'consent'))
      .length >= writes;
  const excerpt = directions.find(
    (direction, at) => isAGoodbye(direction) && joinsThem(direction, directions[at - 1], isAllAgreedBy(at)),
  )?.whole;
  const message = `The customer confirms and ends the conversation in one message (${excerpt}), so the change cannot follow: have them wait until it is done.`;
  return excerpt === undefined ? [] : [{ code: 'stop-with-confirm', message, excerpt }];
}

/** A quotation that is cut in two leaves a mark in either half, and has to be read whole. */
const mayBeAGoodbye = remembered((step) => LEAVES.test(step) && (/["“”«»`'‘’:]/.test(step) || !isAfterwards(step)));

/** A quotation may hold several sentences, so each stands in as one word while the text is cut up. */
function directionsIn(text: string): Direction[] {
  const quotes: string[] = [];
  return text
    .replace(BARE_REPLY, (reply) =>
      /\b(?:then|after|once|when|message|reply)\b|\d\. /i.test(reply) ? reply : `"${reply}"`,
    )
    .replace(QUOTATION, (quote) => `«${quotes.push(quote) - 1}${/[.!?#].$/.test(quote) ? '.' : ''}»`)
    .split(/(?<=\D[.!?]) +|(?<=\.») +(?=[A-Z])| +(?=[-*•] [A-Z])/)
    .filter((frame) => !/^\W*\d+\W*$/.test(frame) || frame.includes('«'))
    .map((frame) => ({ frame, whole: frame.replace(/«(\d+)\.?»/g, (_, at) => quotes[at] ?? '') }));
}

/** One that is neither forbidden nor put off until the change is made. */
function isAGoodbye({ whole, frame }: Direction): boolean {
  const [order = ''] = frame.split(/ (?:as|because|since) you (?:are|have|will|can|do)/);
  return LEAVES.test(whole) && !FORBIDS.test(order) && !isAfterwards(frame);
}

function isAfterwards(frame: string): boolean {
  return AFTERWARDS.test(frame.replace(HEARS_TERMS, ''));
}

function joinsThem(
  { whole, frame }: Direction,
  previous: Direction = { whole: '', frame: '' },
  isAllAgreed = false,
): boolean {
  const isBehindThem = isAfterwards(previous.frame);
  const reply = whole.match(QUOTATION)?.find((quote) => TOKEN.test(quote));
  if (reply && isAllAgreed && !/confirm/i.test(frame) && !APPROVES.test(reply)) return false;
  if (reply) {
    if (/^\W*no\b(?! problem| worries)/i.test(reply)) return false;
    const isAsked = IS_ASKED.test(frame) || /\b(?:shall|should) I\b/i.test(whole);
    if (!isAsked) return APPROVES.test(reply) && !isBehindThem;
    // Whatever its words, the first answer to "Are you sure?" is the yes.
    const isFirstAnswer = ANSWERS.test(frame) && !ASSENT.test(previous.whole) && !ONLY_PARTS.test(reply);
    return isFirstAnswer || ASSENT.test(reply) || APPROVES.test(reply);
  }
  if (ANOTHER_MESSAGE.test(frame) && !/\b(?:same|one|single)\b/.test(frame)) return false;
  if (isAllAgreed && /\b(?:say|answer) yes\b/i.test(frame)) return false;
  const refersBack = THAT_MESSAGE.test(frame) && !isBehindThem;
  const parting = frame.split(/; |, and /).find((part) => LEAVES.test(part)) ?? frame;
  return TOGETHER.test(parting) && (ASSENT.test(whole) || (refersBack && ASSENT.test(previous.whole)));
}
