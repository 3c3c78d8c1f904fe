import { readFileSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { cleanup, render } from 'ink-testing-library';
import { createElement } from 'react';
import stringWidth from 'string-width';
import { onTestFinished } from 'vitest';
import { Ahead } from '../../pipeline/review/ahead.js';
import { App } from '../../pipeline/review/components/app.js';
import { Controller } from '../../pipeline/review/controller.js';
import { Offscreen } from '../../pipeline/review/offscreen.js';
import { rejoined } from '../../pipeline/review/spans.js';
import { Workbench } from '../../pipeline/review/workbench.js';
import { readRun } from '../../pipeline/run/store/read.js';

export const ENTER = '\r';
export const ESCAPE = '\x1b';

/** The most that a terminal needs: a cell for each letter of a conjunct. */
export const cellsOf = (text) => [...text].reduce((cells, letter) => cells + stringWidth(letter), 0);

export const asShown = (frame) => rejoined(stripVTControlCharacters(frame));

async function settle() {
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
}

/** Opens the app on a run. `edits` stand in for the person in the editor, one for each time it opens. */
export async function openApp(out, { reviewer = 'reviewer-a', suspects = [], edits = [], ...selection } = {}) {
  const controller = new Controller({
    bench: new Workbench(readRun({ out }, 'skimmed'), reviewer),
    selection: { list: 'accepted', ...selection },
    suspects,
    size: { columns: 80, rows: 24 },
    openFile: (file) => writeFileSync(file, edits.shift()(readFileSync(file, 'utf8'))),
  });
  const shownAhead = [];
  const offscreen = new Offscreen();
  onTestFinished(() => offscreen.close());
  const ahead = new Ahead(controller, offscreen, (frame) => shownAhead.push(asShown(frame)));
  const { stdin, stdout, frames } = render(createElement(App, { controller, ahead }));
  // The library's terminal is otherwise 100 columns wide.
  Object.defineProperty(stdout, 'columns', { get: () => controller.store.state.size.columns });
  const lastFrame = () => frames.findLast((frame) => frame !== '');
  onTestFinished(cleanup);
  await settle();
  const screen = () => asShown(lastFrame());
  return {
    controller,
    screen,
    rawScreen: lastFrame,
    offscreen,
    shownAhead,
    frames,
    /** Sends a chunk, and waits for nothing. */
    send: (chunk) => stdin.write(chunk),
    queue: () => controller.store.state.queue.map(({ entry }) => entry.draft.task_id),
    /** Each argument arrives as one chunk. Resolves to the screen after them. */
    async press(...chunks) {
      for (const chunk of chunks) {
        stdin.write(chunk);
        await settle();
      }
      return screen();
    },
    async resize(columns, rows) {
      controller.store.set({ size: { columns, rows } });
      await settle();
      return screen();
    },
  };
}
