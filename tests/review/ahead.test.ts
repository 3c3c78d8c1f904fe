import { mkdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Screen } from '../../pipeline/review/screen.js';
import { span } from '../../pipeline/review/spans.js';
import { Workbench } from '../../pipeline/review/workbench.js';
import { Run } from '../../pipeline/run/run.js';
import { ENTER, openApp } from './drive.js';
import { decide, decisionsFile, editing, LEAKY, sampleRun } from './sample-run.js';

let out;
beforeEach(async () => {
  out = await sampleRun();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The reviewer reads the task for a second. */
const read = () => vi.advanceTimersByTime(1000);
const bodyOf = (screen) => screen.split('\n').slice(1, -1);

it.each([
  [80, 24],
  [160, 50],
])('at %ix%i each task is ready before its key, just as Ink then draws it', async (columns, rows) => {
  const app = await openApp(out, { family: 'close-deposit-early' });
  await app.resize(columns, rows);
  const screens = [];
  for (const _ of app.queue().slice(1)) {
    read();
    screens.push(await app.press('j'));
  }
  expect(screens.length).toBeGreaterThan(4);
  expect(app.shownAhead.map(bodyOf)).toEqual(screens.map(bodyOf));
});

it.each([
  ['an acceptance', ['a']],
  ['a flag', ['f']],
  ['a rejection', ['r', 'too vague', ENTER]],
])('the next task is ready after %s', async (_, keys) => {
  const app = await openApp(out);
  for (const key of keys) {
    read();
    await app.press(key);
  }
  expect(app.screen()).toContain('2/4 · 1 judged');
  expect(app.shownAhead.map(bodyOf)).toEqual([bodyOf(app.screen())]);
  expect(app.shownAhead[0]).not.toContain('Reject because');
});

it.each(['a', 'j'])(
  'with %s held down from the start, each task is ready, and the app draws only the last',
  async (key) => {
    const app = await openApp(out, { family: 'close-deposit-early' });
    const { length } = app.queue();
    app.frames.length = 0;
    for (let place = 2; place <= length; place++) {
      app.send(key);
      expect(app.shownAhead.at(-1)).toContain(` ${place}/${length}`);
      await new Promise(setImmediate);
    }
    expect(app.frames).toEqual([]);
    expect(await app.press('')).toContain(` ${length}/${length} · ${key === 'a' ? length - 1 : 0} judged`);
  },
);

it('the app draws again over a task that was shown ahead and left at once', async () => {
  const app = await openApp(out);
  const before = app.screen();
  app.frames.length = 0;
  expect(await app.press('jk')).toBe(before);
  expect(app.shownAhead).toHaveLength(1);
});

it('an overrule runs no filter, so the next key waits for none', async () => {
  const app = await openApp(out, { list: 'rejected', search: `${LEAKY}.2` });
  const judgeAlone = vi.spyOn(Run.prototype, 'judgeAlone');
  expect(await app.press('o', 'it is fair', ENTER)).toContain(`Overruled ${LEAKY}`);
  expect(judgeAlone).not.toHaveBeenCalled();
});

it.each([
  ['unfolding', (app) => app.press('z')],
  ['a resize', (app) => app.resize(100, 30)],
  ['another queue', (app) => app.press('R')],
  ['turning to the list', (app) => app.press('l')],
])('a frame from before %s is not shown', async (_, change) => {
  const app = await openApp(out);
  read();
  await change(app);
  expect(await app.press('j')).toMatch(/ 2\/\d/);
  expect(app.shownAhead).toEqual([]);
});

it('the next task is not shown unless the decision is on disk', async () => {
  const app = await openApp(out);
  read();
  mkdirSync(decisionsFile(out), { recursive: true });
  expect(await app.press('a')).toMatch(/1\/4 · 0 judged.*is a folder/s);
  expect(app.shownAhead).toEqual([]);
});

it('a next task that cannot be drawn does not stop the review of this one', async () => {
  const app = await openApp(out);
  await app.resize(100, 30);
  const caseOf = vi.spyOn(Workbench.prototype, 'caseOf').mockImplementation(() => {
    throw new Error('damaged');
  });
  read();
  expect(caseOf).toHaveBeenCalled();
  caseOf.mockRestore();
  expect(await app.press('a')).toContain('2/4 · 1 judged');
  expect(app.shownAhead).toEqual([]);

  read();
  const third = await app.press('a');
  expect(app.shownAhead.map(bodyOf)).toEqual([bodyOf(third)]);
});

it('an edit that waits for generate is judged when the queue opens, and not between two tasks', async () => {
  const [, second] = (await openApp(out)).queue();
  decide(out, second, editing(out, second, { reason: 'You want toggle_card_freeze to be used.' }));
  const app = await openApp(out, { reviewer: 'reviewer-b' });
  const judgeAlone = vi.spyOn(Run.prototype, 'judgeAlone');
  read();
  expect(await app.press('a')).toMatch(/edited by reviewer-a.*REJECTED/);
  expect(judgeAlone).not.toHaveBeenCalled();
});

it('warming up leaves the reviewer where they were, even if no task can be drawn', async () => {
  const { controller, offscreen } = await openApp(out);
  const { state } = controller.store;
  const caseOf = vi.spyOn(Workbench.prototype, 'caseOf');
  offscreen.warmUp(controller);
  expect(caseOf).toHaveBeenCalledTimes(state.queue.length);
  caseOf.mockImplementation(() => {
    throw new Error('damaged');
  });
  offscreen.warmUp(controller);
  await new Promise(setImmediate);
  expect(controller.store.state).toBe(state);
});

it('a frame that is shown ahead covers the screen, stays there, and keeps to NO_COLOR', async () => {
  const terminal = { columns: 30, rows: 2, write: vi.fn() };
  const screen = new Screen(terminal, false);
  screen.write('this task\nits hints');
  screen.open();
  screen.show('\x1b[32mnext task\x1b[39m\nmore hints');
  await new Promise(setImmediate);
  expect(terminal.write).toHaveBeenLastCalledWith(expect.stringContaining('1H\x1b[Knext task\x1b[2H\x1b[Kmore hints'));
});

it('the terminal gets Hindi as it was written, and the rule after it at its place', () => {
  const terminal = { columns: 30, rows: 1, write: vi.fn() };
  const screen = new Screen(terminal, true);
  screen.write(`${span('प्रक्रिया').text} │`);
  screen.open();
  expect(terminal.write).toHaveBeenLastCalledWith(expect.stringContaining('प्रक्रिया \x1b[9G│'));
});
