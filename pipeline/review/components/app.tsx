import { useApp, useInput } from 'ink';
import { useCallback, useSyncExternalStore } from 'react';
import type { Ahead } from '../ahead.js';
import type { Controller } from '../controller.js';
import { keysOf } from '../keys.js';
import { CurrentPage } from '../pages/page.js';

export function App({ controller, ahead }: { controller: Controller; ahead: Ahead }) {
  const { store } = controller;
  const { exit } = useApp();
  useSyncExternalStore(ahead.subscribe, () => store.state);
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
