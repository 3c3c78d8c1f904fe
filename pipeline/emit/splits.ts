import { groupBy, memoized } from '../support/collections.js';
import { eachAs } from '../support/pieces.js';
import { neededSections } from '../task/derivation.js';
import { dealToSides, taskHash } from '../task/identity.js';
import type { Side } from '../task/task.js';
import { toTau2 } from '../task/tau2.js';
import type { Dataset, Files, ShippedTask } from './dataset.js';

const LITE_PER_FAMILY = 4;
const MOST_LINES_KEPT = 10_000;

export type SplitName = 'base' | 'lite' | 'train' | 'test' | 'train_full' | 'test_full';

/** The optional ones are there only when they have tasks. */
export type BySplit<T> = Record<SplitName, T> & { held_out?: T; train_window?: T; test_window?: T };

/** `lite` takes each family's first tasks on each side, so that a change to one family moves no other. Held-out tasks come first. */
export const splitsOf = memoized((tasks: readonly ShippedTask[]): BySplit<readonly ShippedTask[]> => {
  const inLite = new Set([...groupBy(tasks, ({ task }) => task.family).values()].flatMap(liteOf));
  const lite = tasks.filter((shipped) => inLite.has(shipped));
  const held_out = tasks.filter(({ heldOut }) => heldOut);
  const window = tasks.filter(({ inWindow }) => inWindow);
  const [train_window, test_window] = [onSide(window, 'train'), onSide(window, 'test')];
  return {
    base: tasks,
    lite,
    train: onSide(lite, 'train'),
    test: onSide(lite, 'test'),
    train_full: onSide(tasks, 'train'),
    test_full: onSide(tasks, 'test'),
    ...(held_out.length > 0 && { held_out }),
    ...(train_window.length > 0 && { train_window }),
    ...(test_window.length > 0 && { test_window }),
  };
});

function liteOf(family: readonly ShippedTask[]): ShippedTask[] {
  const train = onSide(family, 'train').slice(0, dealToSides(LITE_PER_FAMILY).train);
  const test = onSide(family, 'test').sort((a, b) => Number(!a.heldOut) - Number(!b.heldOut));
  return [...train, ...test].slice(0, LITE_PER_FAMILY);
}

function onSide(tasks: readonly ShippedTask[], side: Side): ShippedTask[] {
  return tasks.filter(({ task }) => task.side === side);
}

export function mapSplits<T>(tasks: readonly ShippedTask[], convert: (split: readonly ShippedTask[]) => T): BySplit<T> {
  const entries = Object.entries(splitsOf(tasks)).map(([name, split]) => [name, convert(split)]);
  return Object.fromEntries(entries);
}

export function splitFiles({ tasks }: Dataset): Files {
  // Each task is in two to five splits.
  const lineOf = tasks.length <= MOST_LINES_KEPT ? memoized(rowLine) : rowLine;
  const splits = Object.entries(splitsOf(tasks));
  return Object.fromEntries(splits.map(([name, split]) => [splitPath(name), eachAs(split, lineOf)]));
}

/** The task is a string, so that every row has the same column types. */
function rowLine(shipped: ShippedTask): Buffer {
  const task = JSON.stringify(toTau2(shipped.task, shipped.assertions));
  // Not a spread: in Node 20 a key that is added after one makes a new hidden class each time.
  return Buffer.from(`${JSON.stringify(Object.assign(labelsOf(shipped), { task }))}\n`);
}

export function splitPath(name: string): string {
  return `splits/${name}.jsonl`;
}

/** What the harnesses' own formats have no place for. */
export const labelsOf = ({ task, origin, critic, heldOut }: ShippedTask) => ({
  id: task.id,
  hash: taskHash(task),
  family: task.family,
  case: task.case ?? 'default',
  category: task.category,
  side: task.side,
  ...(heldOut !== undefined && { held_out: heldOut }),
  customer: task.customer,
  opening: task.script.opening,
  drafter: origin.drafter,
  chains: origin.chains,
  critic,
  ...(task.derivation && { dials: task.derivation.dials, needed_sections: neededSections(task.derivation).length }),
});
