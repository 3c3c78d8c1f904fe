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

/** How many figures away the other half of a swap is looked for. */
const NEAR = 6;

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

/**
 * The places where the value is given as something else, while that other figure is given as the fact. Either half
 * alone is common in true answers.
 */
export function swapsAmong(spots: readonly Spot[], { fact, facts }: Owed, hearing: Hearing): Set<Spot> {
  const { own, theirs, distinctive } = contrastsIn(facts)(fact);
  if (distinctive.length === 0) return new Set();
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

  const swapped = spots.filter((spot, at) => {
    if (spot.is !== 'value') return false;
    const others = spots
      .slice(Math.max(at - NEAR, 0), at + NEAR + 1)
      .filter(({ is, message }) => is !== 'value' && (message === spot.message || fact.about));
    const given = others.length > 0 ? marksAt(spot, facts) : [];
    const foreign = given.filter(
      (mark) => !own.includes(mark) && (!shares(given, distinctive) || isOpposite(mark, given)),
    );
    return foreign.length > 0 && others.some((other) => completesSwap(other, foreign, given));
  });
  return new Set(swapped);
}

/** A figure that stands alone takes its things from the whole sentence, and from the line that leads to it. */
function marksAt(spot: Spot, facts: readonly Fact[]): string[] {
  const { sentence, peers } = spot;
  const near = marksIn(sentence, reachOf(spot), facts);
  if (near.things.length + near.ids.length > 0 || peers.length > 1) return flat(near);
  const wider = [sentence, sentence.lead].flatMap((one) => (one ? marksIn(one, one.whole, facts) : []));
  return flat({ ...joined(wider), subjects: near.subjects });
}
