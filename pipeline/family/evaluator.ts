import { isObject } from '../support/json.js';
import type { Path } from '../support/problems.js';
import type { Random } from '../support/random.js';
import { squeezed } from '../support/text.js';
import type { YamlFile } from '../support/yaml-file.js';
import { Budget } from './budget.js';
import { evaluate } from './expression.js';
import { FAMILY_LIMITS } from './limits.js';
import { errorOf, type MistakeCode, mistakeAt } from './mistake.js';
import type { Alternative, Text } from './schema.js';
import type { Scope } from './scope.js';
import { parseSlots } from './slots.js';
import { expressionErrorOf } from './syntax.js';

const TOO_COSTLY = `this takes more than ${FAMILY_LIMITS.workForCustomer.toLocaleString('en-US')} operations for one customer. Use shorter lists, and nest filter, map and exists less deeply`;

/** Evaluates the expressions and texts of one YAML file. Each takes its path, so that a failure can name its line. */
export class Evaluator {
  readonly #budget: Budget;

  /** One evaluator serves one customer. Its work is also charged to `shared`. */
  constructor(
    private readonly source: YamlFile,
    readonly scope: Scope,
    shared?: Budget,
  ) {
    this.#budget = new Budget(FAMILY_LIMITS.workForCustomer, TOO_COSTLY, shared);
  }

  /** `start` is where the expression stands in the text at `path`. */
  value(expression: string, path: Path, start = 0): unknown {
    return this.located(path, () => evaluate(expression, this.scope, this.#budget), start);
  }

  /** No condition counts as true. */
  holds(condition: string | undefined, path: Path): boolean {
    if (condition === undefined) return true;
    const result = this.value(condition, path);
    if (typeof result === 'boolean') return result;
    throw this.errorAt(path, 'must be true or false. Compare it with something.');
  }

  text(template: string, path: Path): string {
    const words = this.located(path, () => parseSlots(template)).map((part) => {
      if (typeof part === 'string') return part;
      const value = this.value(part.expression, path, part.offset);
      if (typeof value === 'string' || Number.isFinite(value)) return String(value);
      throw this.errorAt(path, `\${${part.expression}} is not text or a number for this customer.`, part.offset);
    });
    const text = words.join('');
    if (text.length <= FAMILY_LIMITS.filledCharacters) {
      this.located(path, () => this.#budget.chargeLength(text));
      return text;
    }
    throw this.errorAt(
      path,
      `comes to over ${FAMILY_LIMITS.filledCharacters} characters with its slots filled. Shorten it.`,
    );
  }

  /** Fills the slots at any depth. A string that is one slot keeps its value's type, and a null field is left out. */
  data(written: unknown, path: Path): unknown {
    if (Array.isArray(written)) return written.map((item, at) => this.data(item, [...path, at]));
    if (isObject(written)) {
      const fields = Object.entries(written).map(([key, value]) => [key, this.data(value, [...path, key])]);
      return Object.fromEntries(fields.filter(([, value]) => value !== null));
    }
    if (typeof written !== 'string') return written;
    const { 0: only, length } = this.located(path, () => parseSlots(written));
    return typeof only === 'object' && length === 1
      ? this.value(only.expression, path, only.offset)
      : this.text(written, path);
  }

  /** Draws one of the alternatives that apply, if any does. A script has one line for each fact and step. */
  choose(text: Text | undefined, path: Path, random: Random, isAllowed = (_: Alternative) => true): string | undefined {
    const written = Array.isArray(text)
      ? text.map((item, at) => ({ item, path: [...path, at] }))
      : text
        ? [{ item: text, path }]
        : [];
    const fitting = written.filter(({ item, path }) => isAllowed(item) && this.applies(item, path));
    if (fitting.length === 0) return undefined;
    const chosen = random.pick(fitting);
    return squeezed(this.text(templateOf(chosen.item), chosen.path));
  }

  applies(alternative: Alternative, path: Path): boolean {
    return typeof alternative === 'string' || this.holds(alternative.when, [...path, 'when']);
  }

  /** Gives whatever `attempt` throws its place in the file. */
  located<T>(path: Path, attempt: () => T, start = 0): T {
    try {
      return attempt();
    } catch (error) {
      const { message, offset } = expressionErrorOf(error, '');
      throw this.errorAt(path, message, start + offset);
    }
  }

  errorAt(path: Path, message: string, within?: number, code: MistakeCode = 'evaluation'): Error {
    return errorOf([mistakeAt(this.source, code, { path, message, within })]);
  }
}

export function templateOf(alternative: Alternative): string {
  return typeof alternative === 'string' ? alternative : alternative.text;
}
