import { type Cue, GRAMMAR } from '../../text/lexicon.js';
import type { Status } from '../../text/words/relations.js';
import type { Spot } from './figure-claims.js';
import type { Hearing } from './hearing.js';
import { NO_FIELD } from './known.js';
import { reachOf, subjectsOfField, whatOf } from './marks.js';
import type { Owed } from './owed.js';
import { holderOf, othersLike, statusesIn } from './records.js';
import type { Subject } from './subject.js';
import { isOfASize } from './worked-out.js';

const NOT_DONE_NOW = ['future', 'past', 'if', 'instead'] as const;

/** A figure that the bank did give, passed off as the fact. Such figures are mostly true of something. */
export function isMisnamed(
  spot: Spot,
  subject: Subject,
  fields: readonly string[],
  owed: Owed,
  isRecap: boolean,
): boolean {
  const { head = '' } = subject;
  if (spot.peers.length > 1 || spot.sentence.layout === 'cell' || owed.write?.reply.includes(`:${spot.figure.value}`))
    return false;
  if (owed.kind === 'rate') return head === 'rate' && (isRecap || hasOwnTenure(spot, owed));
  if (owed.kind !== 'amount' || fields.includes(NO_FIELD)) return false;
  const isOfAnother = fields.map(subjectsOfField).every((terms) => terms.length > 0 && !terms.includes(head));
  return isOfAnother && isAlone(spot, subject) && (isRecap || isCalledSo(spot, owed));
}

/** The report of a write gives a part as the total, or says of another record what the write did to the fact's. */
export function isInItsPlace(spot: Spot, subject: Subject, { write, fact }: Owed, { exchanges }: Hearing): boolean {
  const { sentence, figure } = spot;
  if (!write || !subject.isBareAt(spot) || `${write.args}${write.reply}`.includes(`:${figure.value}`)) return false;
  const own = holderOf(fact.amount, exchanges());
  if (!own) return false;
  const span = sentence.spanOf(figure);
  if (!othersLike(own, exchanges()).has(figure.value)) {
    const isPart =
      own.record.includes(`:${figure.value},`) && isOfASize(figure, fact) && Number(figure.value) < Number(fact.amount);
    return isPart && sentence.marked('total', { from: span.from - 2, to: span.from }) && isAlone(spot, subject);
  }
  const done = statusesIn(write.reply);
  const isDone = (cue: Cue<Status>) => done.has(cue.term) && sentence.denial(cue) === 'no';
  const clause = sentence.clauseOf(span);
  return (
    exchanges().filter(({ name }) => name === write.name).length === 1 &&
    sentence.words[clause.to] !== '?' &&
    !NOT_DONE_NOW.some((marker) => sentence.marked(marker, clause)) &&
    sentence.cues('statuses', clause).some(isDone)
  );
}

function isAlone({ sentence }: Spot, { head }: Subject): boolean {
  return sentence.cues('subjects').every(({ term }) => term === head || term === 'balance');
}

/** A short cut past most figures: a reply has this one, and `isMisnamed` could not hold. */
export function isPlainlyTheBanks(spot: Spot, owed: Owed, hearing: Hearing, isRecap: boolean): boolean {
  const { figure, peers } = spot;
  if (figure.kind === 'count') return false;
  const spellings =
    typeof figure.value === 'string' ? [`"${figure.value}`] : [`:${figure.value},`, `:${figure.value}}`];
  if (!hearing.exchanges().some(({ reply }) => spellings.some((spelling) => reply.includes(spelling)))) return false;
  if (peers.length > 1 || (owed.kind !== 'amount' && owed.kind !== 'rate')) return true;
  return !isRecap && !(owed.kind === 'rate' ? hasOwnTenure(spot, owed) : isCalledSo(spot, owed));
}

function hasOwnTenure({ sentence }: Spot, { fact }: Owed): boolean {
  const tenures = sentence.figures.filter(({ kind }) => kind === 'count');
  const isOwn = whatOf(fact).figures.some(({ kind, value }) => kind === 'count' && value === tenures[0]?.value);
  return isOwn && tenures.length === 1 && sentence.layout === 'prose';
}

/** "The outstanding is ₹13,571", where the fact has that very word. */
export function isCalledSo(spot: Spot, { fact }: Owed): boolean {
  const { sentence, figure } = spot;
  const { from } = sentence.spanOf(figure);
  const cue = sentence.cues('subjects', { from: reachOf(spot).from, to: from }).at(-1);
  const isLink = (word: string) => GRAMMAR.filler.has(word) || word === 'of';
  if (!cue || !sentence.words.slice(cue.to, from).every(isLink)) return false;
  return cue.term === 'settlement' || whatOf(fact).words.includes(sentence.words[cue.to - 1] ?? '');
}
