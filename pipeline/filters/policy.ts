import type { Policy, PolicyRule } from '../bank/policy.js';
import type { PlayedCall } from '../bank/session.js';
import { Evaluator } from '../family/evaluator.js';
import { customerScope } from '../family/scope.js';
import { memoized } from '../support/collections.js';
import type { Path } from '../support/problems.js';
import type { Finding } from '../task/finding.js';
import type { ToolCall } from '../task/task.js';
import type { Standards, TaskFilter } from './filter.js';
import { isWellFormed } from './reference.js';

const filter = 'policy';

/** An agent that follows the policy must be able to pass, so the reference chain has to follow it too. */
export const policyFilter: TaskFilter = {
  name: filter,
  judge(_task, { seed }, replay) {
    if (!replay) return { findings: [], measures: [] };
    const rulings = rulingsOn(replay.played, seed);
    const findings = rulings.flatMap((ruling): Finding[] => {
      const { rule, at, name } = ruling;
      const breach = breachOf(ruling);
      const message = `Call ${at + 1} (${name}) breaks the rule "${rule.id}": ${breach}`;
      return breach ? [{ filter, code: 'policy-breach', call: at, message }] : [];
    });
    return {
      findings,
      measures: [
        { filter, name: 'rules broken', value: findings.length, limit: 0, bound: 'at most', of: rulings.length },
      ],
    };
  },
};

/** What one rule says of one call of a chain. Calls are counted from 0. */
interface Ruling {
  rule: PolicyRule;
  at: number;
  name: string;
  applies: boolean;
  /** What must come first, each with the earlier calls that would do. */
  needs: { tool: string; where?: string; if_in_chain?: boolean; metBy: number[] }[];
}

const rulesOf = memoized(({ sections }: Policy) =>
  sections.flatMap(({ rules }, section) =>
    rules.map((rule, at) => ({ rule, path: ['sections', section, 'rules', at] })),
  ),
);

export function rulingsOn(played: readonly PlayedCall[], seed: Standards['seed']): Ruling[] {
  const rules = rulesOf(seed.policy);
  // Conditions may rely on the tool schemas, and the reference filter reports a call that breaks them.
  const calls = played.map((one, at) => ({ at, ...one })).filter(({ call }) => isWellFormed(call));
  return calls.flatMap(({ call: { name, arguments: args }, before, at }, position) => {
    const covering = rules.filter(
      ({ rule }) => rule.tool === name || (Array.isArray(rule.tool) && rule.tool.includes(name)),
    );
    if (covering.length === 0) return [];
    const priors = calls.slice(0, position);
    const scope = customerScope(before ?? {}, { rules: seed.rules, args, earlier: priors.map(({ call }) => call) });
    return covering.map(({ rule, path }) => {
      const holds = (condition: string | undefined, place: Path, names = scope) =>
        new Evaluator(seed.policy.source, names).holds(condition, [...path, ...place]);
      const applies = holds(rule.when, ['when']);
      const needs = (applies ? (rule.needs_before ?? []) : []).map((need, nth) => {
        const { tool, where } = need;
        const fits = (prior: ToolCall) =>
          prior.name === tool && holds(where, ['needs_before', nth, 'where'], { prior: prior.arguments, ...scope });
        return { ...need, metBy: priors.filter(({ call }) => fits(call)).map((prior) => prior.at) };
      });
      return { rule, at, name, applies, needs };
    });
  });
}

function breachOf({ rule, applies, needs }: Ruling): string | undefined {
  if (applies && !rule.needs_before) return rule.text;
  const lacking = needs.find(({ metBy, if_in_chain }) => metBy.length === 0 && !if_in_chain);
  return lacking && `it needs ${lacking.tool}${lacking.where ? ' on the same record' : ''} first.`;
}
