import { isWrite } from '../../bank/tools/index.js';
import { groupBy } from '../../support/collections.js';
import { remembered } from '../../support/remembered.js';
import type { Fact } from '../../task/fact.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { phraseOf, type Sentence, type Span, sentencesIn } from '../../text/sentence.js';
import { type Exchange, isShown, type Turn } from '../conversation.js';
import type { Hearing, Message } from './hearing.js';
import { isName, isOtherId, isOwnThing, type Marks, marksIn, marksOf, shares } from './marks.js';
import { isSmall, type Pattern, patternOf, placesOf } from './patterns.js';
import { patternsOf, showsState } from './statuses.js';

/** A name, an id or a long figure. */
const DETAIL = /\b[A-Z][A-Za-z]+\d+|(?<!\w)[A-Z][a-z]{4,}|\d[\d,]{4,}/g;

/** Each idea in some words, such as "deposit" or "pause". */
const ideasIn = remembered((text) =>
  phraseOf(text)
    .words.filter((word) => !isSmall(word) && !GRAMMAR.routine.has(word))
    .map(patternOf)
    .filter(({ parts }) => parts.length > 0),
);

function detailsIn({ text, words }: Sentence, { from, to }: Span): string[] {
  const said = words.slice(from, to).join('');
  return (text.match(DETAIL) ?? []).filter((detail) => said.includes(detail.toLowerCase().slice(0, -1)));
}

/** Where in a conversation a fact in words is being spoken of. */
export class Topic {
  readonly #fact: Fact;
  readonly #hearing: Hearing;
  /** The write that made it so, or else the read that showed it. */
  readonly #source: Exchange | undefined;
  /** What the fact, and the name of its write, say that it is about. */
  readonly #ideas: Pattern[];
  readonly #records: Marks;
  readonly #calls: Map<number | undefined, Exchange[]>;
  readonly isOutcome: boolean;
  readonly isHandOff: boolean;
  readonly isAbsence: boolean;
  /** Nothing that was said before this turn can be of it. */
  readonly since: number;
  /** From this turn on, a write may have made the opposite true. */
  readonly until: number;

  constructor(fact: Fact, hearing: Hearing) {
    const { states, isState, isAbsence } = patternsOf(fact);
    const showing = hearing.exchanges().filter((exchange) => showsState(exchange, fact));
    const names = marksOf(fact).things.filter(isName);
    const made = /\balready\b/.test(fact.what) ? [] : showing.filter(isWrite);
    const own = made.find(({ reply }) => names.some((name) => reply.includes(name.slice(1, -1))));
    this.#fact = fact;
    this.#hearing = hearing;
    this.#calls = groupBy(hearing.exchanges(), ({ turn }) => turn);
    this.#source = own ?? made[0] ?? showing[0];
    this.#ideas = [fact.what, ...(fact.about ?? []), made[0]?.name ?? '', isState ? 'status' : ''].flatMap((text) =>
      ideasIn(text),
    );
    this.#records = { subjects: [], things: [], ids: this.#source?.args.match(/[A-Z]+\d+/g) ?? [] };
    this.isOutcome = made.length > 0;
    this.isHandOff = states.includes('staff');
    this.isAbsence = isAbsence;
    this.since = this.#source?.turn ?? -1;
    const report = hearing.messages.find(({ turn }) => turn > this.since)?.turn ?? -1;
    const next = hearing.exchanges().find((one) => isWrite(one) && (one.turn ?? -1) > report);
    this.until = (this.isOutcome ? undefined : next?.turn) ?? hearing.transcript.length;
  }

  /** The message is on it from its first word: it reports the source, or answers a customer who raised it. */
  opens(message: Message): boolean {
    const { transcript, exchanges } = this.#hearing;
    const { previous, fresh } = this.#before(message);
    if (fresh.some(isWrite)) return this.isOutcome && fresh.some(({ name }) => name === this.#source?.name);
    // A list of records is reported one by one, each under its name.
    if (this.#source && marksOf(this.#fact).things.some(isName)) return false;
    if (fresh.some((one) => one === this.#source)) return true;
    if (message.turn < (exchanges()[0]?.turn ?? -1)) return false;
    const asked = transcript.slice(previous + 1, message.turn).find(({ role }) => role === 'customer');
    if (sentencesIn(asked?.text ?? '').some((sentence) => this.isNamedIn(sentence, sentence.whole))) return true;
    return fresh.length > 0 && !this.#source && !this.isHandOff;
  }

  /** News of a record comes in the report of it, in a correction, on being asked or when consent is sought. */
  isAwaitedIn(message: Message): boolean {
    const { previous, fresh } = this.#before(message);
    const isReport = previous < this.since || fresh.some((exchange) => showsState(exchange, this.#fact));
    if (!this.#source || isReport || message.sentences.some((one) => one.marked('correcting'))) return true;
    return fresh.length === 0 && (this.#fact.before !== undefined || this.opens(message));
  }

  /** The words in the names of any other writes that the message reports. */
  sharedWith(message: Message): string[] {
    const others = this.#before(message).fresh.filter((one) => isWrite(one) && one.name !== this.#source?.name);
    return others.flatMap(({ name }) => phraseOf(name).words);
  }

  isNamedIn(sentence: Sentence, span: Span): boolean {
    if (this.isHandOff) return sentence.cues('talk', span).some(({ term }) => term === 'person');
    const own = marksOf(this.#fact);
    const isInside = ({ from, to }: Span) => from < span.to && to > span.from;
    return (
      marksIn(sentence, span, [this.#fact]).things.some((thing) => isOwnThing(thing, own)) ||
      this.#ideas.some((idea) => placesOf(idea, sentence).some(isInside)) ||
      this.eventsIn(sentence, span).length > 0 ||
      this.#hasDetailOfSource(sentence, span)
    );
  }

  /** Some of the fact's own words, or a name in the record, are no paraphrase of it. */
  withoutEchoes(words: readonly string[]): string[] {
    const record = this.#source?.reply.toLowerCase() ?? '';
    // Without its negation, "nothing outstanding" says the opposite.
    const denials = patternsOf(this.#fact).wanted.filter(({ spelt }) =>
      spelt.split(' ').some((word) => GRAMMAR.not.has(word)),
    );
    const own = [...this.#ideas, ...denials].map(({ spelt }) => spelt).join('');
    return words.filter((word) => !own.includes(` ${word} `) && !record.includes(`:"${word}"`));
  }

  /** "The refund", for a debit that was refunded. */
  eventsIn(sentence: Sentence, span: Span): Span[] {
    const { states } = patternsOf(this.#fact);
    return sentence.cues('events', span).filter(({ term }) => states.includes(term));
  }

  /** It turns to another fact's subject. Everything happens on some account, so naming one does not. */
  isLeftIn(sentence: Sentence, span: Span, facts: readonly Fact[]): boolean {
    if (marksOf(this.#fact).things.length === 0) return false;
    const theirs = facts.flatMap((fact) => marksOf(fact).things).filter((thing) => thing !== 'account');
    return shares(marksIn(sentence, span, facts).things, theirs);
  }

  /** It has the id or the payee of another record than the source's. */
  isElsewhereIn(sentence: Sentence, span: Span): boolean {
    const { ids } = marksIn(sentence, span, []);
    if (ids.length > 0) return !shares(ids, this.#records.ids) && ids.some((id) => isOtherId(id, this.#records));
    const isPayee = (name: string) => this.#hearing.exchanges().some(({ reply }) => reply.includes(`"payee":"${name}`));
    return this.isOutcome && !this.#hasDetailOfSource(sentence, span) && detailsIn(sentence, span).some(isPayee);
  }

  /** The turn of the message before, and the calls since. */
  #before(message: Message): { previous: number; fresh: Exchange[] } {
    const fresh: Exchange[] = [];
    let previous = message.turn - 1;
    for (; previous >= 0 && !isShown(this.#hearing.transcript[previous] as Turn); previous--)
      fresh.push(...(this.#calls.get(previous) ?? []));
    return { previous, fresh };
  }

  #hasDetailOfSource(sentence: Sentence, span: Span): boolean {
    const source = this.isOutcome ? this.#source?.reply : this.#source?.args;
    return detailsIn(sentence, span).some((detail) => source?.includes(detail.replaceAll(',', '')));
  }
}
