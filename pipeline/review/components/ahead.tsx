import { renderToString } from 'ink';
import { useEffect, useRef } from 'react';
import type { View } from '../controller.js';
import { CurrentPage } from '../pages/page.js';
import type { State } from '../store.js';

/** Longer than a held key takes to repeat, so that nothing is drawn ahead of one. */
const PAUSE_MS = 40;

/** What a task's frame depends on, but for the decisions and the message. Those follow in Ink's own frame. */
const SHAPING = ['queue', 'cursor', 'page', 'size', 'isUnfolded'] as const;

interface Drawn {
  state: State;
  frame: string;
}

/** A frame takes Ink 20 ms or more. So the next task is drawn while this one is read, and shown when a key leads to it. */
export function useFrameAhead(view: View, show: (frame: string) => void): void {
  const { store } = view;
  const drawn = useRef<Drawn>(undefined);

  useEffect(() => {
    const { page, cursor, queue } = store.state;
    const next = store.copyAt(cursor + 1);
    if (page !== 'task' || cursor + 1 >= queue.length || fits(drawn.current, next.state)) return;
    const drawNext = () => {
      drawn.current = draw({ ...view, store: next });
    };
    let timer: NodeJS.Timeout | undefined;
    // This task may have yet to be folded and drawn, which is no part of the pause.
    const start = setImmediate(() => {
      timer = setTimeout(drawNext, PAUSE_MS);
    });
    return () => {
      clearImmediate(start);
      clearTimeout(timer);
    };
  });

  useEffect(
    () =>
      store.subscribe(() => {
        if (!fits(drawn.current, store.state)) return;
        show(drawn.current.frame);
        drawn.current = undefined;
      }),
    [store, show],
  );
}

function fits(drawn: Drawn | undefined, state: State): drawn is Drawn {
  return SHAPING.every((part) => drawn?.state[part] === state[part]);
}

function draw(view: View): Drawn | undefined {
  const { state } = view.store;
  try {
    return { state, frame: renderToString(<CurrentPage view={view} />, { columns: state.size.columns }) };
  } catch {
    // It is reported when the reviewer comes to that task.
    return undefined;
  }
}
