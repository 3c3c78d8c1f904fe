import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { render } from 'ink';
import type { Decision } from '../run/reviews/decisions.js';
import { trialSuspects } from '../run/trials/suspects.js';
import { tuneForSitting } from '../support/engine.js';
import { Ahead } from './ahead.js';
import { App } from './components/app.js';
import { Controller } from './controller.js';
import { openInEditor } from './editor.js';
import { Offscreen } from './offscreen.js';
import type { Selection } from './queue.js';
import { Screen } from './screen.js';
import type { Workbench } from './workbench.js';

/** The last is Ctrl-Break, on Windows. */
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/** Runs the app on this process's terminal until the reviewer quits. Returns the decisions of the sitting. */
export async function startReview(bench: Workbench, selection: Selection, env: NodeJS.ProcessEnv): Promise<Decision[]> {
  const { stdin, stdout } = process;
  const screen = new Screen(stdout, !env.NO_COLOR);
  const openFile = (file: string) => {
    screen.close();
    stdin.setRawMode(false);
    try {
      openInEditor(file, env);
    } finally {
      stdin.setRawMode(true);
      screen.open();
    }
    screen.showWhileBusy('Running the filters…');
  };
  const suspects = trialSuspects(bench.run);
  const controller = new Controller({ bench, selection, suspects, size: screen.size, openFile });

  process.once('exit', () => screen.close());
  for (const signal of FATAL_SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
  stdout.on('resize', () => {
    controller.store.set({ size: screen.size });
    screen.repaint();
  });
  // Keys that are typed before the first frame wait their turn unechoed.
  stdin.setRawMode(true);
  // A file of decisions that had only just been written is read twice, and no key should wait for that.
  bench.run.refreshReviews();
  tuneForSitting();
  const offscreen = new Offscreen();
  offscreen.warmUp(controller);
  const ahead = new Ahead(controller, offscreen, screen.show);
  screen.open();
  try {
    // In debug mode Ink hands over each frame whole, with no cursor movements of its own.
    const options = { debug: true, exitOnCtrlC: false, patchConsole: false };
    await render(<App controller={controller} ahead={ahead} />, {
      stdout: screen as Writable as typeof stdout,
      ...options,
    }).waitUntilExit();
  } finally {
    screen.close();
    offscreen.close();
  }
  return controller.decider.made;
}
