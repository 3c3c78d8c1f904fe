import { bindFamily, stepsOf } from '../family/bind.js';
import { type Case, lastOf } from '../family/cases.js';
import type { Family } from '../family/load.js';
import type { Run } from '../run/run.js';
import { type Path, pathText } from '../support/problems.js';
import { Random } from '../support/random.js';
import { squeezed } from '../support/text.js';
import { sideOfCustomer } from '../task/identity.js';
import { SIDES, type Side } from '../task/task.js';

/** How many customers of each side are left after one line. */
export interface Stage extends Record<Side, number> {
  /** Such as `bind.card` or `require[0]`. */
  after: string;
  /** Null where the file has no such line. */
  line: number | null;
  expression: string;
}

/** Tries every customer once, so it also meets any expression that fails for only a few of them. */
export function funnelOf(run: Run, family: Family, one: Case): Stage[] {
  const random = new Random(run.settings.seed, family.id, 'funnel');
  let left = Object.keys(run.bank.db.customers).map((id) => {
    const result = bindFamily(family, id, run.world, random, one);
    return { side: sideOfCustomer(id), unfit: 'unfit' in result ? pathText(result.unfit) : undefined };
  });
  const stage = (after: string, line: number | null, expression = ''): Stage => {
    left = left.filter(({ unfit }) => unfit !== after);
    const [train = 0, test = 0] = SIDES.map((wanted) => left.filter(({ side }) => side === wanted).length);
    return { after, line, expression, train, test };
  };
  const { source } = family;
  return [
    stage('all', null, 'every customer'),
    ...(lastOf(one, 'kyc')?.value === 'any' ? [] : [stage('kyc', null, 'KYC is complete')]),
    ...linesOf(one).map(([path, expression]) =>
      stage(pathText(path), source.positionAt(source.offsetOf({ path, inKey: true })).line, squeezed(expression)),
    ),
  ];
}

/** Every line of `bind` and `require`, in the order of evaluation. */
function linesOf(one: Case): [Path, string][] {
  const parts = [
    ...one.parts.map(({ fields, path }) => ({ part: fields, base: path })),
    ...stepsOf(one).map(({ definition, path }) => ({ part: definition, base: path })),
  ];
  return parts.flatMap(({ part, base }) => [
    ...Object.entries(part.bind ?? {}).map(([name, written]): [Path, string] => [
      [...base, 'bind', name],
      typeof written === 'string' ? written : JSON.stringify(written),
    ]),
    ...(part.require ?? []).map((condition, at): [Path, string] => [[...base, 'require', at], condition]),
  ]);
}
