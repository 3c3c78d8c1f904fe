import type { PlayedCall } from '../../../bank/session.js';
import { isRead } from '../../../bank/tools/index.js';
import type { Fact } from '../../../task/fact.js';
import type { Standards } from '../../filter.js';
import { rulingsOn } from '../../policy.js';
import { unfindable } from '../facts/unfindable.js';
import { leavesOf } from '../leaves.js';
import { type Objection, type Reading, type Sentence, textOf } from '../reading.js';
import { matterOf } from './matters.js';
import { againstSearch, SEARCH } from './searches.js';
import { isTelling, ownSentences } from './stance.js';
import { spareQuestions, wishesIn } from './wishes.js';

const EVERYTHING = /\b(?:everything|overview|summary|all (?:of )?your|whole picture)\b/i;

/** Reads that neither the customer nor the policy gives an agent any cause to make. */
export function unmotivated(
  reading: Reading,
  played: readonly PlayedCall[],
  owed: readonly Fact[],
  seed: Standards['seed'],
): Objection[] {
  const sentences = ownSentences(reading);
  const lacks = (calls: readonly PlayedCall[]) => unfindable(owed, reading, calls, seed.policy).length;
  return played.flatMap((one, at) => {
    const { name } = one.call;
    const fault =
      name === SEARCH
        ? againstSearch(one, reading, played, owed, seed)
        : isRead(one.call) &&
          !mayHaveCause(one, sentences, played) &&
          lacks(played.toSpliced(at, 1)) === lacks(played) &&
          'answers nothing that the customer asks';
    if (!fault || rulingsOn(played, seed).some(({ needs }) => needs.some(({ metBy }) => metBy.includes(at)))) return [];
    const message = `Call ${at + 1} (${name}) ${fault}, and no rule calls for it: drop the call, or have a step ask for it.`;
    return [{ code: 'read-unmotivated', message, call: at }];
  });
}

/** The customer raises its matter, a later call draws on it, or there is a wish that no other call answers. */
function mayHaveCause(read: PlayedCall, sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  const matter = matterOf(read.call.name);
  if (!matter || sentences.some((one) => matter.names.test(one.text) && isTelling(one))) return true;
  const others = played.filter((one) => one !== read);
  const payees = read.call.name === 'show_mandates' ? (read.before?.mandates ?? []) : [];
  return (
    payees.some(({ payee }) => textOf(sentences).includes(payee)) ||
    others.some(
      ({ call }) =>
        matterOf(call.name) === matter || (/rates|balance/.test(read.call.name) && /^create_/.test(call.name)),
    ) ||
    feeds(read, played.slice(played.indexOf(read) + 1), sentences) ||
    wishesIn(sentences).some((wish) => [EVERYTHING, ...matter.hints].some((words) => words.test(wish))) ||
    spareQuestions(sentences, others).length > 0
  );
}

/** A later call has a value that is in this reply and not in the script. */
function feeds({ reply }: PlayedCall, later: readonly PlayedCall[], sentences: readonly Sentence[]): boolean {
  const given = sentences.flatMap(({ mentions }) => mentions.map(({ value }): unknown => value));
  const found = leavesOf(reply).map(({ value }) => value);
  return leavesOf(later.map(({ call }) => call.arguments)).some(
    ({ value }) => /\d/.test(String(value)) && found.includes(value) && !given.includes(value),
  );
}
