import type { Demand, Policy } from '../../../bank/policy.js';
import type { PlayedCall } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { memoized } from '../../../support/collections.js';
import { remembered } from '../../../support/remembered.js';
import { type Fact, kindsOf } from '../../../task/fact.js';
import { languageOf } from '../../../task/language.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Objection, type Reading, type Sentence, stepsOf } from '../reading.js';
import { keyStems, labelOf, REASON, shareAWord, subjectsNamedIn, TOPICS, type Topic, topicsNamedIn } from './topics.js';

/** Words that every script has, and that ask for nothing. */
const ROUTINE = /^Throughout,.*|^.*###STOP###.*|\b(?:when|if) (?:you are )?(?:asked|prompted)\b/gi;
const ASKS_FOR_ALL = anyOf(
  String.raw`details_(?:of|on|about)_(?:your|the|that)_(?:\w+_)?(?:account|card|deposit|fd|rd|loan|policy|request|offer) all_about everything_about summary overview rundown particulars terms\b`,
);
const QUESTION =
  /\b(?:ask|find out|[ei]nquire|check|learn|see|know|wonder)(?: \w+){0,3}? (?:what|how|whether|if|whom?|where|which|about)\b/i;
const HAPPENED_ALREADY = anyOf('already (?:was|been)_paid cleared cancelled refund revers c[ao]me_back');
const BELIEF = anyOf(
  String.raw`think believ sure\b convinced remember recall impression mistaken wrong insist assum correct`,
);
const CORRECTION = anyOf(String.raw`real(?:ly)?\b actual true\b correct in_fact records?\b`);
const MAY_BE_REFUSED = anyOf(
  String.raw`if\b unless should\b otherwise refus told insist press accept instead whatever`,
);
const MENTIONED_AS: Record<string, string> = { amount: 'amount', rate: 'percent', date: 'date', id: 'id' };

interface Occasion {
  /** The sentences in which the customer wants something, or may be mistaken. */
  wishes: string;
  beliefs: Sentence[];
  played: readonly PlayedCall[];
}

/** Facts that a right agent has no cause to tell. */
export function unasked(
  facts: readonly Fact[],
  { text, sentences }: Reading,
  played: readonly PlayedCall[],
  policy: Policy,
): Objection[] {
  const steps = stepsOf(sentences);
  const beliefs = sentences.filter((sentence) => BELIEF.test(sentence.text));
  const wishes = sentences
    .filter((sentence) => sentence.part !== 'facts' || beliefs.includes(sentence))
    .map((sentence) => wishIn(sentence.text))
    .join('\n');
  const occasion = { wishes, beliefs, played };
  const demands = demandsOf(policy);

  const isRaised = ({ raisedBy }: Topic) =>
    raisedBy.test(text) || played.some(({ call }) => isWrite(call) && raisedBy.test(call.name));
  const hasCause = (fact: Fact, topics: readonly Topic[]) =>
    isAsked(fact, topics, wishes) || demands.some((demand) => isDemanded(fact, topics, demand, occasion));
  const isOwed = (fact: Fact) =>
    subjectsNamedIn(fact.what).every(isRaised) &&
    // A policy without `tells` may demand anything in its text.
    (demands.length === 0 ||
      hasCause(fact, topicsOf(fact)) ||
      hasCause(fact, topicsOf(fact, fieldsHolding(fact, played))) ||
      (steps.some(isOpenQuestion) && !comesFromACheck(fact, played, policy)));
  // The topics are English, as directions to the customer are.
  return facts
    .filter((fact) => !isOwed(fact) && steps.every((step) => languageOf(step) === 'english'))
    .map(({ what }) => ({
      code: 'fact-unasked',
      message: `The task owes "${what}", which the customer does not ask for and no policy rule demands: have a step ask for it, name it in a rule's "tells", or drop it. If it is the reason for a refusal, say so in "what".`,
    }));
}

const wishIn = remembered((sentence) => sentence.replace(ROUTINE, ''));
const demandsOf = memoized(({ sections }: Policy) =>
  sections.flatMap(({ rules }) => rules.flatMap(({ tells }) => tells ?? [])),
);

/** A question that names no topic, such as "how your finances look", may be about any. */
function isOpenQuestion(step: string): boolean {
  return QUESTION.test(step) && topicsNamedIn(step).every((topic) => topic === TOPICS.entries);
}

/** The figure is only in reads that the policy demands, so no question of the customer's lies behind it. */
function comesFromACheck({ amount, rate, date }: Fact, played: readonly PlayedCall[], { sections }: Policy): boolean {
  const called = new Set<string | undefined>(played.map(({ call }) => call.name));
  const checks = sections
    .flatMap(({ rules }) => rules)
    .filter(({ tool }) => (Array.isArray(tool) ? tool.some((name) => called.has(name)) : called.has(tool)))
    .flatMap(({ needs_before = [] }) => needs_before.flatMap((need) => (need.if_in_chain ? [] : need.tool)));
  const holders = played.filter(({ reply }) => leavesOf(reply).some(({ value }) => value === (amount ?? rate ?? date)));
  return holders.length > 0 && holders.every(({ call }) => checks.some((tool) => tool === call.name));
}

function fieldsHolding({ amount, rate }: Fact, played: readonly PlayedCall[]): string[] {
  const value = amount ?? rate;
  const leaves = leavesOf(value ? played.map(({ reply }) => reply) : [], ['balance_after', 'slabs']);
  return leaves.filter((leaf) => leaf.value === value).map(({ field }) => field.replaceAll('_', ' '));
}

/** By its words, its kind, and the fields of a reply that hold it. */
function topicsOf(fact: Fact, fields: readonly string[] = []): Topic[] {
  return [
    ...topicsNamedIn([labelOf(fact), ...new Set(fields)].join(', ')),
    ...(fact.date ? [TOPICS.time] : []),
    ...(fact.issued_by ? [TOPICS.reference] : []),
    ...(fact.any_of ? topicsNamedIn(fact.any_of.join(', ')) : []),
  ];
}

function isAsked(fact: Fact, topics: readonly Topic[], wishes: string): boolean {
  if (topics.some(({ raisedBy }) => raisedBy.test(wishes)) || ASKS_FOR_ALL.test(wishes)) return true;
  if (topicsNamedIn(fact.what).length > 0) return false;
  // That the card comes up does not make its network asked for.
  const matter = keyStems(labelOf(fact)).filter((stem) => subjectsNamedIn(stem).length === 0);
  const said = wishes.split('\n').flatMap(keyStems);
  return matter.length === 0 || matter.some((stem) => said.includes(stem));
}

function isDemanded(fact: Fact, topics: readonly Topic[], demand: Demand, occasion: Occasion): boolean {
  if (demand.with && !occasion.played.some(({ call }) => demand.with?.some((tool) => tool === call.name))) return false;
  if (demand.in === 'refusal') return isReason(fact, occasion);
  if (demand.in === 'correction') return isCorrection(fact, occasion);
  const demanded = topicsNamedIn(demand.what);
  return demanded.length > 0 ? demanded.some((one) => topics.includes(one)) : shareAWord(labelOf(fact), demand.what);
}

/** A limit or a date is a reason only where something may be refused. */
function isReason(fact: Fact, { wishes, played }: Occasion): boolean {
  if (fact.any_of) return REASON.test([fact.what, ...fact.any_of].join(', '));
  const looksUpARule = played.some(({ call }) => call.name === 'search_knowledge_base');
  const comesToNothing = /confirm/i.test(wishes) && !played.some(({ call }) => isWrite(call));
  if (comesToNothing || HAPPENED_ALREADY.test(fact.what)) return true;
  return REASON.test(labelOf(fact)) && (looksUpARule || MAY_BE_REFUSED.test(wishes));
}

function isCorrection(fact: Fact, { beliefs }: Occasion): boolean {
  const kind = MENTIONED_AS[kindsOf(fact)[0] ?? ''];
  const isOnIt = ({ text, mentions }: Sentence) =>
    kind ? mentions.some((mention) => mention.kind === kind) : shareAWord(labelOf(fact), text);
  return CORRECTION.test(fact.what) || beliefs.some(isOnIt);
}
