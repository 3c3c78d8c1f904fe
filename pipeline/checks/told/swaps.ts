import { compact } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { memoized } from '../../support/collections.js';
import type { Fact } from '../../task/fact.js';
import type { Spot } from './figure-claims.js';
import type { Hearing } from './hearing.js';
import {
  contrastsWith,
  isOtherId,
  joined,
  type Marks,
  marksIn,
  marksOf,
  reachOf,
  shares,
  subjectsOfField,
  whatOf,
} from './marks.js';
import { kindOfFact, type Owed } from './owed.js';
import { type Holder, holderOf, namesOf, othersLike } from './records.js';
import { dayOf } from './values.js';

/** How many figures away the other half of a swap is looked for. */
const NEAR = 6;
/** What makes up a whole. */
const PARTS = ['paid', 'left'];

const flat = ({ subjects, things, ids }: Marks) => [...subjects, ...things, ...ids];
const chief = (marks: Marks) => flat({ ...marks, subjects: marks.subjects.slice(0, 1) });

/** The marks that set a fact apart from the others of its kind, and those that set them apart from it. */
const contrastsIn = memoized((facts: readonly Fact[]) =>
  memoized((fact: Fact) => {
    const mine = flat(marksOf(fact));
    const alike = facts.filter((other) => other !== fact && kindOfFact(other) === kindOfFact(fact));
    const siblings = alike.map(marksOf);
    // "Your deposit" does not set the present deposit apart from a new one.
    const common = (fact.about ? alike : []).map(whatOf).flatMap((what) => marksIn(what, what.whole, [fact]).things);
    return {
      own: mine,
      theirs: siblings.flatMap(chief).filter((mark) => !mine.includes(mark)),
      distinctive: chief(marksOf(fact)).filter(
        (mark) => !common.includes(mark) && !siblings.some((marks) => flat(marks).includes(mark)),
      ),
    };
  }),
);

/** Finds, among other figures, the one that has changed places with the value. */
type Swap = (spot: Spot, others: readonly Spot[]) => Spot | undefined;

/**
 * The places where the value is given as something else, each with the other figure that is given as the fact. Either
 * half alone is common in true answers.
 */
export function swapsAmong(spots: readonly Spot[], owed: Owed, hearing: Hearing): Map<Spot, Spot> {
  const swaps = once(() => compact([ofMarks(owed, hearing), ofParts(owed), ofRecords(owed, hearing)]));
  const swapped = new Map<Spot, Spot>();
  spots.forEach((spot, at) => {
    if (spot.is !== 'value') return;
    const others = spots
      .slice(Math.max(at - NEAR, 0), at + NEAR + 1)
      .filter(({ is, message }) => is !== 'value' && (message === spot.message || owed.fact.about));
    const other =
      others.length > 0 &&
      swaps()
        .map((find) => find(spot, others))
        .find(Boolean);
    if (other) swapped.set(spot, other);
  });
  return swapped;
}

/** "11 paid and 13 left", where 13 are paid. */
function ofParts({ fact }: Owed): Swap | undefined {
  const [own, twice] = PARTS.filter((part) => marksOf(fact).subjects.includes(part));
  if (!own || twice) return undefined;
  const partAt = (spot: Spot) => {
    const { subjects } = marksIn(spot.sentence, reachOf(spot), []);
    return PARTS.filter((part) => subjects.includes(part)).join();
  };
  return (spot, others) =>
    partAt(spot) === PARTS.find((part) => part !== own) ? others.find((other) => partAt(other) === own) : undefined;
}

/** Two payees' amounts, each under the other's name. The replies say whose is whose, where the fact does not. */
function ofRecords({ fact }: Owed, { exchanges }: Hearing): Swap | undefined {
  const own = holderOf(fact.date ?? fact.amount ?? fact.rate ?? fact.number, exchanges());
  if (!own) return undefined;
  const holders = othersLike(own, exchanges());
  if (holders.size < 2) return undefined;
  const isUnder = (spot: Spot, one: Holder, other: Holder) => {
    const { from, to } = reachOf(spot);
    const words = spot.sentence.words.slice(from, to);
    return shares(words, namesOf(one, other)) && !shares(words, namesOf(other, one));
  };
  return (spot, others) =>
    others.find((other) => {
      const { figure } = other;
      const theirs = holders.get(figure.kind === 'date' && fact.date ? dayOf(figure, fact.date) : figure.value);
      return theirs !== undefined && isUnder(spot, theirs, own) && isUnder(other, own, theirs);
    });
}

/** By the words of the fact, and of the others of its kind. */
function ofMarks({ fact, facts }: Owed, hearing: Hearing): Swap | undefined {
  const { own, theirs, distinctive } = contrastsIn(facts)(fact);
  if (distinctive.length === 0) return undefined;
  const mine = marksOf(fact);
  const [head = ''] = mine.subjects;

  const isOpposite = (mark: string, given: string[]) =>
    contrastsWith(mark).some((one) => mine.things.includes(one) && !given.includes(one));

  /** `foreign` are the marks under which the value was given, and that the fact lacks. */
  const completesSwap = (other: Spot, foreign: string[], given: string[]) => {
    const taken = marksAt(other, facts);
    if (!shares(taken, distinctive)) return false;
    if (other.is === 'sibling') return shares(foreign, theirs) && !shares(taken, theirs);
    if (shares(taken, foreign)) return false;
    const isOpposed = (mark: string) =>
      isOtherId(mark, mine)
        ? shares(taken, mine.ids)
        : shares(
            contrastsWith(mark),
            taken.filter((one) => mine.things.includes(one)),
          );
    if (foreign.some(isOpposed)) return taken.includes(head) === given.includes(head);
    const rightful = ((taken.includes(head) && hearing.known().fieldsOf(other.figure)) || []).flatMap(subjectsOfField);
    return shares(foreign, rightful) && !rightful.includes(head);
  };

  return (spot, others) => {
    const given = marksAt(spot, facts);
    const foreign = given.filter(
      (mark) => !own.includes(mark) && (!shares(given, distinctive) || isOpposite(mark, given)),
    );
    return foreign.length > 0 ? others.find((other) => completesSwap(other, foreign, given)) : undefined;
  };
}

/** A figure that stands alone takes its things from the whole sentence, and from the line that leads to it. */
function marksAt(spot: Spot, facts: readonly Fact[]): string[] {
  const { sentence, peers } = spot;
  const near = marksIn(sentence, reachOf(spot), facts);
  if (near.things.length + near.ids.length > 0 || peers.length > 1) return flat(near);
  const wider = [sentence, sentence.lead].flatMap((one) => (one ? marksIn(one, one.whole, facts) : []));
  return flat({ ...joined(wider), subjects: near.subjects });
}
