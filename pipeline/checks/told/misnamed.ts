import { GRAMMAR } from '../../text/lexicon.js';
import type { Spot } from './figure-claims.js';
import type { Hearing } from './hearing.js';
import { NO_FIELD } from './known.js';
import { reachOf, subjectsOfField, whatOf } from './marks.js';
import type { Owed } from './owed.js';
import type { Subject } from './subject.js';

/** A figure that the bank did give, passed off as the fact. Such figures are mostly true of something. */
export function isMisnamed(
  spot: Spot,
  { head = '' }: Subject,
  fields: readonly string[],
  owed: Owed,
  isRecap: boolean,
): boolean {
  if (spot.peers.length > 1 || spot.sentence.layout === 'cell' || owed.write?.reply.includes(`:${spot.figure.value}`))
    return false;
  if (owed.kind === 'rate') return head === 'rate' && (isRecap || hasOwnTenure(spot, owed));
  if (owed.kind !== 'amount' || fields.includes(NO_FIELD)) return false;
  const isOfAnother = fields.map(subjectsOfField).every((terms) => terms.length > 0 && !terms.includes(head));
  const isAlone = spot.sentence.cues('subjects').every(({ term }) => [head, 'balance'].includes(term));
  return isOfAnother && isAlone && (isRecap || isCalledSo(spot, owed));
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
function isCalledSo(spot: Spot, { fact }: Owed): boolean {
  const { sentence, figure } = spot;
  const { from } = sentence.spanOf(figure);
  const cue = sentence.cues('subjects', { from: reachOf(spot).from, to: from }).at(-1);
  if (!cue || !sentence.words.slice(cue.to, from).every((word) => GRAMMAR.filler.has(word))) return false;
  return cue.term === 'settlement' || whatOf(fact).words.includes(sentence.words[cue.to - 1] ?? '');
}
