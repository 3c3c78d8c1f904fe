import type { PlayedCall, Session } from '../bank/session.js';
import { fairCompareArgs } from '../bank/tools/index.js';
import type { JsonObject } from '../support/json.js';
import type { Path } from '../support/problems.js';
import { type Fact, HAND_OFF } from '../task/fact.js';
import type { Action } from '../task/task.js';
import { Budget } from './budget.js';
import type { Evaluator } from './evaluator.js';
import type { Figures } from './figures.js';
import { FAMILY_LIMITS } from './limits.js';
import { type CallDefinition, HAND_OFF_TOOL, type StepDefinition, toolsOf } from './schema.js';
import { factOf } from './tell.js';

/** Makes the calls of a case's steps on the bank, one step at a time. */
export class StepPlayer {
  readonly #played: PlayedCall[] = [];

  constructor(
    private readonly evaluator: Evaluator,
    private readonly session: Session,
    private readonly figures: Figures,
  ) {}

  callsOf(step: StepDefinition, path: Path): Action[] {
    if (step.figures || step.choose) {
      const key = JSON.stringify(this.#played.map(({ call }) => call));
      this.figures.settle(step, path, { customer: this.session.customer ?? {}, key });
    }
    return (step.calls ?? []).flatMap((call, at) => this.#make(call, [...path, 'calls', at]));
  }

  /** A hand-off is in no chain, since the harness cannot grade it. The customer must be told of it instead. */
  factsOf({ tell = [], calls = [] }: StepDefinition, path: Path): Fact[] {
    const { evaluator } = this;
    const handsOff = calls.some(
      (call, at) => HAND_OFF_TOOL in call && evaluator.holds(call.when, [...path, 'calls', at, 'when']),
    );
    const facts = tell.flatMap((fact, at) => factOf(fact, [...path, 'tell', at], evaluator, this.#played));
    return handsOff ? [...facts, HAND_OFF] : facts;
  }

  #make(written: CallDefinition, path: Path): Action[] {
    const { evaluator, session } = this;
    if (HAND_OFF_TOOL in written || !evaluator.holds(written.when, [...path, 'when'])) return [];
    return toolsOf(written).map(([name, args]) => {
      const call = { name, arguments: evaluator.data(args ?? {}, [...path, name]) as JsonObject };
      evaluator.located([...path, name], () => assertModest(call.arguments));
      const before = session.customer;
      const reply = session.call(call);
      this.#played.push({ call, reply, before, after: session.customer });
      if (written.as) evaluator.scope[written.as] = reply;
      return {
        name,
        arguments: call.arguments,
        compare_args: written.compare ?? fairCompareArgs(call),
        ...(written.expect_error && { expect_error: true }),
      };
    });
  }
}

/** The filters replay a chain many times over, and vary each of its arguments. */
function assertModest(args: JsonObject): void {
  const { argumentSize, tenureMonths } = FAMILY_LIMITS;
  new Budget(argumentSize, 'these arguments are too large. Use shorter lists and texts').chargeDepth(args);
  if (typeof args.tenure_months === 'number' && args.tenure_months > tenureMonths) {
    throw new RangeError(`a tenure of ${args.tenure_months} months is over the limit of ${tenureMonths}. Shorten it`);
  }
}
