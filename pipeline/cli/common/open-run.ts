import { withRun } from '../../run/store/open.js';
import { limitHeapGrowth } from './engine.js';
import { note } from './output.js';

const LARGE_SCALE = 20;
const TIGHT = 25;

/** `withRun`, with its notices on stderr. */
export const openRun: typeof withRun = (options, work, how) =>
  withRun(
    options,
    (run) => {
      limitHeapGrowth(run.settings.scale > LARGE_SCALE ? TIGHT : undefined);
      return work(run);
    },
    { ...how, notify: note },
  );
