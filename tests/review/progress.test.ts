import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Workbench } from '../../pipeline/review/workbench.js';
import { Reviews } from '../../pipeline/run/reviews/reviews.js';
import { readRun } from '../../pipeline/run/store/read.js';
import { ACCEPT, decisionsFile, REJECT, sampleRun } from './sample-run.js';

const REVIEWERS = ['reviewer-a', 'reviewer-b', 'Reviewer-A'];

const queueOf = ({ run }) => run.latest.filter(({ draft }) => draft.task).map((entry) => ({ entry }));
const open = (out, reviewer) => new Workbench(readRun({ out }, 'skimmed'), reviewer);

const ACTS = {
  accept: () => ACCEPT,
  reject: () => REJECT,
  flag: () => ({ action: 'flag' }),
  note: () => ({ action: 'note', text: 'odd' }),
  edit: ({ purpose, script, chain }) => ({
    action: 'edit',
    edit: { purpose, chain, script: { ...script, reason: `${script.reason} Again.` } },
  }),
};
const step = fc.record({
  who: fc.nat(REVIEWERS.length - 1),
  place: fc.nat(3),
  what: fc.constantFrom(...Object.keys(ACTS), 'accept', 'undo', 'lose the file'),
  // Colleagues' clocks differ, so a new line may sort before old ones.
  second: fc.nat(20),
});

it('a sitting that follows each decision of anyone agrees with one that opens afterwards', async () => {
  const out = await sampleRun();
  const benches = REVIEWERS.map((reviewer) => open(out, reviewer));
  const queues = benches.map(queueOf);
  const viewOf = (bench, queue) => ({
    judged: bench.judgedIn(queue),
    decisions: bench.run.reviews.decisions,
    standings: queue.map(({ entry }) => bench.standingOf(entry)),
  });
  onTestFinished(() => void vi.useRealTimers());
  const counts = new Set();
  for (const { who, place, what, second } of fc.sample(step, { numRuns: 80, seed: 1 })) {
    vi.setSystemTime(Date.UTC(2026, 0, 1, 0, 0, second));
    const [bench, { entry }] = [benches[who], queues[who][place]];
    const last = bench.lastDecisionOn(entry);
    if (what === 'lose the file') rmSync(decisionsFile(out, 'reviewer-b'), { force: true });
    else if (what !== 'undo') bench.decide(bench.draftOf(entry), true, ACTS[what](bench.draftOf(entry).task));
    else if (last) bench.undo(last);
    benches[0].run.refreshReviews();
    const fresh = open(out, REVIEWERS[0]);
    const view = viewOf(benches[0], queues[0]);
    expect(view).toEqual(viewOf(fresh, queueOf(fresh)));
    counts.add(view.judged);
  }
  expect(counts.size).toBeGreaterThan(3);
});

it('a decision has only the tasks of its customer counted again', async () => {
  const bench = open(await sampleRun(), REVIEWERS[0]);
  const queue = queueOf(bench);
  const { draft } = queue[0].entry;
  expect(bench.judgedIn(queue)).toBe(0);
  const hasRuledOn = vi.spyOn(bench, 'hasRuledOn');
  bench.decide(draft, true, ACCEPT);
  expect(bench.judgedIn(queue)).toBe(1);
  expect(new Set(hasRuledOn.mock.calls.map(([entry]) => entry.draft.customer))).toEqual(new Set([draft.customer]));
});

it('decisions as they were read stay so, whatever is built on them', async () => {
  const bench = open(await sampleRun(), REVIEWERS[0]);
  const drafts = queueOf(bench).map(({ entry }) => entry.draft);
  const first = drafts[0];
  const other = drafts.find(({ customer }) => customer !== first.customer);
  const accepted = bench.decide(first, true, ACCEPT);
  const earlier = bench.run.reviews;
  bench.decideAll([first, other], REJECT);
  const later = bench.run.reviews;
  const sibling = new Reviews(
    { history: [...earlier.history, later.history[2]], sights: {} },
    earlier.shownOn,
    earlier,
  );

  const rejections = (reviews) => [first, other].map((draft) => reviews.of(draft).rejections.length);
  expect([earlier, later, sibling].map(rejections)).toEqual([
    [0, 0],
    [1, 1],
    [0, 1],
  ]);
  expect(earlier.of(first).decisions).toEqual([accepted]);
  expect(earlier.mayBeAbout(other)).toBe(false);
});
