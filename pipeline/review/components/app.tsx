import { useApp, useInput } from 'ink';
import { useCallback, useSyncExternalStore } from 'react';
import type { Controller } from '../controller.js';
import { keysOf } from '../keys.js';
import { CurrentPage } from '../pages/page.js';
import { useFrameAhead } from './ahead.js';

interface AppProps {
  controller: Controller;
  /** Puts a frame on the screen at once, until Ink has drawn its own. */
  showWhileBusy: (frame: string) => void;
}

export function App({ controller, showWhileBusy }: AppProps) {
  const { store } = controller;
  const { exit } = useApp();
  useSyncExternalStore(store.subscribe, () => store.state);
  useFrameAhead(controller, showWhileBusy);
  useInput(
    useCallback(
      (input, key) => {
        if (!keysOf(input, key).every((one) => controller.press(one))) exit();
      },
      [controller, exit],
    ),
  );

  return <CurrentPage view={controller} />;
}
