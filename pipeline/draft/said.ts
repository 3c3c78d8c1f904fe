import { DEFAULT_LIMITS } from '../filters/limits.js';
import { headOf, wayAmong } from '../filters/text/openings.js';

/** The openings that a family has had on one side, for a drafter that would rather not repeat one. */
export class Said {
  readonly #openings: Set<string>;
  /** Worked out only when asked for, which ends once every way of starting has had its turn. */
  readonly #heads: string[] = [];

  constructor(openings: readonly string[] = []) {
    this.#openings = new Set(openings);
  }

  get size(): number {
    return this.#openings.size;
  }

  add(opening: string): void {
    this.#openings.add(opening);
  }

  has(opening: string): boolean {
    return this.#openings.has(opening);
  }

  hasStartOf(opening: string): boolean {
    const heads = this.#heads;
    for (const other of [...this.#openings].slice(heads.length)) heads.push(headOf(other));
    return wayAmong(heads, headOf(opening), DEFAULT_LIMITS.opening_likeness) < heads.length;
  }
}
