import { withRun } from '../../run/store/open.js';
import { limitHeapGrowth } from '../../support/engine.js';
import { note } from './output.js';

const LARGE_SCALE = 20;
const TIGHT = 35;

/** `withRun`, with its notices on stderr. */
export const openRun: typeof withRun = (options, work, how) =>
  withRun(
    options,
    (run) => {
      const { scale } = run.settings;
      if (scale > 1) limitHeapGrowth(scale > LARGE_SCALE ? TIGHT : undefined);
      return work(run);
    },
    { ...how, notify: note },
  );
