import type { PlayedCall } from '../../../bank/session.js';
import { isRead, isWrite } from '../../../bank/tools/index.js';
import { SUBJECTS, TOPICS, type Topic, topicsNamedIn } from '../facts/topics.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Sentence, stepsOf } from '../reading.js';
import { actOf, payeeOf } from './acts.js';
import { asDirection, routineOf } from './routine.js';
import { actsIn, clausesOf } from './stance.js';

const r = String.raw;
const MATTERS = [...Object.values(TOPICS), ...SUBJECTS];
/** A clause that starts so hands something over, tells a story or refuses, and asks for nothing. */
const ASKS_NOTHING = new RegExp(
  r`^\W*(?:(?:and|then|also|so|but|just) )*(?:give|provide|supply|dictate|accept|agree|confirm|okay|approve|explain|describe|repeat|even if|says? so|decline|refuse|turn|stay|do not|don['’]t|no\b|nothing|you(?! (?:\w+ )?(?:want|need|wonder|wish|would|ask))|(?:say|answer) no|the\b|(?:if|when) (?:(?:you are )?asked|the a))`,
  'i',
);
const OF_RECORDS = [
  ...Object.values(TOPICS).map(({ names }) => names),
  anyOf(
    r`how_much(?![^.]*(?:must|has_to|allowed|can_)) status state stands? still_works? amount pay spent who\b date left shows? holds? lists? on_record`,
  ),
];
const DECLINES = /\b(?:no|not|(?<!for )nothing)\b/i;
/** As in "and how much it is", which goes on from the question before. */
const FEW_WORDS = 5;
const ONLY_LEADS_IN = anyOf(r`(?:open|begin|start)s?_with first_message before_you_(?:go|leave)`);

/**
 * Whether some direction is neither routine, nor for one of the chain's writes, nor plainly about a matter of the chain.
 * A wish can be put in any words, so a check that goes by words that are missing must then keep quiet.
 */
export function hasLooseEnd(sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  const done = played.flatMap(({ call }) => actOf(call) ?? []);
  const payees = played.flatMap(({ call, before }) => payeeOf(call, before ?? {}) ?? []);
  const isPlaced = (clause: string) =>
    ['goodbye', 'consent', 'manner'].includes(routineOf(clause) ?? '') ||
    actsIn(clause).length > 0 ||
    [ASKS_NOTHING, ONLY_LEADS_IN, ...done.map(({ hints }) => hints), ...MATTERS.map(({ names }) => names)].some(
      (words) => words.test(asDirection(clause).replace(/\bget\b/i, '')),
    ) ||
    payees.some((payee) => clause.includes(payee));
  const calls = JSON.stringify(played.map(({ call }) => call)).replaceAll('_', ' ');
  const isElsewhere = (clause: string) =>
    routineOf(clause) === 'question' &&
    SUBJECTS.some(({ names, raisedBy }) => names.test(clause) && !raisedBy.test(calls));
  return sentences.some(
    ({ part, text }) => part === 'steps' && clausesOf(text).some((clause) => !isPlaced(clause) || isElsewhere(clause)),
  );
}

/** Whether some direction may be the cause of a read, in words that no list has. */
export function mayCallForARead(
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
  read: PlayedCall,
): boolean {
  return hasSpareQuestion(sentences, played, read) || hasLooseEnd(sentences, played);
}

/** Whether the steps ask more questions than the chain has reads to spare, leaving out this one and one for each write. */
function hasSpareQuestion(sentences: readonly Sentence[], played: readonly PlayedCall[], read: PlayedCall): boolean {
  const writes = played.filter(({ call }) => isWrite(call)).length;
  const answered = topicsIn(played.filter((one) => one !== read));
  const goesOn = (clause: string) =>
    !/\b(?:asks?|whether)\b/i.test(clause) &&
    (clause.split(' ').length <= FEW_WORDS || topicsNamedIn(clause).some((topic) => answered.includes(topic)));
  const questions = stepsOf(sentences)
    .flatMap(clausesOf)
    .filter((clause) => routineOf(clause) === 'question' && actsIn(clause).every(({ stance }) => stance !== 'asked'))
    .filter((clause, at) => at === 0 || !goesOn(clause));
  return questions.length > Math.max(played.length - 2 * writes - 1, 0);
}

/** What the fields of these replies can answer. Any question may be about an entry. */
export function topicsIn(played: readonly PlayedCall[]): Topic[] {
  const fields = new Set(leavesOf(played.map(({ reply }) => reply)).map(({ field }) => field));
  return topicsNamedIn([...fields].join(', ').replaceAll('_', ' ')).filter((topic) => topic !== TOPICS.entries);
}

/** The steps, less those that decline something and the first question on records, which a chain of reads answers. */
export function stepsLeftOpen(sentences: readonly Sentence[], played: readonly PlayedCall[]): Sentence[] {
  const steps = sentences.filter(({ part, text }) => part === 'steps' && !DECLINES.test(text));
  const isOnlyReads = played.length > 0 && played.every(({ call }) => isRead(call));
  const answered = isOnlyReads && steps.find(({ text }) => isOfRecords(text));
  return steps.filter((step) => step !== answered);
}

export function isOfRecords(question: string): boolean {
  return OF_RECORDS.some((words) => words.test(question));
}
