import { Numbers } from './numbers.js';

/** How many pieces are looked up beyond the fewest that would do. Each one weeds out more chance matches. */
const SPARE_LOOKUPS = 6;
const LONGEST_STRETCH = 64;
/** In the place after a stretch, until the next is needed. */
const NO_ROOM = -1;

/**
 * Finds the texts that may share many pieces with another, without visiting the rest. Both are known by number. A
 * piece's holders stand side by side, in ever longer stretches, since jumping about in memory is what a search pays for.
 */
export class PieceIndex {
  /** By piece. */
  readonly #holders = new Numbers();
  readonly #firstPlace = new Numbers();
  readonly #nextPlace = new Numbers();
  /** By place: a holder's number plus one or, after a stretch, minus the place where the next starts. */
  readonly #places = new Numbers();
  /** Place 0 stands for none, and a link to place 1 would read as `NO_ROOM`. */
  #unused = 2;
  /** By text. Scratch space for one search; all zero between searches. */
  readonly #hits: number[] = [];

  /** Texts are numbered from 0 in the order of adding. */
  add(pieces: Int32Array): void {
    const holder = this.#hits.push(0);
    for (const piece of pieces) {
      let place = this.#nextPlace.get(piece);
      if (place > 0 && this.#places.get(place - 1) === holder) continue;
      if (place === 0 || this.#places.get(place) === NO_ROOM) place = this.#newStretch(piece, place);
      this.#places.set(place, holder);
      this.#nextPlace.set(piece, place + 1);
      this.#holders.set(piece, this.#holders.get(piece) + 1);
    }
  }

  /** Returns where it starts. `after` is where the piece's last one ended, or 0. */
  #newStretch(piece: number, after: number): number {
    const start = this.#unused;
    const end = start + Math.min(this.#holders.get(piece) + 1, LONGEST_STRETCH);
    if (after === 0) this.#firstPlace.set(piece, start);
    else this.#places.set(after, -start);
    this.#places.set(end, NO_ROOM);
    this.#unused = end + 1;
    return start;
  }

  /**
   * Visits every text that holds at least `needed` of the pieces, and a few more, with the most that it can hold.
   * A text that lacks only n pieces must hold one of any n + 1, so only the rarest are looked up: the wording that
   * a whole family shares is never walked.
   */
  search(pieces: Int32Array, needed: number, visit: (text: number, atMost: number) => void): void {
    const [hits, holders] = [this.#hits, this.#holders];
    if (needed <= 0) {
      for (const text of hits.keys()) visit(text, pieces.length);
      return;
    }
    const held: number[] = [];
    for (const piece of pieces) if (holders.get(piece) > 0) held.push(piece);
    if (held.length < needed) return;

    const unread = Math.max(0, needed - 1 - SPARE_LOOKUPS);
    const rarest = held.sort((a, b) => holders.get(a) - holders.get(b)).slice(0, held.length - unread);
    for (const met of rarest.map((piece) => this.#hit(piece))) {
      for (const text of met) {
        const atMost = (hits[text] ?? 0) + unread;
        hits[text] = 0;
        if (atMost >= needed) visit(text, atMost);
      }
    }
  }

  /** Counts a hit for each text that holds the piece. Returns those that had none yet, the earliest first. */
  #hit(piece: number): number[] {
    const [hits, places, end] = [this.#hits, this.#places, this.#nextPlace.get(piece)];
    const met: number[] = [];
    for (let place = this.#firstPlace.get(piece); place < end; place++) {
      if (places.get(place) < 0) place = -places.get(place);
      const text = places.get(place) - 1;
      if (!hits[text]) met.push(text);
      hits[text] = (hits[text] ?? 0) + 1;
    }
    return met;
  }
}
