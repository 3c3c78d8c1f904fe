import { isDeepStrictEqual } from 'node:util';
import { Session } from '../bank/session.js';
import { memoized } from '../support/collections.js';
import { InputError } from '../support/errors.js';
import type { Path } from '../support/problems.js';
import type { Fact } from '../task/fact.js';
import type { Action } from '../task/task.js';
import { type Binding, candidatesOf, stepsOf } from './bind.js';
import { type Case, casesOf } from './cases.js';
import { Evaluator } from './evaluator.js';
import { Figures } from './figures.js';
import type { Family } from './load.js';
import { type StepDefinition, toolsOf } from './schema.js';
import { StepPlayer } from './steps.js';

/** What an agent does and says that takes the records for those of another case. */
export interface Conduct {
  case: string;
  calls: Action[];
  tell: Fact[];
}

const toolsIn = memoized(
  (one: Case) =>
    new Set(stepsOf(one).flatMap(({ definition: { calls = [] } }) => calls.flatMap(toolsOf).map(([name]) => name))),
);

/** The steps of the other cases that call every tool of `chain`, played on this binding's records whatever they require. */
export function siblingConduct(family: Family, binding: Binding, chain: readonly Action[]): Conduct[] {
  return casesOf(family).flatMap((sibling) => {
    if (sibling === binding.case || !chain.every(({ name }) => toolsIn(sibling).has(name))) return [];
    const steps = unlessImpossible(() => [...played(sibling, family, binding)]);
    if (!steps) return [];
    return {
      case: sibling.id ?? '',
      calls: steps.flatMap(({ calls }) => calls),
      tell: steps.flatMap(({ tell }) => tell),
    };
  });
}

/** Whether an agent that never saw this provision of the rule book would still do and say just the same. */
export function isSameWithout(ignored: string, family: Family, binding: Binding): boolean {
  const due = binding.steps.filter(({ calls, tell }) => calls.length + tell.length > 0);
  const isSame = () => {
    for (const step of played(binding.case, family, binding, ignored)) {
      if (step.calls.length + step.tell.length === 0) continue;
      const { calls, tell } = due.shift() ?? {};
      if (!isDeepStrictEqual(step, { calls, tell })) return false;
    }
    return due.length === 0;
  };
  return unlessImpossible(isSame) ?? false;
}

/** Nobody reads its errors, and to find their line would mean parsing the file. */
class Guesser extends Evaluator {
  override errorAt(_: Path, message: string): Error {
    return new InputError(message);
  }
}

/** A step at a time, so that a comparison can stop at the first that differs. */
function* played(sibling: Case, { source }: Family, binding: Binding, ignored?: string) {
  const { scope, bank, customerId, budget, rules } = binding;
  // Not a spread: in Node 20 each name that is then added to one makes a new hidden class.
  const evaluator = new Guesser(source, Object.assign({}, scope), budget);
  // The worst that can happen is that the agent hits on the very same record, so that is what is tried.
  const rebind = ({ bind = {} }: Pick<StepDefinition, 'bind'>, base: Path) => {
    for (const [name, written] of Object.entries(bind)) {
      const candidates = unlessImpossible(() => candidatesOf(written, [...base, 'bind', name], evaluator)) ?? [];
      const isKept = candidates.length === 0 || candidates.some((one) => isDeepStrictEqual(one, scope[name]));
      if (!isKept) evaluator.scope[name] = candidates[0];
    }
  };
  for (const { fields, path } of sibling === binding.case ? [] : sibling.parts.slice(1)) rebind(fields, path);
  const player = new StepPlayer(
    evaluator,
    new Session(bank, customerId),
    new Figures(evaluator, rules, ignored, binding.figures.tested),
  );
  for (const { definition, path } of stepsOf(sibling)) {
    if (!evaluator.holds(definition.when, [...path, 'when'])) continue;
    const calls = player.callsOf(definition, path);
    rebind(definition, path);
    const facts = (definition.tell ?? []).map((fact) => ({ tell: [fact] }));
    const tell = [...facts, { calls: definition.calls }].flatMap(
      (part) => unlessImpossible(() => player.factsOf(part, path)) ?? [],
    );
    yield { calls, tell };
  }
}

/** Another case's expression may speak of a record that is not there. What cannot be named cannot be done or said. */
function unlessImpossible<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
