import { flattenObject } from 'es-toolkit/object';
import type { PlayedCall } from '../../../bank/session.js';
import type { Reply } from '../../../bank/tool.js';
import { isWrite } from '../../../bank/tools/index.js';
import { isObject } from '../../../support/json.js';
import { endOf, mentionsIn } from '../../../text/mentions.js';
import { leavesOf } from '../leaves.js';
import { QUANTITIES } from './quantities.js';

const r = String.raw;
const ABOVE = r`above|over|(?:more|higher|greater|later) than|exceeds?|tops|crosses|at least|after|beyond|>=?|≥`;
const BELOW = r`below|under|(?:less|lower|earlier|fewer) than|short of|at most|within|before|up to|<=?|≤`;
export const COMPARES = new RegExp(r`(?<!\w)(?<not>not |no )?(?:(?<above>${ABOVE})|${BELOW}) $`, 'i');
const OR_BEYOND = /^ or (?:(?<above>more|above|over|higher|later)|less|below|under|lower|earlier)\b/i;
/** All that a plain test has besides its quantity and its bound. Any other word may change what is compared. */
const PLAIN_WORDS = new Set(
  `the your its it that this s answer figure amount sum date is are be would will does do holds has shows stands comes come works to turns
  proves out still due falls at of on in for a per each month today now you told assistant says quoted account savings current
  card loan deposit fd rd policy gram daily domestic what they hear get hand come out as quote quotes quoted given total cost costs price
  money payment debit limit cap present existing there lying available left remain remaining has have set currently already monthly due and tells say`.split(
    /\s+/,
  ),
);
const STATES = 'active|frozen|blocked|expired|paused|dormant|lapsed|in force|resolved|open';
const STATUS = new RegExp(
  `^(?:(?:it|the (?:card|mandate|auto-debit|debit|policy|account|deposit|request)(?:'s status)?|its status|the status|[A-Z-]+\\d+) (?:is|be|has|have|has been|shows as|turns? out to be|proves? to be) |it['’]s )?(?<not>not |no longer )?(?:(?:still|only|merely|already|yet) )?(?<status>${STATES})$`,
  'i',
);
const HEARSAY =
  /^(?:the (?:assistant|agent) (?:says|tells you)|you (?:are told|hear|learn)|it turns out)(?: that)? (?=it |the )/i;
const MAY_BE_SETTLED = new RegExp(
  r`(?<!\w)(?:${ABOVE}|${BELOW}|or (?:more|higher|later|less|lower|earlier)|${STATES}|penalty)(?![a-z])`,
  'i',
);
/** What a tool is called for, where the customer does not say which of its figures they mean. */
const BOTTOM_LINE = /^(?:available_balance|net_payout|total_payable|max_eligible_loan_amount|amount|changed_limit)$/;
const OF_A_PART = /penal|charge[sd]? (?:for|on)|fee|interest|lose|hold|spen[dt]|last|latest/i;
const PENALTY = /^there is (?:a|any|(no)) penalty$/i;

/** Most ifs test what the agent says, which no record settles. */
export function mayBeSettled(sentence: string): boolean {
  return MAY_BE_SETTLED.test(sentence);
}

/**
 * Whether the test of an "if" holds. Undefined unless it is a plain one, and the reads before the first write give exactly
 * one value for it. `before` are the words to which an "it" points back.
 */
export function outcomeOf(test: string, before: string, played: readonly PlayedCall[]): boolean | undefined {
  const { status, not } = STATUS.exec(test.replace(HEARSAY, ''))?.groups ?? {};
  if (status) {
    const real = theOne('status', played);
    if (typeof real !== 'string' || played.filter(({ call }) => !isWrite(call)).length > 1) return undefined;
    const said = status.toLowerCase().replace(' ', '_');
    return (real.toLowerCase() === said || (said === 'open' && real === 'IN_PROGRESS')) !== Boolean(not);
  }
  const penalty = PENALTY.exec(test);
  if (!penalty) return comparisonIn(test, before, played);
  const rate = theOne('penalty_rate', played);
  return rate === undefined ? undefined : Number(rate) > 0 === !penalty[1];
}

function comparisonIn(test: string, before: string, played: readonly PlayedCall[]): boolean | undefined {
  const [bound, ...more] = mentionsIn(test).filter(({ kind }) => kind !== 'id');
  if (!bound || more.length > 0 || bound.kind === 'time') return undefined;
  if (bound.kind === 'date' && (bound.yearless || bound.value !== bound.until)) return undefined;
  const [lead, tail] = [test.slice(0, bound.at), test.slice(endOf(bound))];
  const comparison = COMPARES.exec(lead) ?? OR_BEYOND.exec(tail);
  if (!comparison) return undefined;

  const subject = lead.replace(COMPARES, '') + tail.replace(OR_BEYOND, '');
  const fits = (field: string) =>
    (bound.kind === 'date') === field.endsWith('_date') &&
    (bound.kind === 'months') === field.endsWith('_months') &&
    (bound.kind === 'percent') === (field === 'rate');
  const isKnown = (field: string) => fits(field) && theOne(field, played) !== undefined;
  const namedIn = (words: string) => QUANTITIES.filter(({ field, names }) => names.test(words) && isKnown(field));
  const named = namedIn(subject).filter(({ names }) => isPlain(subject.replace(names, '')));
  if (named.length === 0 && !isPlain(subject)) return undefined;
  // Unnamed, it is what was asked about, or else the one figure of its kind or the one that the chain is about.
  const asked = (named.length > 0 ? named : namedIn(before)).map(({ field }) => field);
  const isUnnamed = asked.length === 0 && before !== '' && !OF_A_PART.test(before);
  const known = isUnnamed ? [...QUANTITIES.map(({ field }) => field), 'changed_limit'].filter(isKnown) : asked;
  const [field, ...rivals] = isUnnamed && known.length > 1 ? known.filter((one) => BOTTOM_LINE.test(one)) : known;
  const value = field && rivals.length === 0 ? theOne(field, played) : undefined;
  if (typeof value !== typeof bound.value || value === bound.value) return undefined;
  const { above, not } = comparison.groups ?? {};
  return (value as typeof bound.value) > bound.value === (Boolean(above) !== Boolean(not));
}

function isPlain(words: string): boolean {
  return (words.toLowerCase().match(/\b[a-z]+\b/g) ?? []).every((word) => PLAIN_WORDS.has(word));
}

function theOne(field: string, played: readonly PlayedCall[]): unknown {
  const firstWrite = played.findIndex(({ call }) => isWrite(call));
  // A booking's reply is the only place where the rate for this customer and tenure stands alone.
  const replies = field === 'rate' || firstWrite < 0 ? played : played.slice(0, firstWrite);
  const leaves = leavesOf(
    replies.map(({ reply }) => [ownMandates(reply, played), homeLimits(reply, played)]),
    ['amortisation_schedule', 'transactions'],
  );
  const values = new Set(leaves.filter((leaf) => leaf.field === field).map(({ value }) => value));
  return values.size === 1 ? [...values][0] : undefined;
}

/** Of a list of mandates, only those that the chain goes on to cancel. */
function ownMandates(reply: Reply, played: readonly PlayedCall[]): unknown {
  if (!isObject(reply) || !Array.isArray(reply.mandates)) return reply;
  const ids = played.map(({ call }) => call.arguments.mandate_id);
  return reply.mandates.filter((mandate) => isObject(mandate) && ids.includes(mandate.mandate_id));
}

/** A card has six fields of one name, so those for use at home are given names of their own. */
function homeLimits(reply: Reply, played: readonly PlayedCall[]): object[] {
  const changes = played.flatMap(({ call }) =>
    call.name === 'set_card_controls' ? Object.keys(flattenObject(call.arguments)) : [],
  );
  const cards = isObject(reply) && Array.isArray(reply.cards) ? reply.cards : [];
  return cards.map(({ controls }) => ({
    atm_limit: controls?.atm?.domestic?.daily_limit,
    online_limit: controls?.online?.domestic?.daily_limit,
    changed_limit: changes.flatMap((path) => (path.endsWith('_limit') ? flattenObject(controls ?? {})[path] : [])),
  }));
}
