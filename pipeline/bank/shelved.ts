import { asciiJson } from '../support/json.js';
import type { Piece } from '../support/pieces.js';
import { Shelf } from '../support/shelf.js';
import type { Database, SeededCustomer } from './records.js';

/** A bank of up to so many customers keeps each that it has parsed. A larger one keeps only those in use. */
const SMALL_BANK = 2000;
const IN_USE = 32;

/** A bank that holds its customers as JSON, and parses one when it is asked for. */
export class ShelvedBank implements Database<SeededCustomer> {
  readonly active_customer: Database['active_customer'];
  /** With a prototype, each customer would give it a new hidden class. */
  readonly customers: Record<string, SeededCustomer> = Object.create(null);
  readonly #shelf = new Shelf();
  readonly #numbers = new Map<string, number>();
  readonly #parsed = new Map<string, SeededCustomer>();

  constructor(active: Database['active_customer'] = null) {
    this.active_customer = active;
  }

  /** `json` is all ASCII, as the files have it. */
  add(id: string, json: Buffer): void {
    this.#numbers.set(id, this.#shelf.put(json));
    Object.defineProperty(this.customers, id, { enumerable: true, get: () => this.#customer(id) });
  }

  /** While the bank is small it keeps the object too, which need then not be parsed. */
  put(id: string, customer: SeededCustomer): void {
    this.add(id, Buffer.from(asciiJson(customer)));
    if (this.#numbers.size <= SMALL_BANK) this.#parsed.set(id, customer);
  }

  jsonOf(id: string): Buffer {
    return this.#shelf.get(this.#numbers.get(id) as number);
  }

  #customer(id: string): SeededCustomer {
    const known = this.#parsed.get(id);
    if (known) return known;
    if (this.#numbers.size > SMALL_BANK && this.#parsed.size >= IN_USE) this.#parsed.clear();
    const customer = JSON.parse(this.jsonOf(id).toString());
    this.#parsed.set(id, customer);
    return customer;
  }
}

export function customerJson(db: Database, id: string): Piece {
  return db instanceof ShelvedBank ? db.jsonOf(id) : asciiJson(db.customers[id]);
}
