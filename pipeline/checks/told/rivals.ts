import { daysBetween } from '../../support/dates.js';
import { isDisowned, type Spot } from './figure-claims.js';
import type { Hearing, Message } from './hearing.js';
import { isCalledSo, isInItsPlace, isMisnamed, isPlainlyTheBanks } from './misnamed.js';
import type { Owed } from './owed.js';
import { Subject } from './subject.js';
import { dayOf, isApproximate, unitOf } from './values.js';
import { isOfASize, isScrambled, isWorkedOut, looksLikeSlip } from './worked-out.js';

/** How far from the fact's rate a percentage with no subject is still taken for that rate. */
const RATE_SPREAD = 1.5;
/** Agents count these off: "two days to go". */
const COUNTED_OFF = ['hours', 'days', 'weeks'];
const DAYS_AHEAD = 3;
/** The short cut reads every reply, so it is tried on no more figures than this. */
const MAX_SPARED = 24;

interface Contest {
  owed: Owed;
  hearing: Hearing;
  /** Where the value is given. */
  stated: readonly Spot[];
}

/** Those of some other figures that are given as the fact. In doubt, a figure is of something else. */
export function rivalsAmong(others: readonly Spot[], contest: Contest): Spot[] {
  if (others.length === 0) return [];
  const { owed, hearing, stated } = contest;
  const recap = recapOf(contest);
  const suspects = others.filter(
    (spot, at) => at >= MAX_SPARED || !isPlainlyTheBanks(spot, owed, hearing, spot.message === recap),
  );
  if (suspects.length === 0) return [];
  const subject = new Subject(owed, stated, hearing.exchanges());
  const unit = stated[0] && unitOf(stated[0].figure, stated[0].sentence);
  return suspects.filter((spot) => {
    const { sentence, figure } = spot;
    const { from, to } = sentence.spanOf(figure);
    if (isDisowned(spot) || sentence.marked('instead', { from: from - 2, to: to + 2 })) return false;
    if (sentence.denial({ from, to }) !== 'no' && !sentence.marked('correcting')) return false;
    if (owed.kind !== 'amount' && sentence.marked('moved')) return false;
    if (isAdvisedAhead(spot, owed)) return false;
    if (owed.kind === 'id') return !hearing.known().fieldsOf(figure);
    if (owed.kind === 'number' && unitOf(figure, sentence) !== unit) return false;
    const isRecap = spot.message === recap;
    return (isRecap && isInItsPlace(spot, subject, owed, hearing)) || isGivenAsTheFact(spot, subject, contest, isRecap);
  });
}

/** A figure from nowhere needs only to be like the value. One that the bank gave must be called by the fact's name. */
function isGivenAsTheFact(spot: Spot, subject: Subject, { owed, hearing, stated }: Contest, isRecap: boolean): boolean {
  const { sentence, figure, message } = spot;
  const isSlip = looksLikeSlip(figure, owed.fact);
  const labels = subject.labelsOf(spot);
  const isVague =
    subject.head === 'debit' || (owed.kind === 'number' && COUNTED_OFF.includes(unitOf(figure, sentence) ?? ''));
  const isNamed = isVague || labels.length === 0 ? isImplied(spot, subject, owed) : subject.isOwn(labels);
  const isAlike =
    isOfASize(figure, owed.fact) && subject.isBareAt(spot) && stated.every((one) => one.message !== message);
  if (!isSlip && !isNamed && !isAlike) return false;
  const isApart = subject.isSetApart(spot);
  if (isSlip ? subject.isOfAnotherRecord(spot) : isApart) return false;

  const fields = hearing.known().fieldsOf(figure);
  if (fields) return isNamed && isMisnamed(spot, subject, fields, owed, isRecap);
  const isNoChance = /\.\d*[1-9]/.test(figure.excerpt) || isScrambled(figure, owed.fact);
  if (!isNamed && !isAlike && labels.length > 0 && !isNoChance) return false;
  const isRough = isApproximate(figure, sentence);
  // Some sum fits almost any amount, which is no excuse for one that is given outright.
  const isOutright = isNamed && !isApart && (isSlip || isCalledSo(spot, owed) || subject.isRepeatedAt(spot));
  return (isOutright && !isRough && subject.isFixed) || !isWorkedOut(figure, isRough, owed.fact, hearing.known());
}

/** "Keep the money ready by 29 July", for an instalment on the 30th. */
function isAdvisedAhead({ sentence, figure }: Spot, { fact: { date } }: Owed): boolean {
  if (figure.kind !== 'date' || date === undefined) return false;
  const ahead = daysBetween(dayOf(figure, date), date);
  return ahead > 0 && ahead <= DAYS_AHEAD && sentence.cues('verdicts').some(({ term }) => term === 'advice');
}

/** The message that reports the write, unless it gives the value too. */
function recapOf({ owed: { write }, hearing, stated }: Contest): Message | undefined {
  const report = write && hearing.messages.find(({ turn }) => turn > write.turn);
  return stated.some(({ message }) => message === report) ? undefined : report;
}

/** Nothing names the figure's subject, yet it can only be the fact's. */
function isImplied(spot: Spot, subject: Subject, { fact: { rate } }: Owed): boolean {
  const { sentence, figure } = spot;
  if (subject.head === 'rate' && rate !== undefined) return Math.abs(Number(figure.value) - rate) <= RATE_SPREAD;
  return (
    subject.isRepeatedAt(spot) ||
    subject.isArrivalAt(spot) ||
    (sentence.marked('correcting') && sentence.figures.length === 1)
  );
}
