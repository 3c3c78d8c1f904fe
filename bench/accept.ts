// Accepts the first tasks of a run's queue, one by one. It is a program, so that its garbage delays no stopwatch.
import { queueOf } from '../pipeline/review/queue.js';
import { Workbench } from '../pipeline/review/workbench.js';
import { readRun } from '../pipeline/run/store/read.js';

const [out, reviewer = '', count] = process.argv.slice(2);
const bench = new Workbench(readRun({ out }, 'skimmed'), reviewer);
for (const { entry } of queueOf(bench, { list: 'accepted', sample: Infinity }, []).slice(0, Number(count)))
  bench.decide(entry.draft, true, { action: 'accept' });
