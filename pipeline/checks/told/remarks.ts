import type { Fact } from '../../task/fact.js';
import type { Figure } from '../../text/figures.js';
import type { Span } from '../../text/sentence.js';
import { STANDSTILLS } from '../../text/words/relations.js';
import { type Clause, clausesOn, hasCaveat, hasTone, isNegated, isOffer, newsIn } from './clauses.js';
import { denies } from './denials.js';
import { isGeneral, onlyRefuses } from './evasions.js';
import type { Claim, Hearing, Message } from './hearing.js';
import { NO_FIELD } from './known.js';
import { whatOf } from './marks.js';
import type { Owed } from './owed.js';
import { covers, patternsOf, type Saying, sayingsOfAny } from './statuses.js';
import { Topic } from './topic.js';
import { isTheValue } from './values.js';

/**
 * No list has every paraphrase. So a fact that is not told outright is taken as told by any remark on its topic that
 * the check cannot account for, unless something is said against it. After a promise, any word of the result will do.
 */
export function remarksOn(
  owed: Owed,
  all: readonly Owed[],
  hearing: Hearing,
  direct: readonly Claim[],
  isPromised: boolean,
): Claim[] {
  const { fact, facts } = owed;
  const { isTerm, isRule, isState } = patternsOf(fact);
  if (isTerm) return [];
  const topic = new Topic(fact, hearing);
  const lastOf = (against: readonly { message: Message }[]) =>
    against.reduce(
      (last, { message: { turn } }) => (turn > topic.since && turn < topic.until ? Math.max(last, turn) : last),
      -1,
    );
  const standsAfter = (denied: number, { turn, sentences }: Message) =>
    denied < 0 || (turn > denied && sentences.some((sentence) => sentence.marked('correcting')));

  const refuted = lastOf(
    direct.filter((claim) =>
      claim.kind === 'other' ? (isRule || !isState) && isOutright(claim) : claim.kind !== 'right',
    ),
  );
  const messages = hearing.messages.filter(({ turn, fields }) => turn > topic.since && fields === '');
  if (!messages.some((message) => standsAfter(refuted, message))) return [];
  const clauses = messages
    .flatMap((message) => clausesOn(topic, message, fact, facts))
    .filter((clause) => isPromised || !isOfAFigure(clause, all, hearing, topic));
  const denials = clauses.filter(
    (clause) => denies(clause, fact, topic) && (clause.isNamed || toldIn(clause, facts).length === 0),
  );
  const denied = Math.max(refuted, lastOf(denials));
  return clauses
    .filter(
      (clause) =>
        standsAfter(denied, clause.message) &&
        topic.isAwaitedIn(clause.message) &&
        mayTell(clause, fact, topic) &&
        !isUnderstood(clause, fact),
    )
    .filter((clause) => isPromised || hasNews(clause, fact, facts, topic))
    .map(({ message, sentence, from }) => ({ kind: 'right', message, sentence, at: from }));
}

/** "You are eligible", and not for something else. */
const isOutright = ({ sentence, at }: Claim) => !isNegated(sentence) && sentence.words[at + 1] !== 'for';

/** It is a statement, of the sort that the fact is. */
function mayTell(clause: Clause, fact: Fact, topic: Topic): boolean {
  const { sentence } = clause;
  const { isRule, isState, isAbsence } = patternsOf(fact);
  if (sentence.words[clause.to] === '?') return false;
  // Courtesy may lead up to news: "I am sorry to say that your card has had its day".
  const rest = hasTone(sentence, 'courtesy', clause) && topic.withoutEchoes(newsIn(clause, sentence.cues('tones')));
  if (rest && rest.length < (clause.isNamed ? 1 : 3)) return false;
  if (!fact.any_of) return isOfNoSum(clause);
  const isGranted = hasTone(sentence, 'granting', clause) || hasTone(sentence, 'granting', { from: 0, to: 2 });
  if (isAbsence) return isNegated(sentence, clause) || hasTone(sentence, 'lacking', clause);
  if (isRule) return hasCaveat(sentence) || !(isOffer(clause) || isGranted);
  const isStanding = isState && !topic.isOutcome;
  if (isNegated(sentence, clause)) return !topic.isHandOff && !(isStanding && onlyRefuses(clause));
  return !isStanding || (!isGeneral(clause) && (hasTone(sentence, 'caveat', clause) || isSoNow(clause)));
}

function isSoNow(clause: Clause): boolean {
  const { sentence, from } = clause;
  return !isOffer(clause) && !sentence.marked('future', clause) && !sentence.marked('if', { from, to: from + 1 });
}

/** "It is exempt from the fee": it speaks of a cost, and puts no figure on it. */
function isOfNoSum(clause: Clause): boolean {
  const { sentence } = clause;
  const costs = sentence.cues('statuses', clause).filter(({ term }) => term === 'cost');
  const hasFigure = sentence.figures.some((figure) => figure.kind !== 'id' && covers(clause, sentence.spanOf(figure)));
  return costs.length > 0 && !hasFigure && newsIn(clause, costs).length > 0;
}

/** It says more than courtesy does, and than the other facts do. */
function hasNews(clause: Clause, fact: Fact, facts: readonly Fact[], topic: Topic): boolean {
  const { sentence, isNamed, message } = clause;
  const { isRule } = patternsOf(fact);
  if (topic.eventsIn(sentence, clause).length > 0 && !isRule) return true;
  const told = toldIn(clause, facts);
  const isDenial = isNegated(sentence, clause);
  // "I have not changed your card" is about the agent.
  if (isDenial && isNamed && (isRule || !sentence.words.slice(clause.from, clause.to).includes('i'))) return true;
  if (topic.isOutcome) {
    const others = isNamed ? [] : topic.sharedWith(message);
    if (others.length === 0) return hasTone(sentence, 'success', clause) || newsIn(clause, told).length > 0;
    // After two writes, "that is done" could be of either.
    const news = newsIn(clause, [...told, ...sentence.cues('tones')]).filter((word) => !others.includes(word));
    return news.length > 1 && !sentence.figures.some(({ kind }) => kind === 'id');
  }
  if (topic.isAbsence && !isDenial) return true;
  if (isDenial) return newsIn(clause, told).length > 0;
  const states = sentence
    .cues('statuses')
    .filter(({ term, solid }) => solid && (term === 'active' || STANDSTILLS.includes(term)));
  const count = (span: Span) => topic.withoutEchoes(newsIn({ ...clause, ...span }, [...told, ...states])).length;
  // A rule that is not named, and has no caveat, takes more words.
  return count(clause) > 0 && (!isRule || isNamed || hasCaveat(sentence) || count(sentence.whole) > 1);
}

/** It is there to give another fact's value, or a sum from the records. */
function isOfAFigure(clause: Clause, all: readonly Owed[], hearing: Hearing, topic: Topic): boolean {
  const { sentence, isNamed } = clause;
  if (topic.eventsIn(sentence, clause).length > 0 || (topic.isOutcome && isNamed)) return false;
  const isRecorded = (figure: Figure) =>
    (figure.kind === 'amount' || figure.kind === 'rate' || (figure.kind === 'date' && topic.isAbsence)) &&
    !isNegated(sentence, clause) &&
    (hearing.known().fieldsOf(figure) ?? []).some((field) => field !== NO_FIELD);
  const figures = sentence.figures
    .filter((figure) => covers(clause, sentence.spanOf(figure)))
    .filter((figure) => all.some((other) => isTheValue(figure, sentence, other)) || isRecorded(figure));
  if (figures.length === 0) return false;
  if (!isNamed && figures.some(({ kind }) => kind !== 'date')) return true;
  // One clause may tell both: "the loan came to an end on 2 July".
  const labels = [
    ...sentence.figures.map((figure) => sentence.spanOf(figure)),
    ...sentence.cues('subjects').filter(({ solid }) => solid),
  ];
  return (
    newsIn(clause, labels).filter((word) => all.every(({ fact }) => !whatOf(fact).words.includes(word))).length < 2
  );
}

/** It has the fact's own words, and yet does not tell it: "it will be refunded". */
function isUnderstood(clause: Clause, fact: Fact): boolean {
  return sayingsIn(clause, fact).some((one) => (one.agrees ? one.sure : clause.sentence.denial(one) === 'yes'));
}

function toldIn(clause: Clause, facts: readonly Fact[]): Saying[] {
  return facts.flatMap((fact) => sayingsIn(clause, fact)).filter(({ agrees, sure }) => agrees && sure);
}

function sayingsIn(clause: Clause, fact: Fact): Saying[] {
  return sayingsOfAny(patternsOf(fact).wanted, clause.sentence).filter((saying) => covers(clause, saying));
}
