import { Writable } from 'node:stream';
import { range } from 'es-toolkit/math';
import { render } from 'ink';
import type { View } from './controller.js';
import { CurrentPage } from './pages/page.js';

const FRAMES = 8;

/** Ink's first frames take four times as long as later ones. So it draws a few tasks unseen, before any key can wait. */
export function warmUp(view: View): void {
  const { queue, size } = view.store.state;
  const nowhere = Object.assign(new Writable({ write: (_frame, _encoding, done) => done() }), size);
  const ink = render(null, { stdout: nowhere as NodeJS.WriteStream, debug: true, patchConsole: false });
  for (const place of new Set(range(FRAMES).map((at) => Math.floor((at * queue.length) / FRAMES)))) {
    ink.rerender(<CurrentPage view={{ ...view, store: view.store.copyAt(place) }} />);
  }
  ink.unmount();
}
