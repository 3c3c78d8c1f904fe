// A large run has tens of millions of pieces of text. Typed arrays take half the room of plain ones, and cost the
// garbage collector nothing.

/** Whole numbers by place, with 0 wherever none was put. */
export class Numbers {
  #values = new Int32Array(64);

  get(at: number): number {
    return at < this.#values.length ? (this.#values[at] as number) : 0;
  }

  set(at: number, value: number): void {
    if (at >= this.#values.length) {
      const values = new Int32Array(at * 2);
      values.set(this.#values);
      this.#values = values;
    }
    this.#values[at] = value;
  }
}

/** Numbers texts from 0, in order of first appearance. */
export function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  // A copy, since a part of a text keeps the whole of it alive.
  return (text) => numbers.get(text) ?? numbers.set(structuredClone(text), numbers.size).size - 1;
}

/** The same for triples of numbers. */
export class Triples {
  readonly #parts = new Numbers();
  /** A hash table of each triple's number plus one, never over half full. */
  #slots = new Int32Array(64);
  #count = 0;

  /** The number of each three in a row. */
  within(row: readonly number[]): Int32Array {
    const numbers = new Int32Array(Math.max(row.length - 2, 0));
    for (let at = 0; at < numbers.length; at++)
      numbers[at] = this.numberOf(row[at] ?? 0, row[at + 1] ?? 0, row[at + 2] ?? 0);
    return numbers;
  }

  numberOf(a: number, b: number, c: number): number {
    const slot = this.#slotOf(a, b, c);
    const known = this.#slots[slot];
    if (known) return known - 1;
    const number = this.#count++;
    this.#parts.set(number * 3, a);
    this.#parts.set(number * 3 + 1, b);
    this.#parts.set(number * 3 + 2, c);
    this.#slots[slot] = number + 1;
    if (this.#count * 2 > this.#slots.length) this.#grow();
    return number;
  }

  /** Its own slot, or the free one that it would take. */
  #slotOf(a: number, b: number, c: number): number {
    const parts = this.#parts;
    const slots = this.#slots;
    for (let probe = mixed(mixed(mixed(a) + b) + c); ; probe++) {
      const slot = probe & (slots.length - 1);
      const at = ((slots[slot] ?? 0) - 1) * 3;
      if (at < 0 || (parts.get(at) === a && parts.get(at + 1) === b && parts.get(at + 2) === c)) return slot;
    }
  }

  #grow(): void {
    const parts = this.#parts;
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let at = 0; at < this.#count * 3; at += 3) {
      this.#slots[this.#slotOf(parts.get(at), parts.get(at + 1), parts.get(at + 2))] = at / 3 + 1;
    }
  }
}

function mixed(number: number): number {
  const spread = Math.imul(number, 0x9e3779b1);
  return spread ^ (spread >>> 15);
}
