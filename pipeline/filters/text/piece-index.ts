import { Numbers } from './numbers.js';

/** How many pieces are looked up beyond the fewest that would do. Each one weeds out more chance matches. */
const SPARE_LOOKUPS = 6;
/** Places are handed out by the page, so that a place tells its text. */
const PAGE = 16;

/**
 * Finds the texts that may share many pieces with another, without visiting the rest. Both are known by number. Each
 * piece of each text has a place, which names the place of that piece in the last text to hold it before.
 */
export class PieceIndex {
  /** By piece. */
  readonly #holders = new Numbers();
  readonly #lastPlace = new Numbers();
  /** By place. There is no place 0. */
  readonly #placeBefore = new Numbers();
  /** By page. */
  readonly #texts: number[] = [-1];
  /** By text. Scratch space for one search; all zero between searches. */
  readonly #hits: number[] = [];

  /** Texts are numbered from 0 in the order of adding. */
  add(pieces: Int32Array): void {
    const text = this.#hits.push(0) - 1;
    const first = this.#texts.length * PAGE;
    let place = first;
    for (const piece of pieces) {
      const before = this.#lastPlace.get(piece);
      if (before >= first) continue;
      if (place % PAGE === 0) this.#texts.push(text);
      this.#placeBefore.set(place, before);
      this.#lastPlace.set(piece, place++);
      this.#holders.set(piece, this.#holders.get(piece) + 1);
    }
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
    const hits = this.#hits;
    const met: number[] = [];
    for (let place = this.#lastPlace.get(piece); place > 0; place = this.#placeBefore.get(place)) {
      const text = this.#texts[Math.floor(place / PAGE)] as number;
      if (!hits[text]) met.push(text);
      hits[text] = (hits[text] ?? 0) + 1;
    }
    return met.reverse();
  }
}
