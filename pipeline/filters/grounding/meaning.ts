import type { Task } from '../../task/task.js';
import type { Replay, Standards } from '../filter.js';
import { wrongBranches } from './meaning/branches.js';
import { dictated } from './meaning/dictation.js';
import { stopsWithConfirm } from './meaning/ending.js';
import { forbidden } from './meaning/forbidden.js';
import { openChoices } from './meaning/open-choice.js';
import { unmotivated } from './meaning/reads.js';
import { ownSentences } from './meaning/stance.js';
import { unrequested } from './meaning/unrequested.js';
import { unserved } from './meaning/unserved.js';
import type { Objection, Reading } from './reading.js';

/**
 * Where the chain is not what the customer's steps lead to. Words can be put in endless ways, so each check objects
 * only to a form that it is sure of, and leaves the rest to a reader.
 */
export function defectsOfMeaning(
  task: Task,
  reading: Reading,
  replay: Replay,
  seed: Standards['seed'],
  unsourced: readonly Objection[],
): Objection[] {
  const { bank, customer = {}, played } = replay;
  if (task.script.steps.length === 0 || played.length === 0) return [];
  const sentences = ownSentences(reading);
  const defects = [
    ...unrequested(sentences, played, unsourced),
    ...forbidden(sentences, played),
    ...unserved(sentences, customer, played),
    ...unmotivated(reading, played, task.tell ?? [], seed),
    ...wrongBranches(sentences, customer, played),
    ...openChoices(sentences, played, bank, task.customer, unsourced),
    ...stopsWithConfirm(reading, played),
    ...dictated(sentences, customer, played),
  ];
  const asWritten = (words: string) =>
    sentences.reduce((rest, one) => rest.replace(one.text, () => one.written), words);
  return defects.map((one) =>
    one.excerpt ? { ...one, message: asWritten(one.message), excerpt: asWritten(one.excerpt) } : one,
  );
}
