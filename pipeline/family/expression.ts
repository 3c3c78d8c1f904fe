import { type ASTNode, Environment, type ParseResult } from '@marcbachmann/cel-js';
import { isObject } from '../support/json.js';
import { didYouMean } from '../support/text.js';
import type { Budget } from './budget.js';
import { withFunctions } from './functions.js';
import { FAMILY_LIMITS } from './limits.js';
import { meterOf } from './meter.js';
import type { Scope } from './scope.js';
import { ExpressionError, expressionErrorOf, freeNamesOf, nodesOf, offsetOfName } from './syntax.js';

/** The part of CEL's own library that a family has use for, and whose work can be counted. */
const STANDARD_FUNCTIONS = `has size int double string dyn filter map exists exists_one all startsWith endsWith contains
  indexOf substring split join trim lowerAscii upperAscii`.split(/\s+/);

const INSTEAD = new Map([
  ['matches', ' A pattern can take for ever: use contains(), startsWith() or endsWith().'],
  ['bind', ' Give the value a name under "bind" instead.'],
  ['timestamp', ' Dates are text: compare them with < and >, or use days_between() and add_days().'],
  ['len', ' Did you mean "size"?'],
  ['length', ' Did you mean "size"?'],
]);

const standard = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  limits: { maxAstNodes: FAMILY_LIMITS.expressionNodes, maxDepth: FAMILY_LIMITS.expressionDepth },
});
const environment = withFunctions(standard.clone());
const { functions, variables } = environment.getDefinitions();
const metered = meterOf(environment);

const inCel = new Set(standard.getDefinitions().functions.map(({ name }) => name));

/** Every form of every function that an expression may call. */
export const SIGNATURES = functions.filter(({ name }) => STANDARD_FUNCTIONS.includes(name) || !inCel.has(name));
const FUNCTION_NAMES = [...new Set(SIGNATURES.map(({ name }) => name))];

/** Names such as `type` and `list`, which CEL keeps for itself. */
export const RESERVED_NAMES = variables.map(({ name }) => name);

export interface Compiled {
  program: ParseResult;
  /** Only a list or map that the expression builds can hold a BigInt, or be far larger than the work that made it. */
  builds: boolean;
  /** The operands of `==`, `!=` and `in`, which are compared to their leaves. */
  compared: ReadonlySet<ASTNode>;
  /** It names nothing but the date and its own loops' variables, so it is the same for every customer. */
  isConstant: boolean;
  /** What a constant last came to. */
  known?: { today: unknown; value: unknown; cost: number };
}

const cache = new Map<string, Compiled>();

/** Throws a `ExpressionError` for bad syntax, or for a function that is not on offer. */
export function compile(expression: string): Compiled {
  const known = cache.get(expression);
  if (known) return known;
  const program = parse(expression);
  const nodes = nodesOf(program.ast);
  for (const node of nodes) {
    if (node.op === 'value' && typeof node.args === 'object' && node.args !== null) {
      throw new ExpressionError(
        'bytes and unsigned numbers are not on offer. Write plain text or a plain number.',
        node.start,
      );
    }
    if ((node.op !== 'call' && node.op !== 'rcall') || FUNCTION_NAMES.includes(node.args[0])) continue;
    const [name] = node.args;
    const remedy =
      INSTEAD.get(name) ?? (didYouMean(name, FUNCTION_NAMES) || ` Functions: ${FUNCTION_NAMES.join(', ')}.`);
    throw new ExpressionError(`there is no function "${name}".${remedy}`, offsetOfName(node));
  }
  const compiled = {
    program,
    builds: nodes.some(({ op, args }) => op === 'list' || op === 'map' || (op === 'rcall' && args[0] === 'map')),
    compared: new Set(nodes.flatMap(({ op, args }) => (op === '==' || op === '!=' || op === 'in' ? args : []))),
    isConstant: freeNamesOf(program.ast).every((name) => name === 'today'),
  };
  cache.set(expression, compiled);
  return compiled;
}

function parse(expression: string): ParseResult {
  try {
    return environment.parse(expression);
  } catch (error) {
    throw expressionErrorOf(error, expression);
  }
}

/** Evaluates CEL to a plain JSON value, or throws a `ExpressionError`. */
export function evaluate(expression: string, scope: Scope, budget: Budget): unknown {
  const compiled = compile(expression);
  try {
    if (!compiled.isConstant) return run(compiled, scope, budget);
    const { known } = compiled;
    // It costs as much each time, so that no family passes or fails by what was evaluated before it.
    if (known && known.today === scope.today) {
      budget.charge(known.cost);
      return known.value;
    }
    const { left } = budget;
    const value = run(compiled, scope, budget);
    compiled.known = { today: scope.today, value, cost: left - budget.left };
    return value;
  } catch (error) {
    throw expressionErrorOf(error, expression);
  }
}

function run({ program, builds, compared }: Compiled, scope: Scope, budget: Budget): unknown {
  const value = metered(budget, compared, () => program(scope));
  if (!builds && typeof value === 'object') return value;
  budget.chargeDepth(value);
  return withoutBigInts(value);
}

function withoutBigInts(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (Array.isArray(value)) return value.map(withoutBigInts);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutBigInts(inner)]));
}
