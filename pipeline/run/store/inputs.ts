import type { Bank } from '../../bank/customer-store.js';
import { seedCustomers } from '../../bank/population/index.js';
import type { Database, SeededCustomer } from '../../bank/records.js';
import type { BankSeed } from '../../bank/seed.js';
import type { World } from '../../family/bind.js';
import { FamilyBudgets } from '../../family/budget.js';
import { lastOf } from '../../family/cases.js';
import type { RuleBook } from '../../family/figures.js';
import { type Family, parseFamilies, quotaOf } from '../../family/load.js';
import type { CaseRules, FamilyRules, Standards } from '../../filters/filter.js';
import { groupBy, memoized } from '../../support/collections.js';
import { InputError } from '../../support/errors.js';
import type { Folder } from '../../support/files.js';
import { didYouMean } from '../../support/text.js';
import type { Task } from '../../task/task.js';
import { type CasePlaces, placesIn, totalOf } from '../loop/places.js';
import { DEFAULT_SUITE, type Remembered } from '../settings.js';
import type { EarlierRelease } from './against.js';
import type { Sources } from './sources.js';
import { seedOf } from './suite.js';

export interface Inputs {
  seed: BankSeed;
  /** In order of id, whatever `only` says. */
  families: readonly Family[];
  /** The built-in prompts as the run keeps them, by name. */
  prompts?: Folder['files'];
  rules?: RuleBook;
  against?: readonly EarlierRelease[];
}

export function parseSources({ bank_seed, families, prompts, against }: Sources, settings: Remembered): Inputs {
  const { families: own, ...seed } = seedOf(bank_seed, settings);
  const all = parseFamilies([...(own ? [own] : []), ...families]);
  return {
    ...seed,
    families: all.filter(({ suite = DEFAULT_SUITE }) => suite === settings.suite),
    prompts: prompts?.files,
    against,
  };
}

/** The families that a flag such as `--only` names. Null names them all. */
export function familiesNamed(ids: readonly string[] | null, families: readonly Family[], flag: string): Family[] {
  const named = idsNamed(
    ids,
    families.map(({ id }) => id),
    flag,
  );
  return families.filter(({ id }) => named.has(id));
}

export function idsNamed(ids: readonly string[] | null, known: readonly string[], flag: string): Set<string> {
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown === undefined) return new Set(known.filter((id) => ids?.includes(id) ?? true));
  throw new InputError(
    `${flag}: there is no family "${unknown}".${didYouMean(unknown, known) || ' "taubank family list" shows them all.'}`,
  );
}

export function databaseOf({ seed }: Pick<Inputs, 'seed'>, settings: Remembered): Database<SeededCustomer> {
  return seedCustomers(seed.population, settings.seed, settings.scale);
}

export function worldOf({ seed, rules }: Inputs, bank: Bank): World {
  const budgets = new FamilyBudgets(Object.keys(bank.db.customers).length);
  const plans = [...groupBy(rules?.book.plans ?? [], ({ product }) => product.id)];
  const ofBook = rules && {
    plans: Object.fromEntries(plans.map(([product, own]) => [product, own.map(({ name }) => name)])),
    dials: rules.dials,
  };
  return { bank, shared: { rules: seed.rules, pools: seed.population.pools, ...ofBook }, rules, budgets };
}

const earlierTasks = memoized(({ against = [] }: Inputs) => {
  const all = against.flatMap(({ tasks }) => tasks);
  return { all, byFamily: groupBy(all, ({ family }) => family) };
});

/** A family's tasks in the releases that `against` named. */
export function earlierTasksOf(inputs: Inputs, { id }: Family): readonly Task[] {
  return earlierTasks(inputs).byFamily.get(id) ?? [];
}

export function standardsOf(inputs: Inputs, bank: Bank, settings: Remembered): Standards {
  const families = familyRulesOf(inputs, settings);
  return { limits: settings.limits, bank, seed: inputs.seed, families, earlier: earlierTasks(inputs).all };
}

export function familyRulesOf(inputs: Inputs, settings: Remembered): Standards['families'] {
  const rulesOf = (family: Family): FamilyRules => {
    const cases = placesIn(family, settings, earlierTasksOf(inputs, family));
    return {
      quota: quotaOf(family, settings.scale),
      places: totalOf(cases),
      mustCall: family.must_call ?? [],
      neverCall: family.never_call ?? [],
      ...(family.cases && { cases: new Map(cases.map(caseRulesOf)) }),
    };
  };
  return new Map(inputs.families.map((family) => [family.id, rulesOf(family)]));
}

function caseRulesOf({ case: one, places }: CasePlaces): [string, CaseRules] {
  const [mustCall = [], neverCall = []] = [lastOf(one, 'must_call')?.value, lastOf(one, 'never_call')?.value];
  return [one.id ?? '', { places, mustCall, neverCall }];
}
