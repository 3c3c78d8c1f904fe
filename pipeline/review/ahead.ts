import type { View } from './controller.js';
import type { Offscreen } from './offscreen.js';
import type { State } from './store.js';

/** Longer than a held key takes to repeat, so that one that leads elsewhere waits for no frame but its own. */
const PAUSE_MS = 40;

/** What a task's frame depends on, but for the decisions and the message. Those follow in the app's own frame. */
const SHAPING = ['queue', 'cursor', 'page', 'size', 'isUnfolded'] as const;

interface Drawn {
  state: State;
  frame: string;
}

/**
 * A frame takes Ink 10 ms or more. So the next task is drawn while this one is read, and shown when a key leads to it.
 * The one after is then drawn before the app redraws itself, so that such a key never waits for two frames.
 */
export class Ahead {
  #next: Drawn | undefined;
  /** On screen, until the app has caught up. */
  #shown: Drawn | undefined;
  #cancel = () => {};

  constructor(
    private readonly view: View,
    private readonly offscreen: Offscreen,
    private readonly show: (frame: string) => void,
  ) {
    this.#drawNext();
  }

  /** Takes the place of the store's own, for the app. */
  readonly subscribe = (redraw: () => void) => {
    const unsubscribe = this.view.store.subscribe(() => this.#follow(redraw));
    return () => {
      unsubscribe();
      this.#cancel();
    };
  };

  #follow(redraw: () => void): void {
    const { state } = this.view.store;
    if (fits(this.#shown, state)) return;
    this.#shown = fits(this.#next, state) ? this.#next : undefined;
    if (!this.#shown) {
      redraw();
      // The app has yet to draw this, which is no part of the pause.
      this.#afterKeys(() => this.#afterPause(() => this.#drawNext()));
      return;
    }
    this.#next = undefined;
    this.show(this.#shown.frame);
    this.#afterKeys(() => {
      this.#drawNext();
      this.#afterKeys(() => {
        this.#shown = undefined;
        redraw();
      });
    });
  }

  #drawNext(): void {
    const { page, cursor, queue } = this.view.store.state;
    const store = this.view.store.copyAt(cursor + 1);
    if (page !== 'task' || cursor + 1 >= queue.length || fits(this.#next, store.state)) return;
    const frame = this.offscreen.draw({ ...this.view, store });
    this.#next = frame === undefined ? undefined : { state: store.state, frame };
  }

  /** Keys that are waiting go first. There is one step at a time, so theirs takes the place of this one. */
  #afterKeys(step: () => void): void {
    this.#cancel();
    const turn = setImmediate(step);
    this.#cancel = () => clearImmediate(turn);
  }

  #afterPause(step: () => void): void {
    const timer = setTimeout(step, PAUSE_MS);
    this.#cancel = () => clearTimeout(timer);
  }
}

function fits(drawn: Drawn | undefined, state: State): boolean {
  return SHAPING.every((part) => drawn?.state[part] === state[part]);
}
