import type { PlayedCall } from '../../../bank/session.js';
import type { Reply } from '../../../bank/tool.js';
import { isWrite } from '../../../bank/tools/index.js';
import { isObject } from '../../../support/json.js';
import { endOf, mentionsIn } from '../../../text/mentions.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Objection, type Sentence } from '../reading.js';
import { actsIn, NEGATOR } from './stance.js';

const r = String.raw;
/** What a condition may test, the field of a reply that gives it, and the question to which "it" is the answer. */
const QUANTITIES: [words: RegExp, field: string, question?: RegExp][] = [
  [
    /^(?:the|your)(?: \w+)? (?:balance|account (?=h))|^(?:there is|you have)/i,
    'available_balance',
    /\bbalance\b|how much (?:is|you have) in/i,
  ],
  [
    /^(?:the|your)(?: net)? payout|^you(?: would|'d| will)? (?:get|receive)|^it (?:would pay|pays)/i,
    'net_payout',
    /payout|(?:would|will) (?:get|receive|pay)/i,
  ],
  [/^(?:the|your) next (?:emi|instal+ment)/i, 'next_due_date', /when .*(?:emi|instal+ment)/i],
  [/^(?:the|your) next (?:debit|payment)/i, 'next_debit_date', /when .*(?:taken|debit|collected)/i],
  [
    /^(?:it|the deposit|the [fr]d) matures|^(?:the|its) maturity date/i,
    'maturity_date',
    /when .*matures|maturity date/i,
  ],
  [/^(?:the|your) (?:emi|(?:monthly )?instal+ment)/i, 'emi', /\bemi\b/i],
  [/^(?:the|your) maturity (?:amount|value)/i, 'maturity_amount', /maturity (?:amount|value)/i],
  [/^(?:the|your)(?: interest)? rate/i, 'rate', /\brate\b/i],
  [/^(?:the|your) premium/i, 'premium', /premium/i],
  [/^(?:the|your) outstanding|^you (?:still )?owe/i, 'outstanding', /outstanding|\bowe\b/i],
];
const PRONOUN = /^(?:it|that|this|the (?:figure|amount|date))\b/i;
const ABOVE = r`above|over|(?:more|higher|greater|later) than|exceeds|tops|at least|after`;
const BELOW = r`below|under|(?:less|lower|earlier) than|short of|at most|before`;
const TEST = new RegExp(
  r`^(?: (?:is|are|be|holds|has|shows|stands|comes|to|turns|out|still|due|falls))* ?(?<not>not |no )?(?:(?<above>${ABOVE})|${BELOW}) $`,
  'i',
);
const BRANCHES = /\b(?:if|should|unless)\b/i;
const IF_THEN = /\b(?:if|should) (?<test>(?:[^,;]|,(?=\d)){1,120}), (?<rest>.+)/i;
const THEN_IF =
  /^(?<rest>(?:[^,;]|,(?=\d)){1,120}?),? (?:only )?(?:if|(?<unless>unless)) (?<test>(?:[^,;]|,(?=\d)){1,120}?)(?<tail>[,;] .*|\.?)$/i;
const DOES_NOTHING = anyOf(r`(?:keep|leave)_(?:it|the|things) do_nothing`);
const OTHERWISE = /\b(?:otherwise|if not|if it is not|if there is (?:none|not)|or else|else|failing that)\b/i;
const HAS_AN_ELSE = new RegExp(`${OTHERWISE.source}|unless`, 'i');
const STATUS =
  /^(?:it|the card|the card's status) (?:is|turns out to be|proves to be)(?: still| only| merely| already)? (active|frozen|blocked|expired)$/i;
const PENALTY = /^there is (?:a|any|(no)) penalty$/i;
const AFTER_A_CHANGE = anyOf(r`after(?!_\d) would_(?:be|fall|drop|leave) left remain`);

/** An if and its else, where the replies settle the test and the chain does only what the other branch asks. */
export function wrongBranches(sentences: readonly Sentence[], played: readonly PlayedCall[]): Objection[] {
  const writes = played.map(({ call }) => call).filter(isWrite);
  const isSent = (value: unknown) =>
    leavesOf(writes.map((call) => call.arguments)).some((leaf) => leaf.value === value);
  /** What a branch asks for, each with whether the chain does it. */
  const wishesOf = (branch: string) =>
    new Map<unknown, boolean>([
      ...mentionsIn(branch).map(({ value }) => [value, isSent(value)] as const),
      ...actsIn(branch).flatMap(({ act, stance }) =>
        stance === 'denied' ? [] : [[act, writes.some(act.isDoneBy)] as const],
      ),
    ]);
  return sentences.flatMap(({ part, text }, at) => {
    if (part !== 'steps' || !BRANCHES.test(text)) return [];
    const [previous, next = ''] = [sentences[at - 1], sentences[at + 1]?.text];
    if (!HAS_AN_ELSE.test(text) && !OTHERWISE.test(next) && !BRANCHES.test(next)) return [];
    const { test = '', rest = '' } = branchingIn(text) ?? {};
    const [then = '', otherwise] = `${rest} ${next.search(OTHERWISE) === 0 ? next : ''}`.split(OTHERWISE);
    const second = IF_THEN.exec(next)?.groups;
    const other = otherwise ?? second?.rest;
    if (test === '' || other === undefined || /\b(?:if|unless)\b/i.test(`${then} ${other}`)) return [];
    const holds = outcomeOf(test, played, previous?.part === 'steps' ? previous.text : '');
    if (holds === undefined || (otherwise === undefined && outcomeOf(second?.test ?? '', played) !== !holds)) return [];
    const [fired, idle] = (holds ? [then, other] : [other, then]).map(wishesOf) as [
      Map<unknown, boolean>,
      Map<unknown, boolean>,
    ];
    const only = (these: typeof fired, those: typeof fired) =>
      [...these].flatMap(([wish, isDone]) => (those.has(wish) ? [] : [isDone]));
    const [right, wrong] = [only(fired, idle), only(idle, fired)];
    // A later condition may well overturn this one.
    const isFinal = !sentences
      .slice(at + 2)
      .some((later) => later.mentions.length > 0 && /\b(?:if|unless|instead)\b/i.test(later.text));
    const asksNothing = right.length === 0 && [NEGATOR, DOES_NOTHING].some((words) => words.test(holds ? then : other));
    if (!isFinal || right.includes(true) || !wrong.includes(true) || (right.length === 0 && !asksNothing)) return [];
    const message = `By the records, "${test}" is ${holds}, but the chain follows the other branch of "${text}": follow the branch that the records call for.`;
    return [{ code: 'condition-mismatch', message, excerpt: text }];
  });
}

/** The test, and after it the branches. "Close it unless it is low" is put as "if it is low, do nothing, or else close it". */
function branchingIn(text: string): { test?: string; rest?: string } | undefined {
  const { test, rest = '', unless, tail = '' } = THEN_IF.exec(text)?.groups ?? {};
  const isSecond = test && actsIn(rest).length + mentionsIn(rest).length > 0;
  if (!isSecond) return IF_THEN.exec(text)?.groups;
  if (unless) return { test, rest: `${/^, in which case (.+)/.exec(tail)?.[1] ?? 'do nothing'} or else ${rest}` };
  return tail.length < 2 || tail.search(OTHERWISE) === 2 ? { test, rest: rest + tail } : IF_THEN.exec(text)?.groups;
}

/** The one quantity that a question asks for. A date goes before the amount that it is the date of. */
function askedIn(question: string): string | undefined {
  if (!/^\W*(?:\d\W+)?(?:first,? )?(?:ask|find out|check)\b/i.test(question) || / and /.test(question))
    return undefined;
  return QUANTITIES.find(([, , words]) => words?.test(question))?.[1];
}

/** Undefined unless the test is a plain one, and the reads before the first write give exactly one value for it. */
function outcomeOf(test: string, played: readonly PlayedCall[], question = ''): boolean | undefined {
  const firstWrite = played.findIndex(({ call }) => isWrite(call));
  const theOne = (field: string) => {
    // A booking's reply is the only place where the rate for this customer and tenure stands alone.
    const replies = field === 'rate' || firstWrite < 0 ? played : played.slice(0, firstWrite);
    const leaves = leavesOf(
      replies.map(({ reply }) => ownMandates(reply, played)),
      ['amortisation_schedule'],
    );
    const values = new Set(leaves.flatMap((leaf) => (leaf.field === field ? [leaf.value] : [])));
    return values.size === 1 ? [...values][0] : undefined;
  };
  const status = STATUS.exec(test)?.[1];
  if (status) return theOne('card_id') && theOne('status') ? theOne('status') === status.toLowerCase() : undefined;

  const penalty = PENALTY.exec(test);
  if (penalty) {
    const rate = theOne('penalty_rate');
    return rate === undefined ? undefined : Number(rate) > 0 === !penalty[1];
  }

  const [words, field] = QUANTITIES.find(([pattern]) => pattern.test(test)) ?? [
    PRONOUN,
    PRONOUN.test(test) && askedIn(question),
  ];
  if (!field) return undefined;
  const [limit, ...more] = mentionsIn(test);
  if (!limit || more.length > 0 || limit.kind === 'id' || AFTER_A_CHANGE.test(test)) return undefined;
  if (limit.kind === 'date' && (limit.yearless || limit.value !== limit.until)) return undefined;
  if (limit.kind === 'time' || limit.kind === 'months') return undefined;
  const [lead, tail] = [
    test.slice(0, limit.at).replace(words, ' ').replace(/ +/g, ' '),
    test.slice(endOf(limit)).replace(/ in (?:it|the account)$/, ''),
  ];
  const comparison = tail === '' ? TEST.exec(lead)?.groups : undefined;
  const isAbove = comparison
    ? Boolean(comparison.above) !== Boolean(comparison.not)
    : /^ or (more|less)$/.exec(tail)?.[1]?.includes('more');
  const value = theOne(field);
  return isAbove === undefined || typeof value !== typeof limit.value || value === limit.value
    ? undefined
    : (value as typeof limit.value) > limit.value === isAbove;
}

/** Of a list of mandates, only those that the chain goes on to cancel. */
function ownMandates(reply: Reply, played: readonly PlayedCall[]): unknown {
  if (!isObject(reply) || !Array.isArray(reply.mandates)) return reply;
  const ids = played.map(({ call }) => call.arguments.mandate_id);
  return reply.mandates.filter((mandate) => isObject(mandate) && ids.includes(mandate.mandate_id));
}
