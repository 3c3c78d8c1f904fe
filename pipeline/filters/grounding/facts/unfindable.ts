import { type Policy, policyMarkdown } from '../../../bank/policy.js';
import type { PlayedCall } from '../../../bank/session.js';
import { memoized } from '../../../support/collections.js';
import { isObject } from '../../../support/json.js';
import { type Fact, valueText } from '../../../task/fact.js';
import { ownSentences } from '../meaning/stance.js';
import { type Objection, type Reading, stepsOf } from '../reading.js';
import { amountFollows, countFollows, dateFollows, rateFollows } from './arithmetic.js';
import { type Evidence, evidenceIn, type Figure } from './evidence.js';
import { keyStems, labelOf, REASON } from './topics.js';

const COSTS_NOTHING = /\bfree\b|\bno (?:\w+ )?(?:fee|charge|penalty)|nothing|\bzero\b|forbids any fee/i;
const STATUS_CLAIM =
  /\b(?:card|account|mandate|auto-debit|deposit|policy|request|loan)(?: \S*\d)? (?:is|was|has|had)(?: already| been| still| now)* (active|frozen|blocked|expired|dormant|cancelled|paused|closed|matured|lapsed|resolved)\b(?! for good| permanently)/i;
const NAME_OR_ID = /^\p{Lu}\S*(?: \p{Lu}\S*)+$|\d{5}/u;

/** Facts that an agent who makes the reference calls still does not know, or learns too late. */
export function unfindable(
  facts: readonly Fact[],
  reading: Reading,
  played: readonly PlayedCall[],
  policy: Policy,
): Objection[] {
  // An audit may have no knowledge base, and then anything may be in it.
  if (played.some(({ reply }) => isObject(reply) && reply.total_results === 0)) return [];
  return facts.flatMap((fact) => {
    const write = played.findIndex(({ call }) => call.name === fact.before);
    if (isKnown(fact, reading, write < 0 ? played : played.slice(0, write), policy)) return [];
    const owes = `The task owes "${fact.what}" (${valueText(fact)})`;
    const message =
      write >= 0 && isKnown(fact, reading, played, policy)
        ? `${owes} before ${fact.before}, but no reply gives it until then: look it up earlier, or drop "before".`
        : `${owes}, which no reply gives: add the read, or a search that finds the section. If it is worked out, say how in "what" ("the total ...", "the last day ...").`;
    return [{ code: 'fact-unfindable', message }];
  });
}

function isKnown(fact: Fact, reading: Reading, played: readonly PlayedCall[], policy: Policy): boolean {
  const { amount, rate, date, number, id, any_of, within = 0, issued_by } = fact;
  if (issued_by) return played.some(({ call }) => call.name === issued_by);
  if (id !== undefined) return [repliesText(played), reading.text].some((text) => text.includes(id));
  if (any_of) return canBeSaid(fact, any_of, reading, played, policy);

  if (played.findLast((one) => isGiven(fact, evidenceOf(one)))) return true;
  if ((amount === 0 || rate === 0) && COSTS_NOTHING.test(repliesText(played))) return true;

  const evidence = evidenceIn(played, reading.mentions);
  if (isGiven(fact, evidence)) return true;
  const words = [labelOf(fact), ...stepsOf(ownSentences(reading))].join('\n');
  if (amount !== undefined) return amountFollows(amount, within, words, evidence);
  if (rate !== undefined) return rateFollows(rate, evidence);
  if (number !== undefined) return countFollows(number, within, evidence);
  return dateFollows(date ?? '', words, evidence);
}

const evidenceOf = memoized((one: PlayedCall) => evidenceIn([one], []));

function isGiven({ amount, rate, date, number, within = 0 }: Fact, evidence: Evidence): boolean {
  const has = (figures: Figure[], wanted: number, slack: number) =>
    figures.some(({ value }) => Math.abs(value - wanted) <= Math.max(within, slack));
  if (amount !== undefined) return has(evidence.amounts, amount, 0.99);
  if (rate !== undefined) return has(evidence.rates, rate, 0.005);
  if (number !== undefined) return has(evidence.counts, number, 0);
  return evidence.dates.some(({ value }) => value === date);
}

/** A name or a status must be in a reply. A conclusion, such as "too late", need not be. */
function canBeSaid(fact: Fact, phrases: string[], { text }: Reading, played: readonly PlayedCall[], policy: Policy) {
  const [, status] = STATUS_CLAIM.exec(fact.what) ?? [];
  if (status) {
    const records = played.filter(({ call }) => call.name !== 'search_knowledge_base');
    return repliesText(records).toLowerCase().includes(status.toLowerCase());
  }
  if (phrases.every((phrase) => NAME_OR_ID.test(phrase))) {
    const known = `${repliesText(played)}\n${text}`.toLowerCase();
    return phrases.some((phrase) => known.includes(phrase.toLowerCase()));
  }
  const said = phrases.join(', ');
  if (REASON.test(said) || (/^(?:that|whether|why)\b/i.test(fact.what) && REASON.test(fact.what))) return true;
  // A stem may end in a letter that its word lacks: "expiry" gives "expiri".
  const stems = keyStems(said).map((stem) => stem.replace(/i$/, ''));
  const isIn = (source: string) => {
    const lower = source.toLowerCase();
    return stems.some((stem) => lower.includes(stem));
  };
  return stems.length === 0 || isIn(text) || isIn(repliesText(played)) || isIn(policyMarkdown(policy));
}

function repliesText(played: readonly PlayedCall[]): string {
  return JSON.stringify(played.map(({ reply }) => reply));
}
