import { Writable } from 'node:stream';
import { range } from 'es-toolkit/math';
import { render } from 'ink';
import { Component, type PropsWithChildren } from 'react';
import type { View } from './controller.js';
import { CurrentPage } from './pages/page.js';

const WARMING_FRAMES = 16;

/** A second Ink, whose frames reach no terminal. It keeps its tree, so what two tasks share is laid out once. */
export class Offscreen {
  #frame = '';
  readonly #output = new Writable({
    decodeStrings: false,
    write: (frame, _encoding, done) => {
      this.#frame = frame;
      done();
    },
  }) as NodeJS.WriteStream;
  readonly #ink = render(null, { stdout: this.#output, debug: true, patchConsole: false });

  /** Undefined for a task that cannot be drawn. That is reported when the reviewer comes to it. */
  draw(view: View): string | undefined {
    Object.assign(this.#output, view.store.state.size);
    this.#ink.rerender(
      <BlankIfFailing>
        <CurrentPage view={view} />
      </BlankIfFailing>,
    );
    if (this.#frame !== '') return this.#frame;
    // So that the next task starts without that failure.
    this.#ink.rerender(null);
    return undefined;
  }

  /** Ink's first frames take four times as long as later ones, so they are drawn before any key can wait. */
  warmUp(view: View): void {
    const { length } = view.store.state.queue;
    for (const place of new Set(range(WARMING_FRAMES).map((at) => Math.floor((at * length) / WARMING_FRAMES))))
      this.draw({ ...view, store: view.store.copyAt(place) });
  }

  close(): void {
    this.#ink.unmount();
  }
}

/** An error that reached Ink would end it. */
class BlankIfFailing extends Component<PropsWithChildren, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}
