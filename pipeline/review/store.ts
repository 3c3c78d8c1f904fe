import { clamp } from 'es-toolkit/math';
import type { Item, Selection } from './queue.js';

export type Page = 'task' | 'list' | 'overview' | 'transcripts' | 'help';
export type Question = 'reject' | 'rejectFamily' | 'overrule' | 'note' | 'search' | 'sample' | 'family' | 'code';

export interface Size {
  columns: number;
  rows: number;
}

/** An undefined value stands for "all". */
export type Choice = [value: string | undefined, count: number];

export interface Prompt {
  question: Question;
  text: string;
  /** Where the answer is picked from a list, which typing narrows. */
  choices?: readonly Choice[];
  chosen: number;
}

export interface State {
  size: Size;
  selection: Selection;
  queue: readonly Item[];
  cursor: number;
  page: Page;
  scroll: number;
  /** How far the page could scroll when it was last laid out. */
  scrollLimit: number;
  /** The call whose reply is to be scrolled into view. */
  reveal?: number;
  /** The calls whose replies are shown, counted from 0. */
  replies: readonly number[];
  /** Show every part in full, even if the task then needs scrolling. */
  isUnfolded: boolean;
  prompt?: Prompt;
  message?: { text: string; tone: 'good' | 'bad' };
}

/** Holds the state outside React, so that each of several keys that arrive together finds what the last one left. */
export class Store {
  state: State;
  readonly #listeners = new Set<() => void>();

  constructor(size: Size, selection: Selection) {
    this.state = {
      size,
      selection,
      queue: [],
      cursor: 0,
      page: 'task',
      scroll: 0,
      scrollLimit: 0,
      replies: [],
      isUnfolded: false,
    };
  }

  get item(): Item | undefined {
    return this.state.queue[this.state.cursor];
  }

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }

  say(text: string, tone: 'good' | 'bad' = 'good'): void {
    this.set({ message: { text, tone } });
  }

  goTo(cursor: number): void {
    const { page, queue } = this.state;
    this.set({ cursor: placeIn(queue, cursor), page: page === 'list' ? page : 'task', scroll: 0, replies: [] });
  }

  /** A store of its own, as this one will be at that task. */
  copyAt(cursor: number): Store {
    const copy = new Store(this.state.size, this.state.selection);
    copy.set({ ...this.state, prompt: undefined });
    copy.goTo(cursor);
    return copy;
  }

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };
}

/** The choices that fit what has been typed. */
export function choicesOf({ choices = [], text }: Prompt): Choice[] {
  return choices.filter(([value = '']) => value.includes(text.trim().toLowerCase()));
}

/** The nearest place that the list has. */
export function placeIn({ length }: readonly unknown[], place: number): number {
  return clamp(place, 0, Math.max(0, length - 1));
}
