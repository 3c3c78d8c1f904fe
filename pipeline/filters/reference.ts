import { type PlayedCall, refusalIn } from '../bank/session.js';
import { TOOLS, toolNamed } from '../bank/tools/index.js';
import { stateDifference } from '../checks/state.js';
import { own } from '../support/json.js';
import { check, compiled, pathText } from '../support/problems.js';
import { didYouMean } from '../support/text.js';
import type { Finding } from '../task/finding.js';
import type { Action, Task } from '../task/task.js';
import type { FamilyRules, Replay, TaskFilter } from './filter.js';

const filter = 'reference';
const TOOL_NAMES = TOOLS.map(({ name }) => name);
/** The harness advertises the hand-off under this name, so other people's chains may use it. */
const ADVERTISED_HANDOFF = '_transfer_to_human_agents';

/** A chain compared with itself passes both checks even when the bank refuses every call, so this reads the replies. */
export const referenceFilter: TaskFilter = {
  name: filter,
  judge(task, { families }, replay) {
    const chain = task.chain ?? [];
    if (chain.length === 0) {
      const message = 'There is no reference chain, so an agent that does nothing passes.';
      return { findings: [{ filter, code: 'reference-empty', message }], measures: [] };
    }
    if (!replay) return { findings: [], measures: [] };

    const customerFindings = unknownCustomer(task, replay);
    const callFindings = replay.played.flatMap((played, at) => {
      const invalid = invalidParts(played.call);
      const faults = invalid.length > 0 || customerFindings.length > 0 ? invalid : replyFaults(played);
      return faults.map((fault) => ({ ...fault, filter, call: at, message: `Call ${at + 1} ${fault.message}` }));
    });
    const value = new Set(callFindings.map(({ call }) => call)).size;
    const family = families.get(task.family ?? '');
    return {
      findings: [
        ...customerFindings,
        ...callFindings,
        ...failedChecks(chain, replay),
        ...brokenRules(chain, family?.cases?.get(task.case ?? '') ?? family),
      ],
      measures: [
        { filter, name: 'calls invalid, refused or idle', value, limit: 0, bound: 'at most', of: chain.length },
      ],
    };
  },
};

type Objection = Pick<Finding, 'code' | 'message' | 'argument'>;

function unknownCustomer({ customer }: Task, { bank }: Replay): Finding[] {
  const id = customer ?? bank.db.active_customer;
  if (id === null ? Object.keys(bank.db.customers).length === 1 : own(bank.db.customers, id)) return [];
  const message = id === null ? 'The task names no customer.' : `The bank has no customer ${id}.`;
  return [{ filter, code: 'reference-invalid', message }];
}

function invalidParts({ name, arguments: args, compare_args }: Action): Objection[] {
  const code = 'reference-invalid';
  const tool = toolNamed(name);
  if (name === ADVERTISED_HANDOFF) return [];
  if (!tool) return [{ code, message: `names "${name}", which is not a tool.${didYouMean(name, TOOL_NAMES)}` }];
  const known = Object.keys(tool.args.shape);
  const badValues = (check(compiled(tool.args), args).problems ?? []).map(({ path, message }) => ({
    code,
    argument: String(path[0]),
    message: `(${name}), argument ${pathText(path)}: ${message}`,
  }));
  const badKeys = (compare_args ?? [])
    .filter((key) => !known.includes(key))
    .map((key) => ({
      code,
      argument: key,
      message: `(${name}) compares "${key}", which the tool does not take.${didYouMean(key, known)}`,
    }));
  return [...badValues, ...badKeys];
}

function replyFaults({ call, reply, before, after }: PlayedCall<Action>): Objection[] {
  const refusal = refusalIn(reply);
  if (refusal !== undefined) {
    return call.expect_error ? [] : [{ code: 'reference-refused', message: `(${call.name}) is refused: ${refusal}` }];
  }
  if (toolNamed(call.name)?.kind !== 'write' || stateDifference(before, after)) return [];
  return [{ code: 'reference-no-effect', message: `(${call.name}) leaves the records as they were.` }];
}

function failedChecks(chain: readonly Action[], { grade }: Replay): Finding[] {
  const { difference, action } = grade(chain);
  const findings: Finding[] = [];
  if (difference) {
    const message = `Two replays of the chain end differently, at ${pathText(difference.path)}.`;
    findings.push({ filter, code: 'reference-state', message });
  }
  if (!action) findings.push({ filter, code: 'reference-actions', message: 'The chain fails its own action check.' });
  return findings;
}

function brokenRules(
  chain: readonly Action[],
  family: Pick<FamilyRules, 'mustCall' | 'neverCall'> | undefined,
): Finding[] {
  const code = 'reference-actions';
  const lacking = (family?.mustCall ?? [])
    .filter((name) => !chain.some((action) => action.name === name))
    .map((name) => ({ filter, code, message: `The family must call ${name}, and the chain does not.` }));
  const forbidden = chain.flatMap(({ name }, call) =>
    family?.neverCall.includes(name) ? [{ filter, code, call, message: `The family must never call ${name}.` }] : [],
  );
  return [...lacking, ...forbidden];
}

export function isWellFormed({ name, arguments: args }: Action): boolean {
  const tool = toolNamed(name);
  return tool !== undefined && compiled(tool.args).safeParse(args).success;
}
