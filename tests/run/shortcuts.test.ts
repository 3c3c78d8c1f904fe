import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { templateDrafter } from '../../pipeline/draft/template.js';
import { Budget } from '../../pipeline/family/budget.js';
import { evaluate } from '../../pipeline/family/expression.js';
import { readFamily } from '../../pipeline/family/read.js';
import { emit, generate } from '../../pipeline/run/loop/generate.js';
import { readConfig } from '../../pipeline/run/settings.js';
import { NextRun } from '../../pipeline/run/store/next-run.js';
import { withRun } from '../../pipeline/run/store/open.js';
import { readRun } from '../../pipeline/run/store/read.js';
import { packagePath, readFolder, readText } from '../../pipeline/support/files.js';
import { preparsed } from '../../pipeline/support/preparsed.js';
import { YamlFile } from '../../pipeline/support/yaml-file.js';
import { tempFolder } from '../support/cli.js';
import { edit, smallProject } from '../support/small-run.js';

describe('a file that the build has parsed', () => {
  const text = readText(packagePath('families/control/freeze-card.yaml'));

  const textsIn = (folder, form) => {
    const texts = Object.entries(readFolder(packagePath(folder), /\.yaml$/))
      .filter(([path]) => `${folder}/${path}`.includes('families/') === (form === 'family'))
      .map(([, one]) => one);
    expect(new Set(texts.map((one) => typeof preparsed(one, form)))).toEqual(new Set(['string']));
    return texts;
  };

  it('reads as it does unparsed', () => {
    for (const file of textsIn('bank-seed', 'yaml').map((one) => new YamlFile('a.yaml', one)))
      expect(file.data()).toStrictEqual(file.document.toJS());
  });

  it.each(['families', 'bank-seed'])('is the family that it is unparsed, in %s', (folder) => {
    for (const one of textsIn(folder, 'family')) {
      const [built, read] = [one, `${one}# A copy.\n`].map((copy) => ({ ...readFamily('a.yaml', copy), source: 0 }));
      expect(built).toStrictEqual(read);
    }
  });

  it('still knows its lines', () => {
    const [built, read] = [text, `${text}\n`].map((one) => readFamily('a.yaml', one).source);
    const problem = { path: ['openings', 2], message: 'is odd.' };
    expect(preparsed(text, 'family')).toBeDefined();
    expect(built.complaint(problem)).toBe(read.complaint(problem));
  });

  it('is checked again once it is edited', () => {
    expect(readFamily('a.yaml', text.replace(/^id: /m, 'id: !')).mistakes[0].code).toBe('yaml');
  });
});

describe('an expression that is evaluated again', () => {
  const today = '2026-07-16';
  const evaluated = (expression, scope) => {
    const budget = new Budget(1000, 'too much');
    return { value: evaluate(expression, { today, ...scope }, budget), left: budget.left };
  };

  it('costs the same, though it is the same for every customer', () => {
    const first = evaluated('[1, 2].map(n, add_days(today, n))');
    expect(first.left).toBeLessThan(1000);
    expect(evaluated('[1, 2].map(n, add_days(today, n))')).toEqual({ ...first, value: ['2026-07-17', '2026-07-18'] });
  });

  it.each(['[n].map(n, n)', '[0.0].map(m, m + n)', '[0].map(n, n).map(m, n)', '[{"a": n}.a]'])(
    '%s follows its scope',
    (one) => {
      expect([1, 2].map((n) => evaluated(one, { n }).value)).toEqual([[1], [2]]);
    },
  );
});

describe('a copy of the built-in inputs', () => {
  function copied() {
    const folder = tempFolder();
    for (const name of ['families', 'bank-seed']) cpSync(packagePath(name), join(folder, name), { recursive: true });
    const [families, bank_seed, out] = ['families', 'bank-seed', 'out'].map((name) => join(folder, name));
    return { families, bank_seed, out, built_in_families: false };
  }

  it('is taken on trust only while the seed data is whole and unedited', () => {
    const options = copied();
    expect(new NextRun(options).hasShippedSeed).toBe(true);
    edit(join(options.bank_seed, 'agent_instruction.txt'), (text) => `${text}Be brief.\n`);
    expect(new NextRun(options).hasShippedSeed).toBe(false);
  });

  it('has an edited family checked', () => {
    const options = copied();
    edit(join(options.families, 'control/freeze-card.yaml'), (text) => text.replace('cards.filter', 'crads.filter'));
    expect(() => new NextRun(options)).toThrow(/freeze-card\.yaml:\d+:\d+.*crads/);
  });
});

describe('the last check of the set', () => {
  const OBJECTION = { filter: 'mine', code: 'mine-alike', message: 'Too alike.' };

  function withSetFilter(cwd, findings, work) {
    const judge = vi.fn(() => ({ findings, measures: [] }));
    const filters = { set: [{ name: 'mine', emptySet: () => ({ judge, add() {} }) }] };
    return withRun(readConfig(join(cwd, 'taubank.yaml')), (run) => work(run, judge), { filters });
  }

  it('trusts the verdicts of this command, and not those of an earlier one', async () => {
    const cwd = smallProject();
    await withSetFilter(cwd, [], async (run, judge) => {
      expect(await generate(run, templateDrafter(run.inputs.seed, 1))).toMatchObject({ breaches: [] });
      expect(judge).toHaveBeenCalledTimes(run.entries.length);
      expect(run.entries).toStrictEqual(readRun({ out: run.settings.out }).entries);
    });
    await withSetFilter(cwd, [OBJECTION], async (run) => {
      const breaches = run.accepted.map(({ draft }) => ({ task_id: draft.task_id, ...OBJECTION }));
      expect(await emit(run)).toMatchObject({ dataset: null, breaches });
    });
  });
});
