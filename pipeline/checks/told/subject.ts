import type { Term } from '../../text/lexicon.js';
import { phraseOf, type Sentence, type Span } from '../../text/sentence.js';
import type { Exchange } from '../conversation.js';
import type { Spot } from './figure-claims.js';
import { isOtherId, isOwnThing, joined, type Marks, marksIn, marksOf, reachOf, whatOf } from './marks.js';
import type { Owed } from './owed.js';
import { isSmall } from './patterns.js';
import { looksLikeSlip } from './worked-out.js';

/** How many of the agent's own ways of putting the fact are learnt from. */
const TELLINGS = 3;

/** Subjects that say nothing of a figure of this kind. */
const SILENT: Partial<Record<Owed['kind'], Term<'subjects'>[]>> = {
  amount: ['due', 'start', 'delivery', 'expiry'],
  rate: ['due', 'start', 'delivery', 'expiry', 'payout', 'paid', 'maturity', 'balance', 'interest'],
  date: ['balance', 'payout', 'rate'],
};
/** How money moves, which any other subject outweighs. */
const MOVEMENTS = ['payout', 'debit', 'paid', 'balance'];
/** These change, so that a figure in the past tense is another one. */
const CHANGING = ['balance', 'outstanding', 'rate', 'limit', 'price', 'left'];
/** These add up, or move with each payment. */
const RECKONED = ['balance', 'outstanding', 'fee', 'tax', 'interest', 'instalment', 'compensation', 'price'];
/** A limit is what "can" be had, "up to" a sum. */
const ROOM = ['up', 'can', 'could'];
const ARRIVALS = ['delivery', 'payout'];
const SUPPOSING = ['if', 'doubt', 'range'];
const SHIFTS = ['shifted', 'next', 'last', 'total'];

/** "Until it matures" supposes nothing. */
function isSupposed(sentence: Sentence): boolean {
  return sentence
    .cues('markers')
    .some(({ term, from }) => SUPPOSING.includes(term) && sentence.words[from] !== 'until');
}

/** What a fact is of, by its own words and by those in which the agent told it. */
export class Subject {
  readonly #owed: Owed;
  readonly #own: Marks;
  /** Words of time and choice that the fact itself has, and so set no figure apart. */
  readonly #usual: string[];
  readonly head: string | undefined;

  constructor(owed: Owed, stated: readonly Spot[], exchanges: readonly Exchange[]) {
    const tellings = stated.slice(0, TELLINGS).map((spot) => ({ sentence: spot.sentence, span: reachOf(spot) }));
    const whole = (sentence: Sentence) => ({ sentence, span: sentence.whole });
    // The records that were read for the value, or that are written after it.
    const { amount, rate, date } = owed.fact;
    const source = exchanges.find(({ reply }) => reply.includes(String(amount ?? rate ?? date)));
    const records = phraseOf(`${source?.args} ${owed.write?.args}`.match(/[A-Z]+\d+/g)?.join() ?? '');
    const named = [...tellings, whole(records)].map(({ sentence, span }) => marksIn(sentence, span, [owed.fact]));
    // What `get_insurance_details` gave is of a policy.
    const tool = phraseOf(source?.name ?? '');
    const { things } = marksIn(tool, tool.whole, []);
    this.#owed = owed;
    this.#own = joined([marksOf(owed.fact), ...named, { subjects: [], things, ids: [] }]);
    this.head = this.#own.subjects.find((one) => !this.#isSilent(one));
    this.#usual = [whole(whatOf(owed.fact)), ...tellings.slice(0, 1)].flatMap(({ sentence, span }) =>
      this.#shiftsIn(sentence, span),
    );
  }

  /** The subjects that a figure is given under. */
  labelsOf(spot: Spot): string[] {
    const all = spot.sentence.cues('subjects', reachOf(spot)).flatMap(({ term }) => (this.#isSilent(term) ? [] : term));
    if (this.#owed.kind !== 'amount') return all;
    const weighty = all.filter((term) => !MOVEMENTS.includes(term));
    const movement = MOVEMENTS.find((term) => all.some((one) => one === term));
    // "You have" is weak, but "balance" is not.
    const isBalance =
      all.includes('balance') &&
      movement !== 'payout' &&
      this.head !== 'balance' &&
      spot.sentence.words.includes('balance');
    return weighty.length > 0 ? [...weighty, ...(isBalance ? ['balance'] : [])] : movement ? [movement] : [];
  }

  isOwn(labels: readonly string[]): boolean {
    return labels.length > 0 && labels.every((label) => this.#own.subjects.includes(label));
  }

  /** Its words say at most that money moves, and no rate or term makes it another case. */
  isBareAt(spot: Spot): boolean {
    const { sentence, figure } = spot;
    return (
      sentence.figures.every((other) => other === figure || other.kind === 'id' || other.kind === 'date') &&
      this.labelsOf(spot).every((label) => MOVEMENTS.includes(label)) &&
      !sentence.words.some((word) => word === 'balance' || word === 'would')
    );
  }

  /** The figure is given in the fact's own words, which serves where the lexicon lacks them. */
  isRepeatedAt(spot: Spot): boolean {
    const { from, to } = reachOf(spot);
    const said = spot.sentence.words.slice(from, to);
    return new Set(whatOf(this.#owed.fact).words.filter((word) => !isSmall(word) && said.includes(word))).size >= 2;
  }

  /** "The new card will reach you in 15 days", where the fact is how long that takes. */
  isArrivalAt(spot: Spot): boolean {
    const { subjects, things } = marksIn(spot.sentence, reachOf(spot), []);
    const isArrival = subjects.length > 0 && subjects.every((subject) => ARRIVALS.includes(subject));
    const own = marksOf(this.#owed.fact).things;
    return this.#owed.kind === 'number' && isArrival && own.length > 0 && own.every((thing) => things.includes(thing));
  }

  /** An amount from which no other of its name can be worked out. */
  get isFixed(): boolean {
    return this.#owed.kind === 'amount' && !RECKONED.includes(this.head ?? '');
  }

  isOfAnotherRecord(spot: Spot): boolean {
    return marksIn(spot.sentence, reachOf(spot), []).ids.some((id) => isOtherId(id, this.#own));
  }

  /** The words put the figure at another time, in another case or on another thing. */
  isSetApart(spot: Spot): boolean {
    const { sentence } = spot;
    const { lead, layout } = sentence;
    const sources = [
      { sentence, span: { from: 0, to: sentence.clauseOf(sentence.spanOf(spot.figure)).to } },
      ...(lead && layout !== 'prose' ? [{ sentence: lead, span: lead.whole }] : []),
    ];
    const { amount } = this.#owed.fact;
    // Everything happens on some account, and a request has no amount of its own.
    const settings = amount === undefined ? ['account'] : ['account', 'request'];
    // A total of the fact and something else would be larger.
    const isNoTotal = Number(spot.figure.value) < (amount ?? 0) || looksLikeSlip(spot.figure, this.#owed.fact);
    const usual = [...this.#usual, ...(isNoTotal ? ['total'] : []), ...(this.head === 'limit' ? ROOM : [])];
    return sources.some(({ sentence, span }) => {
      const { things, ids } = marksIn(sentence, span, this.#owed.facts);
      return (
        isSupposed(sentence) ||
        ids.some((id) => isOtherId(id, this.#own)) ||
        things.some((thing) => !settings.includes(thing) && !isOwnThing(thing, this.#own)) ||
        this.#shiftsIn(sentence, span).some((shift) => !usual.includes(shift))
      );
    });
  }

  #isSilent(subject: string): boolean {
    return SILENT[this.#owed.kind]?.some((one) => one === subject) ?? false;
  }

  #shiftsIn(sentence: Sentence, span: Span): string[] {
    // The "new" of a new card names it.
    const isAName = (cue: Span) => sentence.cues('things', cue).some(({ term }) => term === 'replacement');
    return sentence
      .cues('markers', span)
      .filter((cue) => !isAName(cue))
      .filter(({ term }) => SHIFTS.includes(term) || (term === 'past' && CHANGING.includes(this.head ?? '')))
      .map(({ term, from }) => (term === 'shifted' ? (sentence.words[from] ?? '') : term));
  }
}
