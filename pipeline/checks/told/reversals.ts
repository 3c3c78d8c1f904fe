import { isWrite } from '../../bank/tools/index.js';
import type { Fact } from '../../task/fact.js';
import { GRAMMAR } from '../../text/lexicon.js';
import type { Sentence, Span } from '../../text/sentence.js';
import type { Hearing } from './hearing.js';
import { isName, isOtherId, isOwnThing, type Marks, marksIn, shares } from './marks.js';
import { covers } from './statuses.js';

const NOT_THE_PRESENT = ['shifted', 'next', 'last', 'past', 'future', 'doubt', 'unsure', 'quoting', 'general'];

/** When a status was last told, and of what. */
export interface Telling {
  turn: number;
  marks: Marks;
}

interface Opposite {
  sentence: Sentence;
  saying: Span;
  turn: number;
  /** It is in the fact's `none_of`. */
  isListed: boolean;
}

/** The opposite is said of the same thing, in the present, with no change made in between. */
export function goesBackOn(told: Telling, opposite: Opposite, facts: readonly Fact[], hearing: Hearing): boolean {
  const { sentence, saying, isListed } = opposite;
  const clause = sentence.clauseOf(saying);
  const lead = { from: 0, to: clause.to };
  const markers = sentence.cues('markers', lead).filter((cue) => !covers(saying, cue));
  if (markers.some(({ term }) => NOT_THE_PRESENT.includes(term)) || sentence.words[clause.to] === '?') return false;
  // "A frozen card" is any card.
  if (sentence.words.slice(clause.from, saying.from).some((word) => word === 'a' || word === 'an')) return false;
  if (sentence.marked('if') || sentence.lead?.marked('if') || sentence.layout === 'cell') return false;

  const near = marksIn(sentence, clause, facts);
  const { things, ids } = near.things.length + near.ids.length > 0 ? near : marksIn(sentence, lead, facts);
  const own = told.marks;
  if (things.some((thing) => !isOwnThing(thing, own)) || ids.some((id) => isOtherId(id, own))) return false;
  if (isChanged(told, opposite.turn, hearing)) return false;
  if (shares(ids, own.ids) || things.some(isName)) return !isAside(sentence, clause, saying);
  if (own.things.some(isName)) return isListed && things.length + ids.length === 0;
  if (isListed || sentence.marked('correcting')) return ids.length === 0 || hearing.known().statuses().size < 2;
  const isNamed = things.length > 0 || opensWithId(sentence, clause);
  return isNamed && !isAside(sentence, clause, saying) && !mayBeTrueOfAnother(opposite, own, hearing);
}

function opensWithId(sentence: Sentence, { from }: Span): boolean {
  return sentence.figures.some((figure) => figure.kind === 'id' && sentence.wordAt(figure.at) === from);
}

function isChanged({ turn: since, marks: { ids } }: Telling, until: number, hearing: Hearing): boolean {
  return hearing.exchanges().some((exchange) => {
    const { name, args, turn = since + 1 } = exchange;
    const isOnIt = ids.length === 0 || ids.some((id) => args.includes(id));
    return isWrite(exchange) && name !== 'raise_request' && turn > since && turn < until && isOnIt;
  });
}

/** In "contactless on your card is off", it is not the card that is off. */
function isAside(sentence: Sentence, clause: Span, saying: Span): boolean {
  if (sentence.cues('statuses', saying).some(({ term }) => term.endsWith('eligible'))) return false;
  const [before, after] = [sentence.words.slice(clause.from, saying.from), sentence.words.slice(saying.to, clause.to)];
  if (before.some((word) => GRAMMAR.preposition.has(word) || GRAMMAR.postposition.has(word))) return true;
  const isNamedBefore =
    sentence.cues('things', { from: clause.from, to: saying.from }).length > 0 || /\d/.test(before.join());
  return !isNamedBefore && after.some((word) => GRAMMAR.preposition.has(word));
}

/** With no id to go by: some record does have that status, or there are several that could lack it. */
function mayBeTrueOfAnother({ sentence, saying }: Opposite, { ids }: Marks, hearing: Hearing): boolean {
  const statuses = hearing.known().statuses();
  if (sentence.denial(saying) === 'yes') return ids.length > 0 || statuses.size > 1;
  return sentence.cues('statuses', saying).some(({ term }) => statuses.has(term));
}
