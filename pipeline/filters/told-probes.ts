import { checkTold, tells } from '../checks/told/index.js';
import { lieOf, respelt } from '../checks/told/wordings.js';
import { entryOf, memoized } from '../support/collections.js';
import { recent, remembered } from '../support/remembered.js';
import { type Fact, factText } from '../task/fact.js';
import type { Finding, Judgement, Measure } from '../task/finding.js';
import { languageOf } from '../task/language.js';
import type { Task } from '../task/task.js';

const filter = 'grading';

/** Many tasks owe the same fact. As one object, it is studied once. */
const sharedFact = remembered((json): Fact => JSON.parse(json));
const trueAnswerTo = memoized(respelt);
const verdictsOn = memoized((_: Fact) => new Map<string, boolean>());

const LISTS_KEPT = 200;
const probed = recent<Judgement>(LISTS_KEPT);

/** The `grading` filter's test of the told check: a respelt true answer must pass, and a changed one fail. */
export function toldProbes(task: Task): Judgement {
  // The check reads no more of a task than this, and a quarter of the tasks share it with an earlier one.
  return probed(JSON.stringify([task.tell, languageOf(task.script.opening ?? '') !== undefined]), () => probe(task));
}

function probe(task: Task): Judgement {
  const facts = (task.tell ?? []).map((fact) => sharedFact(JSON.stringify(fact)));
  if (facts.length === 0) return { findings: [], measures: [] };
  const answer = { role: 'agent', text: facts.map(trueAnswerTo).join('\n') } as const;
  const failed = checkTold({ ...task, tell: facts }, { calls: [], transcript: [answer] }).told_faults;
  const lies = facts.map((fact) => ({ fact, lie: lieOf(fact, facts) }));
  const passed = lies.filter(({ fact, lie }) => entryOf(verdictsOn(fact), lie, () => tells(lie, fact)));

  const finding = (code: string, message: string, value: number): Finding => ({
    filter,
    code,
    message,
    value,
    limit: 0,
  });
  const findings = [
    ...failed.map(({ message }) =>
      finding(
        'told-too-strict',
        `A true answer fails: reword the fact, or its about or none_of. ${message}`,
        failed.length,
      ),
    ),
    ...passed.map(({ fact, lie }) => {
      const remedy = 'keep the value out of its what, or narrow its within or any_of';
      return finding(
        'told-too-loose',
        `An agent that says "${lie}" still tells ${factText(fact)}: ${remedy}.`,
        passed.length,
      );
    }),
  ];
  const measures = [
    measure('true_answers', 'true answers failed', failed.length, facts.length),
    measure('false_answers', 'false answers passed', passed.length, lies.length),
  ];
  return { findings, measures };
}

function measure(key: string, name: string, value: number, of: number): Measure {
  return { filter, key, name, value, limit: 0, bound: 'at most', of };
}
