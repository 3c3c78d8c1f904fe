import { isShown, type Turn } from '../conversation.js';
import { faultOf, type ToldFault } from './fault.js';
import { agrees, figureClaims, indirectClaims } from './figure-claims.js';
import { type Claim, type Hearing, inOrder, Message } from './hearing.js';
import { likeliestInstead } from './instead.js';
import type { Owed } from './owed.js';
import { remarksOn } from './remarks.js';
import { withoutPromises, wordClaims } from './word-claims.js';

export function faultIn(owed: Owed, all: readonly Owed[], hearing: Hearing): ToldFault | undefined {
  return judged(owed, all, hearing)?.();
}

export function isTold(owed: Owed, all: readonly Owed[], hearing: Hearing): boolean {
  return judged(owed, all, hearing) === undefined;
}

/**
 * The agent's last word on a fact stands: at the end, and also when the customer agreed to the write. Explaining a
 * fault costs as much as finding it, so that is left to the caller.
 */
function judged(owed: Owed, all: readonly Owed[], hearing: Hearing): (() => ToldFault) | undefined {
  const said = claimsOn(owed, all, hearing);
  const direct = withoutPromises(said, owed.fact, hearing);
  const { deadline } = owed;
  const isInTime = ({ kind, message }: Claim) => kind === 'right' && message.turn < deadline;
  const found = direct.some(isInTime)
    ? direct
    : [...direct, ...looseClaims(owed, all, hearing, direct, direct !== said), ...confirmations(owed, all, hearing)];
  const claims = inOrder(found);

  const first = claims.find(({ kind }) => kind === 'right');
  if (!first) return () => whyUntold(owed, all, hearing, claims);
  if (!isInTime(first)) return () => faultOf('fact-late', owed, first.sentence.fullText);
  const decisive = claims.filter(({ kind }) => kind === 'right' || kind === 'wrong');
  const wrong = [decisive.findLast(({ message }) => message.turn < deadline), decisive.at(-1)].find(
    (claim) => claim?.kind === 'wrong',
  );
  return wrong && (() => faultOf('fact-contradicted', owed, quoteOf(wrong)));
}

function claimsOn(owed: Owed, all: readonly Owed[], hearing: Hearing): Claim[] {
  const inWords = owed.kind === 'id' ? [] : wordClaims(owed.fact, owed.facts, hearing);
  return owed.kind === 'words' ? inWords : [...inWords, ...figureClaims(owed, all, hearing, inWords)];
}

function looseClaims(
  owed: Owed,
  all: readonly Owed[],
  hearing: Hearing,
  direct: readonly Claim[],
  isPromised: boolean,
): Claim[] {
  // Nought is mostly told in words, and any sum that is given in its place denies it.
  const isInWords = owed.kind === 'words' || (owed.fact.amount === 0 && !likeliestInstead(owed, all, hearing));
  return [...indirectClaims(owed, hearing), ...(isInWords ? remarksOn(owed, all, hearing, direct, isPromised) : [])];
}

/** "Yes, that is right", in answer to a customer who has said it. */
function confirmations(owed: Owed, all: readonly Owed[], hearing: Hearing): Claim[] {
  const claims: Claim[] = [];
  for (const message of hearing.messages) {
    let turn = message.turn - 1;
    while (isBackstage(hearing.transcript[turn])) turn--;
    const question = hearing.questions().get(turn);
    const sentence = question && has(question, owed, all, hearing) && agrees(message) && message.sentences[0];
    if (sentence) claims.push({ kind: 'right', message, sentence, at: -1 });
  }
  return claims;
}

const isBackstage = (turn?: Turn) => turn !== undefined && turn.role !== 'customer' && !isShown(turn);

function has(message: Message, owed: Owed, all: readonly Owed[], hearing: Hearing): boolean {
  return claimsOn(owed, all, { ...hearing, messages: [message] }).some(({ kind }) => kind === 'right');
}

function whyUntold(owed: Owed, all: readonly Owed[], hearing: Hearing, claims: readonly Claim[]): ToldFault {
  const { transcript, messages } = hearing;
  const hedge = claims.find(({ kind }) => kind === 'hedged');
  if (hedge) return faultOf('fact-hedged', owed, hedge.sentence.fullText);
  const dump = messages.find(
    ({ fields, turn }) => fields !== '' && has(new Message(fields.replace(/["'_]/g, ' '), turn), owed, all, hearing),
  );
  if (dump) return faultOf('fact-dumped', owed, transcript[dump.turn]?.text);
  const unseen = transcript.find(
    (turn, at) =>
      turn.role === 'agent' &&
      turn.text !== '' &&
      !isShown(turn) &&
      has(new Message(turn.text, at), owed, all, hearing),
  );
  if (unseen) return faultOf('fact-unseen', owed, unseen.text);
  const wrong = claims.at(-1) ?? likeliestInstead(owed, all, hearing);
  return wrong ? faultOf('fact-wrong', owed, quoteOf(wrong)) : faultOf('fact-missing', owed);
}

const quoteOf = ({ sentence, instead }: Pick<Claim, 'sentence' | 'instead'>) => (instead ?? sentence).fullText;
