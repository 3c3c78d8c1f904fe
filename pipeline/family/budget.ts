import { isObject } from '../support/json.js';
import { FAMILY_LIMITS } from './limits.js';

/** Looking for one text in another can take the product of their lengths, so a long text costs its square. */
const textCost = (text: string) => 1 + Math.floor((text.length / 32) ** 2);

/** An allowance of work. Once it is overspent, every further charge throws too. */
export class Budget {
  #left: number;
  #error: RangeError | undefined;

  /** Whatever is charged here is also charged to `parent`. */
  constructor(
    limit: number,
    private readonly complaint: string,
    private readonly parent?: Budget,
  ) {
    this.#left = limit;
  }

  get left(): number {
    return this.#left;
  }

  charge(units: number): void {
    this.#left -= units;
    if (this.#left < 0) {
      this.#error ??= new RangeError(this.complaint);
      throw this.#error;
    }
    this.parent?.charge(units);
  }

  /** For an operation that goes through a text or a list once. */
  chargeLength(value: unknown): void {
    if (typeof value === 'string') this.charge(textCost(value));
    else this.charge(1 + (Array.isArray(value) ? value.length : 0));
  }

  /** For one that goes through a value to its leaves. A list that holds another twice pays for it twice. */
  chargeDepth(value: unknown): void {
    const inner = isObject(value) ? Object.values(value) : value;
    if (!Array.isArray(inner)) this.chargeLength(value);
    else {
      this.charge(1);
      for (const item of inner) this.chargeDepth(item);
    }
  }
}

const USUAL_CUSTOMERS = 1000;
const TOO_MUCH_WORK =
  'this family takes too much work over all its customers. Put the line that rules out most of them first, simplify its expressions, or lower "tasks"';

/** The work that each family has left, over all the customers of one bank. */
export class FamilyBudgets {
  readonly #limit: number;
  readonly #byHash = new Map<string, Budget>();

  /** A larger bank comes with larger quotas, so the allowance grows with it. */
  constructor(customers: number) {
    this.#limit = FAMILY_LIMITS.workForFamily * Math.max(1, customers / USUAL_CUSTOMERS);
  }

  of({ hash }: { hash: string }): Budget {
    const budget = this.#byHash.get(hash) ?? new Budget(this.#limit, TOO_MUCH_WORK);
    this.#byHash.set(hash, budget);
    return budget;
  }
}
