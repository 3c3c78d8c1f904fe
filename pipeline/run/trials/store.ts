import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../support/collections.js';
import { InputError } from '../../support/errors.js';
import { didYouMean } from '../../support/text.js';
import { latestTrials, migratedTrialSchema, standingTrials, type Trial, trialSchema } from '../../trial/record.js';
import { RunFolder } from '../store/folder.js';
import { Journal } from '../store/journal.js';

const MAX_NAME_LENGTH = 100;
const KINDS = ['model', 'scripted'] as const;
export type AgentKind = (typeof KINDS)[number];

export const CONVERSATIONS_FILE = 'conversations.jsonl';

/** All that one agent has played, in the order stored. */
export interface StoredTrial {
  agent: string;
  kind: AgentKind;
  file: string;
  records: Trial[];
}

export const trialsFolder = (out: string) => new RunFolder(out).file('trials');

/** Each agent has its own journals, budget and lock, so a long trial holds up neither another nor a review. */
export function agentFolder(out: string, kind: AgentKind, agent: string): string {
  return join(trialsFolder(out), `${kind}-${agent.replace(/[^\w.-]+/g, '_').slice(0, MAX_NAME_LENGTH)}`);
}

export function trialJournal(folder: string): Journal<Trial> {
  return new Journal(join(folder, CONVERSATIONS_FILE), trialSchema);
}

/** Usually one: two models share a file only if their names differ in nothing but punctuation. */
export function trialsInFile(file: string): StoredTrial[] {
  return [...groupBy(new Journal(file, migratedTrialSchema).records, ({ agent }) => agent)].map(([agent, records]) => ({
    agent,
    kind: records[0]?.customer_model === null ? 'scripted' : 'model',
    file,
    records,
  }));
}

/** The models first, and by name. */
export function storedTrials(out: string, kinds: readonly AgentKind[] = KINDS): StoredTrial[] {
  const folder = trialsFolder(out);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => kinds.some((kind) => name.startsWith(`${kind}-`)))
    .flatMap((name) => trialsInFile(join(folder, name, CONVERSATIONS_FILE)));
}

export function modelTrials(out: string): Trial[] {
  return [...latestTrials(storedTrials(out, ['model']).flatMap(({ records }) => records)).values()];
}

/** The conversations that count today. None on an earlier version of a task does. */
export function trialsOn(hashes: { has(hash: string): boolean }, { records }: StoredTrial): Trial[] {
  return standingTrials(records.filter(({ task_hash }) => hashes.has(task_hash)));
}

/** `model-NAME` and `scripted-NAME` tell a model from a scripted agent of the same name. */
export function trialNamed<T extends Pick<StoredTrial, 'agent' | 'kind'>>(
  name: string,
  stored: readonly T[],
  out: string,
): T {
  const found =
    stored.find(({ agent }) => agent === name) ?? stored.find(({ agent, kind }) => `${kind}-${agent}` === name);
  if (found) return found;
  const names = stored.map(({ agent }) => agent);
  const others = didYouMean(name, names) || (names.length > 0 ? ` It has: ${names.join(', ')}.` : '');
  throw new InputError(`${trialsFolder(out)} has no trial of "${name}".${others} "taubank trial" plays one.`);
}

/** The command that plays this agent. */
export function trialCommand({ agent, kind }: Pick<StoredTrial, 'agent' | 'kind'>): string {
  return `taubank trial ${kind === 'model' ? '--model' : '--agent'} ${agent}`;
}
