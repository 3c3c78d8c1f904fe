import type { Finding, Measure } from '../task/finding.js';
import { legible } from '../text/gloss.js';
import type { TaskFilter } from './filter.js';
import { ambiguousTargets } from './grounding/ambiguity.js';
import { decidingValues, ungrounded } from './grounding/arguments.js';
import { givenAway } from './grounding/facts/given-away.js';
import { unasked } from './grounding/facts/unasked.js';
import { unfindable } from './grounding/facts/unfindable.js';
import { leaks } from './grounding/leaks.js';
import { defectsOfMeaning } from './grounding/meaning.js';
import { mismatches } from './grounding/mismatches.js';
import { oddReplies } from './grounding/oddities.js';
import { personaClashes } from './grounding/persona.js';
import { readScript } from './grounding/reading.js';

const filter = 'grounding';

/** Holds the script against the chain and the records: an agent can only be right about what it can find out. */
export const groundingFilter: TaskFilter = {
  name: filter,
  judge(task, { seed }, replay) {
    const { script, patch, tell = [], derivation } = task;
    const findings: Finding[] = [];
    const measures: Measure[] = [];
    function report(name: string, faults: Omit<Finding, 'filter'>[], of?: number) {
      findings.push(...faults.map((fault) => ({ filter, ...fault, value: faults.length, limit: 0 })));
      measures.push({
        filter,
        name,
        value: faults.length,
        limit: 0,
        bound: 'at most',
        ...(of !== undefined && { of }),
      });
    }

    // Without a bank the task may be of another domain, where our codes are ordinary words.
    report('internal names in the script', leaks(script, replay ? 'tools and codes' : 'tools'));
    if (!replay?.customer) return { findings, measures };

    const { customer, played } = replay;
    const { personas, languages = [] } = seed ?? {};
    const reading = readScript(legible(script, languages));
    const values = decidingValues(played);
    // That a rule book's figures can be found out is for the proofs to show.
    const isDerived = (value: unknown) => derivation?.figures.some((figure) => figure.value === value);
    const given = values.filter(({ value }) => !isDerived(value));
    const sourceless = ungrounded(given, reading, played);
    const ambiguous = ambiguousTargets(reading, customer, played);
    report('deciding values without a source', sourceless, values.length);
    report('figures that contradict the task', mismatches(reading, customer, played), reading.mentions.length);
    report('records that the script does not single out', ambiguous);
    report(
      'steps that do not lead to the chain',
      defectsOfMeaning(task, reading, replay, seed, [...sourceless, ...ambiguous]),
    );
    if (personas && personas.version > 1)
      report('clashes with the persona', personaClashes(script, customer, played, { personas, languages }));
    if (patch) report('replies that no bank would give', oddReplies(customer, played));
    if (tell.length === 0) return { findings, measures };

    const looked = tell.filter(({ amount, number }) => !isDerived(amount ?? number));
    report('facts that nobody asks for', unasked(tell, reading, played, seed.policy), tell.length);
    report('facts that cannot be found out', unfindable(looked, reading, played, seed.policy), tell.length);
    report('facts that the script gives away', givenAway(tell, reading, script), tell.length);
    return { findings, measures };
  },
};
