import { describe, expect, it } from 'vitest';
import { audit } from '../../pipeline/run/reports/audit.js';
import { auditFixture, bankFiles, fileWith, loadFixture } from './files.js';
import { twinsIn } from './twins.js';

const codesFor = ({ findings }, id) => findings.filter(({ task_id }) => task_id === id).map(({ code }) => code);

describe.each([
  ['meaning', 10],
  ['meaning/prose', 5],
  ['meaning/notes', 2],
])('an audit of the defects in %s', (folder, others) => {
  const report = audit(auditFixture(`${folder}/tasks.json`), bankFiles);
  const cases = Object.entries(loadFixture(`${folder}/expected.json`)).map(([id, label]) => ({ id, ...label }));
  const isFound = ({ id, code }) => codesFor(report, id).includes(code);

  it('finds every one that plain code can, and some of the others', () => {
    expect(cases.filter((one) => one.code && one.needs === 'code' && !isFound(one))).toEqual([]);
    expect(cases.filter((one) => one.code && one.needs === 'model' && isFound(one)).length).toBeGreaterThanOrEqual(
      others,
    );
  });

  it('flags no clean task', () => {
    expect(
      cases.filter(({ code }) => !code).flatMap(({ id }) => report.findings.filter(({ task_id }) => task_id === id)),
    ).toEqual([]);
  });
});

it.each(['first', 'second', 'third', 'further', 'fourth', 'fifth', 'oblique', 'styles', 'general'])(
  'tells the %s set of defects from their clean twins',
  (name) => {
    const cases = twinsIn(auditFixture(`meaning/${name}.yaml`), bankFiles.db);
    const { findings } = audit(fileWith(cases.map(({ task }) => task)), { ...bankFiles, skip: ['grading'] });
    const report = { findings: findings.filter(({ filter }) => filter !== 'openings') };
    const isWrong = ({ id, code, missed }) =>
      code ? !missed && !codesFor(report, id).includes(code) : codesFor(report, id).length > 0;
    expect(cases.filter(isWrong).map(({ id }) => id)).toEqual([]);
  },
);

it('quotes a script in the first person as it is written', () => {
  const cases = twinsIn(auditFixture('meaning/general.yaml'), bankFiles.db);
  const { task } = cases.find(({ task }) =>
    task.user_scenario.instructions.task_instructions.includes('I have it brought'),
  );
  const { findings } = audit(fileWith([task]), { ...bankFiles, skip: ['grading'] });
  expect(findings.map(({ excerpt }) => excerpt)).toEqual([
    "If it's more than ₹50,000, I have it brought down to ₹30,000.",
  ]);
});
