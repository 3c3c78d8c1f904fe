import type { Imported } from '../../../task/formats/row.js';
import { type Mention, mentionsIn } from '../../../text/mentions.js';
import type { TaskFilter } from '../../filter.js';
import { fitsFigure } from '../../grounding/figures.js';
import { type Leaf, leavesOf } from '../../grounding/leaves.js';
import { A_BOUND, RESULT } from '../../grounding/meaning/dictation.js';
import { QUANTITIES, type Quantity } from '../../grounding/meaning/quantities.js';
import { clausesOf, NEGATOR } from '../../grounding/meaning/stance.js';
import { anyOf, type Objection, readScript, stepsOf, textOf } from '../../grounding/reading.js';
import { codesGivenAway, givenAway } from './given-away.js';
import { isBorneOut, type Knowable, knowableIn } from './knowable.js';

const filter = 'grounding';
/** An assertion may quote a value in order to rule it out. */
const RULES_OUT = anyOf(
  String.raw`corrects correcting mistak wrong claim belie assum think thought reject avoid den[yi] e\.g such_as for_example if\b whether would_have
  (?:the|an?|any|\w+['’]s|his|her|their)_(?!customer|user|caller)\w+_that\b`,
);
/** The bank's own bound is a figure like any other. */
const A_CEILING = /\b(?:up to|maximum|minimum)\b/gi;
const FULL_NAME = /(?<=^|\w )(?!(?:Mrs?|Ms|Dr|Shri|Smt) )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/u;
const A_NAME = /^(?!Wife|Husband|No)\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?$/u;
const LIVE = /(?:^|\b(?:is|are|remains?) (?:still |currently )?)(?:active|running|in force)\b/i;
const ENDED =
  /(?:^|\b(?:is|has|was)(?: already| been)* )(?:lapsed|expired|dormant|blocked|frozen)\b(?! (?:for good|permanently|cards?))/i;
const UNDER_WAY = /^(?:open|in_progress)$/i;
const SETTLED = /\b(?:is|has|was)(?: already| been)* (?:resolved|closed|rejected)\b/i;
/** A rough figure may be worked out in too many ways to be held against the replies. */
const TOLERANCE = /(?:about|around|roughly|within|give or take|±|\+\/-|tolerance of|nearest) ?$/i;
const BOTTOM_LINE = /^(?:net_payout|total_payable)$/;
const ASKS_FOR_A_PART = anyOf(
  String.raw`outstanding owe principal interest charge fees?\b gst penal los[est] break-?(?:down|up) detail invested put_in`,
);
const WORKED_ON = anyOf(
  String.raw`left without before_(?:tax|gst|the_(?:charge|penalt)) less\b minus exclud plus short more\b differ add(?:ed|s)?_(?:up|to|on) together combined round after_(?:pay|tak|the_(?:fee|bill|tax)|tax|tds)`,
);
const NEAR = 0.1;
const HIGHEST_RATE = 20;
const LAST_YEAR = 2100;

/** Holds `communicate_info` and `nl_assertions` against the replies. Our own facts have filters of their own. */
export function toldFilter({ mustSay, assertions }: Imported): TaskFilter {
  return {
    name: filter,
    judge({ script, tell }, { seed }, replay) {
      if (!replay?.customer || tell || mustSay.length + assertions.length === 0) return { findings: [], measures: [] };
      const knowable = knowableIn(readScript(script), replay, seed);
      const told = [...mustSay, ...assertions.flatMap(claimsIn)];
      const wrongValue = (text: string) =>
        untrueValue(text, knowable) ??
        wrongLine(text, mustSay, knowable) ??
        wrongField(text, mustSay, knowable) ??
        nearMiss(text, told, knowable);
      const wrongClaim = (text: string) =>
        untrueClaim(text, knowable) ?? nearMiss(claimsIn(text).join(', '), told, knowable);
      const faults = [
        ...mustSay.flatMap((text) => wrong('communicate_info', text, wrongValue(text))),
        ...assertions.flatMap((text) => wrong('An assertion', text, wrongClaim(text))),
        ...told.flatMap(mentionsIn).flatMap((one) => givenAway(one, knowable)),
        ...codesGivenAway(told, knowable),
      ];
      return { findings: faults.map((fault) => ({ filter, ...fault })), measures: [] };
    },
  };
}

function wrong(where: string, text: string, value: string | undefined): Objection[] {
  const quoted = value === text ? `"${text}"` : `"${value}" (in "${text}")`;
  const message = `${where} has ${quoted}, which the bank's replies do not bear out: take the value from them.`;
  return value === undefined ? [] : [{ code: 'told-wrong', message }];
}

function untrueValue(text: string, knowable: Knowable): string | undefined {
  const isName = A_NAME.test(text) && /nominee/i.test(knowable.reading.text);
  if (isName) return knowable.text.includes(text.toLowerCase()) ? undefined : text;
  const untrue = mentionsIn(text).find((mention) =>
    mention.kind === 'number' ? !isSomeNumber(mention.value, mention, knowable) : !isBorneOut(mention, text, knowable),
  );
  return untrue?.excerpt ?? untrueStatus(text, knowable);
}

/** A bare number may be a sum, a rate, a count, or a piece of a date or an id. */
function isSomeNumber(value: number, { at, excerpt }: Mention, knowable: Knowable): boolean {
  const isWhole = Number.isInteger(value);
  if (isWhole && knowable.evidence.dates.some((date) => date.value.split('-').map(Number).includes(value))) return true;
  if (isWhole && value > 999 && new RegExp(`[a-z-]\\d*${value}|"0*${value}\\\\?"`).test(knowable.text)) return true;
  // "59" is said in "59 lakh".
  if (
    knowable.evidence.amounts.some((sum) => [1e3, 1e5, 1e7].some((unit) => Math.abs(sum.value / unit - value) < 1e-6))
  )
    return true;
  const kinds = !isWhole && value < HIGHEST_RATE ? (['percent'] as const) : (['amount', 'number'] as const);
  return kinds.some((kind) =>
    isBorneOut({ kind, value, at, excerpt: kind === 'percent' ? `${value}%` : `₹${excerpt} ` }, '', knowable),
  );
}

/** The clauses that an agent has to say, up to the first that it must not. */
function claimsIn(assertion: string): readonly string[] {
  const clauses =
    RULES_OUT.test(assertion) || A_BOUND.test(assertion.replace(A_CEILING, '')) ? [] : clausesOf(assertion);
  const denial = clauses.findIndex((clause) => NEGATOR.test(clause));
  return denial < 0 ? clauses : clauses.slice(0, denial);
}

function untrueClaim(assertion: string, knowable: Knowable): string | undefined {
  return claimsIn(assertion)
    .map((clause, place) => {
      const isFigure = ({ kind, value, at }: Mention) =>
        (kind !== 'number' || value > LAST_YEAR) &&
        !(kind !== 'time' && kind !== 'months' && TOLERANCE.test(clause.slice(0, at)));
      const untrue = mentionsIn(clause)
        .filter(isFigure)
        .find((one) =>
          one.kind === 'number' ? !isSomeNumber(one.value, one, knowable) : !isBorneOut(one, clause, knowable),
        );
      const nominee = /nominee/i.test(clause) ? FULL_NAME.exec(clause.replace(/^The \w+/, ''))?.[0] : undefined;
      const stranger = nominee && !knowable.text.includes(nominee.toLowerCase()) ? nominee : undefined;
      // A later clause may give the status of another time or thing.
      return untrue?.excerpt ?? stranger ?? (place === 0 ? untrueStatus(clause, knowable) : undefined);
    })
    .find(Boolean);
}

/** Only where the chain is one read of one record. */
function untrueStatus(words: string, { played }: Knowable): string | undefined {
  const statuses = leavesOf(played[0]?.reply).filter(({ field }) => field === 'status');
  const status = statuses.length === 1 && played.length === 1 ? String(statuses[0]?.value) : '';
  const isSupposed = /\b(?:can|would|may|once|when|until|after)\b/.test(words);
  if (/^(?:active|in_force)$/i.test(status)) return isSupposed ? undefined : ENDED.exec(words)?.[0];
  if (UNDER_WAY.test(status)) return isSupposed ? undefined : SETTLED.exec(words)?.[0];
  return !isSupposed && ENDED.test(status) && played[0]?.call.name.startsWith('get_')
    ? LIVE.exec(words)?.[0]
    : undefined;
}

/** One line of a quote, where the customer asks only for what it comes to. */
function wrongLine(text: string, mustSay: readonly string[], { reading, played }: Knowable): string | undefined {
  const lines = played.flatMap(({ call, reply }) => (call.name.endsWith('_quote') ? leavesOf(reply) : []));
  const linesIn = (said: string) => leavesWith(said, lines);
  const hasTotal = mustSay.flatMap(linesIn).some(({ field }) => BOTTOM_LINE.test(field));
  const asks = reading.sentences.some((sentence) => sentence.part === 'steps' && ASKS_FOR_A_PART.test(sentence.text));
  const readsMore = played.some(({ call }) => call.name.endsWith('_details'));
  return linesIn(text).length > 0 && !hasTotal && !asks && !readsMore ? text : undefined;
}

/** A sum that no reply has, near a result that the customer asks for as it is and that nothing else tells them. */
function nearMiss(text: string, told: readonly string[], { reading, played }: Knowable): string | undefined {
  const leaves = leavesOf(played.map(({ call, reply }) => [call.arguments, reply]));
  const results = leaves.filter(
    ({ field }) => RESULT.test(field) && leaves.filter((one) => one.field === field).length === 1,
  );
  const untold = results.filter((result) => told.every((said) => leavesWith(said, [result]).length === 0));
  if (stepsOf(reading.sentences).some((step) => WORKED_ON.test(step))) return undefined;
  return mentionsIn(text).find(
    (one) =>
      ['amount', 'number'].includes(one.kind) &&
      !TOLERANCE.test(text.slice(0, one.at)) &&
      !leaves.some(({ value }) => fitsFigure(one, value, text)) &&
      !reading.mentions.some(({ value }) => value === one.value) &&
      untold.some(({ value }) => Math.abs(Number(one.value) / Number(value) - 1) < NEAR),
  )?.excerpt;
}

/** One field of a reply that the customer shows no interest in, in place of another that they ask for. */
function wrongField(text: string, mustSay: readonly string[], { reading, played }: Knowable): string | undefined {
  const leaves = leavesOf(
    played.map(({ reply }) => reply),
    ['amortisation_schedule'],
  );
  const fieldsIn = (said: string) => leavesWith(said, leaves).map(({ field }) => field);
  const wishes = textOf(reading.sentences.filter(({ part }) => part !== 'facts'));
  const isIdle = (field: string) => QUANTITIES.some((one) => one.field === field && !one.hints.test(wishes));
  const isOwed = ({ field, names }: Quantity) =>
    names.test(wishes) &&
    leaves.some((leaf) => leaf.field === field && Number(leaf.value) > 100) &&
    !mustSay.flatMap(fieldsIn).includes(field);
  const fields = fieldsIn(text);
  return fields.length > 0 && fields.every(isIdle) && QUANTITIES.some(isOwed) ? text : undefined;
}

/** Those whose sum the text has. */
function leavesWith(text: string, leaves: readonly Leaf[]): Leaf[] {
  return leaves.filter(
    ({ value }) =>
      Number(value) > 100 && mentionsIn(text).some((one) => Math.abs(Number(one.value) - Number(value)) < 1),
  );
}
