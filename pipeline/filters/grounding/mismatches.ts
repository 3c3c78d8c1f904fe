import type { Customer } from '../../bank/records.js';
import type { PlayedCall } from '../../bank/session.js';
import type { ToolCall } from '../../task/task.js';
import type { Mention } from '../../text/mentions.js';
import { claimOn, fieldsNamedFor } from './claims.js';
import { comparable, figuresIn, fitsAny } from './figures.js';
import { wrongKinds } from './kinds.js';
import { type Leaf, leavesOf } from './leaves.js';
import type { Objection, Reading, Sentence } from './reading.js';
import { IS_CORRECTED, MISTAKEN, mismatch, type Scene } from './scene.js';
import { stray } from './strays.js';
import { quotesOn, type Subject, subjectsIn, subjectWithId } from './subjects.js';
import { otherRecord, strangeId } from './wrong-ids.js';

const PRONOUN = /^(?:It|Its|The (?:deposit|loan|policy|EMI|premium|principal|instalment|balance))\b/;

export function mismatches(reading: Reading, customer: Customer, played: readonly PlayedCall[]): Objection[] {
  const scene = {
    reading,
    customer,
    played,
    sent: leavesOf(played.map(({ call }) => [call.arguments, paymentIn(call, customer)])),
  };
  const faults: (Objection | undefined)[] = [];
  for (const [at, sentence] of reading.sentences.entries()) {
    if (sentence.mentions.length === 0) continue;
    for (const mention of sentence.mentions)
      faults.push(strangeId(mention, scene) ?? otherRecord(mention, sentence, scene));
    const figures = figuresIn(sentence);
    const subjects = figures.length > 0 ? subjectsOf(sentence, reading.sentences[at - 1], scene) : [];
    for (const figure of figures)
      faults.push(falseClaim(figure, sentence, subjects, scene) ?? stray(figure, sentence, subjects, scene));
  }
  return [...faults.filter((fault) => fault !== undefined), ...wrongKinds(scene)].filter(
    ({ excerpt }, at, all) => all.findIndex((other) => other.excerpt === excerpt) === at,
  );
}

/** A call that points to a payment is about its amount too. */
function paymentIn({ arguments: args }: ToolCall, customer: Customer): object[] {
  const id = args.related_transaction_id ?? args.mandate_id;
  const [record] = (typeof id === 'string' && subjectWithId(id, customer)?.records) || [];
  return record ? [{ amount: Math.abs(Reflect.get(record, 'amount')) }] : [];
}

function subjectsOf(sentence: Sentence, previous: Sentence | undefined, { customer, played }: Scene): Subject[] {
  const subjects = subjectsIn(sentence, customer, played);
  const pronoun = previous?.part === sentence.part && PRONOUN.exec(sentence.text)?.[0];
  if (!pronoun || subjects.some(({ at }) => at === 0)) return subjects;
  return [
    ...subjectsIn(previous, customer, played).map((subject) => ({ ...subject, at: 0, end: pronoun.length })),
    ...subjects,
  ];
}

function figuresOf(subject: Subject, played: readonly PlayedCall[]): Leaf[] {
  return leavesOf([subject.records, quotesOn(subject, played)], ['transactions', 'balance_after']);
}

/** A figure that the script gives as a record's own, where the record has another. */
function falseClaim(
  figure: Mention,
  sentence: Sentence,
  subjects: readonly Subject[],
  scene: Scene,
): Objection | undefined {
  const nearestFirst = [...subjects.filter(({ at }) => at <= figure.at).reverse(), ...subjects];
  // An account or a card is often only where something happened, and then the figure is not its own.
  const subject = nearestFirst.find(
    (one) => !['accounts', 'cards'].includes(one.kind) || claimOn(one, figure, sentence),
  );
  const claim = subject && claimOn(subject, figure, sentence);
  if (!claim || MISTAKEN.test(sentence.text)) return undefined;
  if (IS_CORRECTED.test(scene.reading.text)) return undefined;
  const named = fieldsNamedFor(figure, sentence);
  const heldBy = (one: Subject) =>
    comparable(figure, figuresOf(one, scene.played)).filter(({ field }) => named?.test(field) ?? true);
  const held = heldBy(subject);
  if (held.length === 0 || fitsAny(figure, subjects.flatMap(heldBy), sentence)) return undefined;
  // A span may be the time held or the time left, and a month that of any event, so only a plain statement counts.
  if (
    claim === 'implied' &&
    (figure.kind === 'months' || (figure.kind === 'date' && figure.value !== figure.until && !named))
  )
    return undefined;
  // Without an id, "your deposit" may be the one that the chain is about to book.
  if ((claim === 'implied' || !/\d/.test(subject.name)) && fitsAny(figure, scene.sent, sentence)) return undefined;
  const shown = held.slice(0, 2).map(({ field, value }) => `${field} ${String(value).replace(/^-/, '')}`);
  const records = subject.records.length > 1 ? 'no such record has it' : `the record has ${shown.join(' and ')}`;
  const message = `The script gives "${figure.excerpt}" for "${subject.name}", but ${records}: take the figure from the record.`;
  return mismatch(figure, message);
}
