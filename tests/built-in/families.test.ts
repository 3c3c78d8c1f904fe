import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dealOpenings } from '../../pipeline/draft/openings.js';
import { assertSound } from '../../pipeline/family/check/inspect.js';
import { templateOf } from '../../pipeline/family/evaluator.js';
import { familyJsonSchema } from '../../pipeline/family/json-schema.js';
import { readFamilyFolder } from '../../pipeline/family/load.js';
import { headOf } from '../../pipeline/filters/text/openings.js';
import { settingsOf } from '../../pipeline/run/settings.js';
import { parseSources } from '../../pipeline/run/store/inputs.js';
import { readSources } from '../../pipeline/run/store/sources.js';
import { tally } from '../../pipeline/support/collections.js';
import { packagePath } from '../../pipeline/support/files.js';
import { languageOf } from '../../pipeline/task/language.js';
import { CATEGORIES } from '../../pipeline/task/task.js';
import { project } from '../family/setup.js';
import { readLines, taubank } from '../support/cli.js';

const { families, seed } = parseSources(readSources(settingsOf()), settingsOf());

test('there are 50 built-in families', () => {
  const categories = Object.fromEntries(tally(families.map(({ category }) => category)));
  expect(categories).toEqual({ sequence: 20, edge: 14, rare: 8, control: 8 });
});

test.each(families)('$id has twelve ways of starting, in three languages, terse and rambling', (family) => {
  const { train, test } = dealOpenings(family);
  const openings = family.openings.map(templateOf);
  const lengths = openings.map((opening) => opening.split(' ').length);

  expect(train.length + test.length).toBeGreaterThanOrEqual(12);
  expect(new Set(openings.map(languageOf))).toEqual(new Set(['english', 'hinglish', 'hindi']));
  expect(Math.min(...lengths)).toBeLessThanOrEqual(8);
  expect(Math.max(...lengths)).toBeGreaterThanOrEqual(25);
});

test("no persona's greeting makes an opening count as another way of starting", () => {
  const greetings = Object.values(seed.personas.languages).flatMap((language) => language.greetings);
  const openings = families[0].openings.map(templateOf);
  for (const greeting of greetings) {
    expect(openings.map((opening) => headOf(`${greeting} ${opening}`))).toEqual(
      openings.map((opening) => headOf(opening)),
    );
  }
});

test('"family list" finds every tool covered', async () => {
  const { stdout } = await taubank(['family', 'list', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ tasks: 1000, uncovered_tools: [] });
});

test.each(['families', 'examples/families', 'examples/starters'])('the schema accepts every file in %s', (folder) => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(familyJsonSchema()));
  const files = Object.entries(readFamilyFolder(packagePath(folder)).files);
  expect(files.length).toBeGreaterThan(1);
  expect(files.filter(([, text]) => !isValid(parse(text))).map(([path]) => path)).toEqual([]);
});

test('"family new" writes a starter of each category, and side by side they pass and reach their quotas', async () => {
  const { cwd, run } = project();
  const names = [...CATEGORIES, 'control'].map((category, at) => [`mine-${at}`, category]);
  for (const [name, category] of names) expect((await run(`family new ${name} --category ${category}`)).code).toBe(0);
  expect(await run('family check')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No mistakes in 5 families.'),
  });

  expect((await run(`generate --families families --only ${names.map(([name]) => name)}`)).code).toBe(0);
  const rows = readLines(cwd, 'out/dataset/splits/base.jsonl');
  const made = names.map(
    ([name, category]) => rows.filter((row) => row.family === name && row.category === category).length,
  );
  expect(made).toEqual([16, 16, 16, 12, 12]);
});

test('every built-in family is sound, which a run takes on trust', () => {
  expect(() => assertSound(families, seed)).not.toThrow();
});
