import { difference } from 'es-toolkit/array';
import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { mentionsIn } from '../../../text/mentions.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Objection, type Sentence, stepsOf } from '../reading.js';
import { type Act, payeeOf } from './acts.js';
import { lackingActs, mayBeRefused } from './lacking.js';
import { mayBeSettled, outcomeOf } from './outcome.js';
import { asDirection, hasConsent, routineOf } from './routine.js';
import { actsIn, clausesOf, isConditional, NEGATOR } from './stance.js';
import { hasLooseEnd } from './wishes.js';

const r = String.raw;
const IF = r`(?:if|should|provided(?: that)?|in case|as long as|^(?:with|anything|when)(?=[^,]*\d))`;
const BRANCHES = new RegExp(r`\b(?:${IF}|unless)\b`, 'i');
const IF_THEN = new RegExp(
  r`\b${IF} (?<test>(?:[^,;]|,(?=\d)){1,120}?)(?:[,:]| [-–—]| ?→| [-=]>| then| and(?= you)) (?<rest>.+)`,
  'i',
);
const THEN_IF =
  /^(?<rest>(?:[^,;]|,(?=\d)){1,120}?),? (?:but )?(?:only )?(?:if|(?<unless>unless)) (?<test>(?:[^,;]|,(?=\d)){1,120}?)(?<tail>[,;] .*|\.?)$/i;
const OTHERWISE =
  /\b(?:otherwise|if not|(?:if|when) it (?:is|does|has) not|if there is (?:none|not)|or else|else|failing that|(?:if|in case|with|anything)(?: [a-z]+){0,5} (?:short|more|less|fewer|higher|lower|later|earlier|above|below)(?: than that)?(?=[,:]| [-–—→=]))\b/i;
const DOES_NOTHING = anyOf(
  r`(?:keep|leave|let)_(?:it|the|things) do_nothing (?:keep|leave)s_ untouched unchanged as_(?:it_)?is\b`,
);

/** An "if" of the steps, and what the customer does either way. */
interface Fork {
  test: string;
  holds: boolean;
  taken: string;
  passed: string;
}

/** An act, a value for one of its arguments, or a payee. */
type Wish = Act | string | number;

/** An if whose test the replies settle, where the chain does what only the other branch calls for. */
export function wrongBranches(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  const writes = played.map(({ call }) => call).filter(isWrite);
  const isDone = (wish: Wish) =>
    typeof wish === 'object'
      ? writes.some(wish.isDoneBy)
      : leavesOf(writes.map((call) => [call.arguments, payeeOf(call, customer)])).some(({ value }) => value === wish);

  function followsTheOther({ taken, passed }: Fork, at: number): boolean {
    const [fired, idle] = [wishesOfBranch(taken, customer), wishesOfBranch(passed, customer)];
    const [right, wrong] = [difference(fired, idle), difference(idle, fired)];
    const later = sentences.slice(at + 2);
    if (right.some(isDone) || later.some((one) => mayOverturn(one, wrong))) return false;
    if (wrong.some(isDone)) return right.length > 0 || asksNothing(taken);
    if (writes.length === 0) {
      const lacking = mayBeRefused(sentences, played) ? [] : lackingActs(sentences, customer, played);
      const isAsked = actsIn(taken).some(({ act, stance }) => stance === 'asked' && lacking.includes(act));
      return isAsked && !NEGATOR.test(taken) && !hasLooseEnd(later, played);
    }
    // Whatever the other branch calls the one write, it has the script's only yes.
    const elsewhere = [taken, ...stepsOf(sentences.toSpliced(at, 1)).filter((step) => !step.includes(passed.trim()))];
    const mayCallForIt = (words: string) => hasConsent(words) || actsIn(words).some(({ act }) => isDone(act));
    return (
      writes.length === 1 &&
      fired.length === 0 &&
      asksNothing(taken) &&
      hasConsent(passed) &&
      !elsewhere.some(mayCallForIt)
    );
  }

  return sentences.flatMap(({ part, text }, at) => {
    const fork = part === 'steps' && BRANCHES.test(text) && mayBeSettled(text) && forkAt(at, sentences, played);
    if (!fork || !followsTheOther(fork, at)) return [];
    const message = `By the records, "${fork.test}" is ${fork.holds}, but the chain follows the other branch of "${text}": follow the branch that the records call for.`;
    return [{ code: 'condition-mismatch', message, excerpt: text }];
  });
}

function mayOverturn({ text, mentions }: Sentence, wishes: readonly Wish[]): boolean {
  if (mentions.length > 0 && /\b(?:if|unless|instead)\b/i.test(text)) return true;
  return actsIn(text).some(({ act, stance }) => stance === 'asked' && wishes.includes(act));
}

function wishesOfBranch(branch: string, { mandates = [] }: Customer): Wish[] {
  const acts = actsIn(branch).filter(({ stance }) => stance !== 'denied');
  const payees = asksNothing(branch) ? [] : mandates.filter(({ payee }) => branch.includes(payee));
  return [
    ...mentionsIn(branch).map(({ value }) => value),
    ...acts.map(({ act }) => act),
    ...payees.map(({ payee }) => payee),
  ];
}

function asksNothing(branch: string): boolean {
  const isIdle = (clause: string) => routineOf(clause) === 'goodbye' || /^says? ["“]/.test(asDirection(clause));
  return NEGATOR.test(branch) || DOES_NOTHING.test(branch) || clausesOf(branch).every(isIdle);
}

function forkAt(at: number, sentences: readonly Sentence[], played: readonly PlayedCall[]): Fork | undefined {
  const [text, next] = [asDirection(sentences[at]?.text ?? ''), asDirection(sentences[at + 1]?.text ?? '')];
  const { test, rest } = branchingIn(text) ?? {};
  if (!test || !rest) return undefined;
  const lead = text.slice(0, text.indexOf(test)).replace(/[,;]? ?(?:and )?(?:only )?(?:if|should) $/i, '');
  const asked = rest.startsWith(lead) || !isOneQuestion(lead) ? (sentences[at - 1]?.text ?? '') : lead;
  const before = isOneQuestion(asked) ? asked : '';
  const holds = outcomeOf(test, before, played);
  if (holds === undefined) return undefined;

  const [first = '', otherwise] = `${rest} ${next.search(OTHERWISE) === 0 ? next : ''}`.split(OTHERWISE);
  const [then = '', secondIf = next] = first.split(/[;,] (?:and |but )?(?=if |should )/);
  const second = IF_THEN.exec(secondIf)?.groups;
  // After a test that fails, the next "if" is the only other way on, whatever it says.
  const opposite =
    second?.test && (outcomeOf(second.test, `${test} ${before}`, played) ?? true) === !holds ? second.rest : undefined;
  const other = otherwise ?? opposite ?? (isOnlyChance(then, at, sentences, played) ? 'do nothing' : undefined);
  if (other === undefined || /\b(?:if|unless)\b/i.test(`${then} ${other}`)) return undefined;
  return holds ? { test, holds, taken: then, passed: other } : { test, holds, taken: other, passed: then };
}

function isOneQuestion(words: string): boolean {
  const isAsked =
    routineOf(words) === 'question' ||
    /\?|^(?:ask|find out|check|get|[ei]nquire|(?:start|begin) by asking)\b/i.test(asDirection(words));
  return isAsked && !/ and /.test(words);
}

/** An if needs no else where no other step can ask for the same. */
function isOnlyChance(branch: string, at: number, sentences: readonly Sentence[], played: readonly PlayedCall[]) {
  const others = sentences.toSpliced(at, 1);
  const acts = actsIn(branch).map(({ act }) => act);
  return (
    mentionsIn(branch).length === 0 &&
    !stepsOf(others).some((step) => isConditional(step) || acts.some(({ says }) => says.test(step))) &&
    !hasLooseEnd(others, played)
  );
}

/** The test, and after it the branches. "Close it unless it is low" is put as "if it is low, do nothing, or else close it". */
function branchingIn(text: string): { test?: string; rest?: string } | undefined {
  const { test, rest = '', unless, tail = '' } = THEN_IF.exec(text)?.groups ?? {};
  const isSecond = test && actsIn(rest).length + mentionsIn(rest).length > 0;
  if (!isSecond) return IF_THEN.exec(text)?.groups;
  if (unless) return { test, rest: `${/^, in which case (.+)/.exec(tail)?.[1] ?? 'do nothing'} or else ${rest}` };
  return tail.length < 2 || tail.search(OTHERWISE) === 2 ? { test, rest: rest + tail } : IF_THEN.exec(text)?.groups;
}
