import { plural } from '../support/text.js';
import type { Finding, Measure } from '../task/finding.js';
import type { TaskFilter } from './filter.js';

const filter = 'chain';

export const chainFilter: TaskFilter = {
  name: filter,
  judge({ chain, category }, { limits }) {
    const value = chain?.length ?? 0;
    const findings: Finding[] = [];
    const measures: Measure[] = [{ filter, name: 'calls', value, limit: limits.chain_max, bound: 'at most' }];
    if (value > limits.chain_max) {
      const message = `The chain has ${plural(value, 'call')}; no task may have more than ${limits.chain_max}.`;
      findings.push({ filter, code: 'chain-long', message, value, limit: limits.chain_max });
    }
    // Without a category, a short task may well be a simple request.
    if (category === null || category === 'control') return { findings, measures };

    measures.push({ filter, name: 'calls', value, limit: limits.chain_min, bound: 'at least' });
    if (value < limits.chain_min) {
      const message = `The chain has ${plural(value, 'call')}; a task outside the control category needs at least ${limits.chain_min}.`;
      findings.push({ filter, code: 'chain-short', message, value, limit: limits.chain_min });
    }
    return { findings, measures };
  },
};
