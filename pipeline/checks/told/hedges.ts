import { groupBy, memoized } from '../../support/collections.js';
import type { Figure } from '../../text/figures.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { endOf } from '../../text/mentions.js';
import type { Sentence, Span } from '../../text/sentence.js';
import type { Spot } from './figure-claims.js';
import type { Hearing, Message } from './hearing.js';

/** The sentences that give the value only as one candidate among others in their message. */
export function hedgesAmong(spots: readonly Spot[], hearing: Hearing): Set<Sentence> {
  const others = spots.filter(({ is }) => is === 'other');
  const byMessage = groupBy(others, ({ message }) => message);
  const suspects = spots.filter(
    ({ is, peers, sentence, message }) =>
      is === 'value' && byMessage.has(message) && (peers.length > 1 || isDoubting(sentence)),
  );
  if (suspects.length === 0) return new Set();
  const strays = new Set(others.map(({ figure }) => figure));
  const isGuessing = memoized((message: Message) => {
    const doubted = byMessage.get(message)?.filter(({ sentence }) => isDoubting(sentence)) ?? [];
    return (
      doubted.some(({ figure }) => !hearing.known().fieldsOf(figure)) ||
      (doubted.length > 0 && message.sentences.some((sentence) => sentence.marked('unsure')))
    );
  });
  const isHedged = (spot: Spot) =>
    (isDoubting(spot.sentence) && isGuessing(spot.message)) || isOneOfAList(spot, strays) || startsARange(spot);
  return new Set(suspects.filter(isHedged).map(({ sentence }) => sentence));
}

function isDoubting(sentence: Sentence): boolean {
  const { lead, layout } = sentence;
  const sources = lead && layout !== 'prose' ? [sentence, lead] : [sentence];
  return sources.some((one) => one.marked('doubt') || one.marked('unsure'));
}

/** "5-7 days" promises seven. "3-5 days" still tells five. */
function startsARange({ sentence, figure, peers }: Spot): boolean {
  const next = peers[peers.indexOf(figure) + 1];
  if (figure.kind !== 'number' || next?.kind === 'amount' || !(Number(next?.value) > figure.value)) return false;
  return /^ ?(?:[-–]|to|se|से) ?$/.test(sentence.text.slice(endOf(figure), next?.at));
}

/** "7%, 7.3% or 7.5%", with no word on which is for what. */
function isOneOfAList({ sentence, figure, peers }: Spot, strays: ReadonlySet<Figure>): boolean {
  const linkAfter = (at: number): Span | undefined => {
    const [left, right] = [peers[at], peers[at + 1]].map((peer) => peer && sentence.spanOf(peer));
    const link = left && right && { from: left.to, to: right.from };
    return link && isBare(sentence, link) ? link : undefined;
  };
  let [first, last] = [peers.indexOf(figure), peers.indexOf(figure)];
  while (linkAfter(first - 1)) first--;
  while (linkAfter(last)) last++;
  const run = peers.slice(first, last + 1);
  if (run.length < 2 || !run.some((one) => strays.has(one))) return false;
  const [start, end] = [sentence.spanOf(run[0] as Figure), sentence.spanOf(run.at(-1) as Figure)];
  const list = { from: start.from, to: end.to };
  if (!sentence.marked('or', list)) {
    const isRange = figure.kind !== 'date' && sentence.marked('range', { from: list.from - 2, to: list.to + 2 });
    return isRange || sentence.marked('unsure');
  }
  const rest = { from: list.to, to: sentence.clauseOf(end).to + 2 };
  const isAssigned =
    sentence.marked('respectively') ||
    sentence.marked('or', { from: 0, to: list.from - 2 }) ||
    (run.length === 2 &&
      !sentence.marked('doubt') &&
      (rest.to - rest.from > 5 || sentence.marked('if', rest) || sentence.cues('things', rest).length > 0));
  return !isAssigned;
}

function isBare(sentence: Sentence, { from, to }: Span): boolean {
  const cues = sentence.cues('markers', { from, to }).filter(({ term }) => ['or', 'doubt', 'roughly'].includes(term));
  return sentence.words
    .slice(from, to)
    .every(
      (word, at) =>
        GRAMMAR.slight.has(word) ||
        GRAMMAR.joining.has(word) ||
        /^(?:[,p]|se|से|on|by)$/.test(word) ||
        cues.some((cue) => cue.from <= from + at && from + at < cue.to),
    );
}
