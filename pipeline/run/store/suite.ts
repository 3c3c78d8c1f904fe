import { basename, join } from 'node:path';
import { parseKnowledgeBase } from '../../bank/knowledge.js';
import { filledSections, policySchema } from '../../bank/policy.js';
import { type BankSeed, parseBankSeed } from '../../bank/seed.js';
import { drawBook } from '../../book/draw.js';
import { renderBook } from '../../book/render.js';
import { bookSchema, productSchema } from '../../book/terms.js';
import type { RuleBook } from '../../family/figures.js';
import { builtInFilters, type Filters } from '../../filters/index.js';
import { proofsFilter } from '../../filters/proofs.js';
import { InputError } from '../../support/errors.js';
import { type Folder, within } from '../../support/files.js';
import { fingerprint } from '../../support/hash.js';
import { YamlFile } from '../../support/yaml-file.js';
import { DEFAULT_SUITE, type Remembered } from '../settings.js';

/** What a suite adds to the seed data, and the folder of its families. */
export interface Suite {
  seed: BankSeed;
  rules: RuleBook;
  families: Folder;
}

/** The seed data, with all that the settings' suite adds to it. */
export function seedOf(folder: Folder, settings: Remembered): Pick<Suite, 'seed'> & Partial<Suite> {
  const seed = parseBankSeed(folder);
  return settings.suite === DEFAULT_SUITE ? { seed } : openSuite(folder, seed, settings);
}

/** The built-in filters that these settings call for. */
export function filtersOf({ skip, suite }: Remembered): Filters {
  const { task, set } = builtInFilters(skip);
  return { task: suite === DEFAULT_SUITE ? task : [...task, proofsFilter], set };
}

function placed(tests: readonly object[], source: YamlFile, key: string) {
  return tests.map((test, at) => [test, { source, path: [key, at, 'holds'] }] as const);
}

/** A suite is a folder of the seed data, `suites/<name>`. */
function openSuite(seedFolder: Folder, base: BankSeed, { suite, dials, seed }: Remembered): Suite {
  const folder = within(seedFolder, `suites/${suite}`);
  const open = (name: string, from = folder) => {
    const text = from.files[name];
    if (text !== undefined) return new YamlFile(join(from.folder, name), text);
    throw new InputError(
      `--suite: ${join(from.folder, name)} is missing. The built-in suites are "default" and "hard". A run of an earlier release needs "taubank upgrade" or another --out, and your own seed data needs the folder that "taubank init" writes.`,
    );
  };
  const [bookFile, policyFile, terms] = [open('book.yaml'), open('policy.yaml'), within(folder, 'terms')];
  const productFiles = Object.keys(terms.files).map((name) => open(name, terms));
  const products = productFiles.map((file) => ({ ...file.read(productSchema), id: basename(file.file, '.yaml') }));
  const data = { ...bookFile.read(bookSchema), products };
  const places = new Map([
    ...placed(data.tests, bookFile, 'tests'),
    ...placed(data.circumstances, bookFile, 'circumstances'),
    ...products.flatMap(({ tests }, at) => placed(tests, productFiles[at] ?? bookFile, 'tests')),
  ]);
  const book = drawBook(data, dials, seed);
  const documents = { ...base.documents, ...renderBook(book, data, seed) };
  const { sections } = policyFile.read(policySchema.pick({ version: true, sections: true }));
  return {
    seed: {
      ...base,
      documents,
      knowledge: parseKnowledgeBase(documents),
      policy: {
        ...base.policy,
        sections: [...base.policy.sections, ...filledSections(sections, policyFile, base.rules)],
      },
      hash: fingerprint([base.hash, data, dials, sections]),
      draftingHash: fingerprint([base.draftingHash, data, dials]),
    },
    rules: { book, dials, placeOf: (test) => places.get(test) ?? { source: bookFile, path: [] } },
    families: within(folder, 'families'),
  };
}
