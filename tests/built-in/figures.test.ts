import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyInputs } from '../../pipeline/authoring/init.js';
import { withFigures } from '../../pipeline/bank/figures/slots.js';
import { readBank } from '../../pipeline/bank/files.js';
import { policyMarkdown } from '../../pipeline/bank/policy.js';
import { seedCustomers } from '../../pipeline/bank/population/index.js';
import { knowledgeIn, parseBankSeed, readBankSeedFolder } from '../../pipeline/bank/seed.js';
import { assertCoherent } from '../../pipeline/filters/seed/index.js';
import { InputError } from '../../pipeline/support/errors.js';
import { packagePath } from '../../pipeline/support/files.js';
import { tempFolder } from '../support/cli.js';
import { edit } from '../support/small-run.js';

const shipped = readBankSeedFolder(packagePath('bank-seed'));
const seed = parseBankSeed(shipped);
const released = JSON.parse(
  readFileSync(packagePath('tests/run/fixtures/release-0.1.0/run/inputs.json'), 'utf8'),
).bank_seed;

const edited = (path, change, { files } = shipped) => ({
  folder: 'seed',
  files: { ...files, [path]: change(files[path]) },
});
const replaced = (path, from, to, folder = shipped) =>
  edited(
    path,
    (text) => {
      expect(text).toContain(from);
      return text.replace(from, to);
    },
    folder,
  );
function refusalOf(folder, parsed = undefined) {
  try {
    assertCoherent(folder, parsed ?? parseBankSeed(folder));
    return '';
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
}
const withDocument = (text) => edited('kb/own.md', () => `# Notes\n\n## More\n${text}\n`);

const NAMES = Object.entries(seed.rules).flatMap(([group, figures]) =>
  Object.keys(figures).map((name) => [group, name]),
);
const another = (value) => (value >= 100 ? value * 1.3 : value + 12);
const slotsIn = (path) => [...shipped.files[path].matchAll(/\$\{.*?\}/g)];
const PROSE = Object.keys(shipped.files).filter((path) => /^kb\/.*\.md$|^policy\.yaml$/.test(path));

it('the shipped seed data is coherent, which a run takes on trust', () => {
  expect(refusalOf(shipped, seed)).toBe('');
});

describe('a figure of rates.yaml', () => {
  it('is stated by a slot, and nowhere written out', () => {
    const slots = PROSE.flatMap(slotsIn).join();
    expect(NAMES.filter(([group, name]) => !new RegExp(`rules\\.${group}\\.${name}\\b`).test(slots))).toEqual([]);
    const all = edited('rates.yaml', (text) =>
      text.replace(/^( +\w+: )([\d.]+)(?!.*cannot be changed)/gm, (_, key, value) => key + another(Number(value))),
    );
    expect(refusalOf(all)).toBe('');
  });

  it('reaches the documents and the policy, with all that follows from it', () => {
    const folder = replaced('rates.yaml', 'savings: 10000', 'savings: 40000');
    const { documents, policy, rules } = parseBankSeed(folder);
    expect(documents['minimum_balance.md']).toContain('savings account: ₹40,000\n');
    expect(documents['minimum_balance.md']).toContain('With ₹90,000 in a savings account, a deposit of up to ₹50,000');
    expect(documents['minimum_balance.md']).not.toContain('10,000');
    expect(policyMarkdown(policy)).toContain('less than ₹40,000');
    expect(rules.minimum_balance.look_up_below).toBe(40_000);
    expect(knowledgeIn(folder)).toEqual(parseBankSeed(folder).knowledge);
  });

  it('is spelt as a person would', () => {
    const slots = (value) =>
      `\${lakh(rules.a.b)}, \${inr(rules.a.b + 1)}, \${rules.a.b} working days`.replaceAll('a.b', value);
    const rules = { a: { one: 1, half: 250_000, large: 15_000_000 } };
    expect(withFigures(slots('a.half'), rules)).toBe('2.5 lakh, ₹2,50,001, 250000 working days');
    expect(withFigures(slots('a.large'), rules)).toMatch(/^1\.5 crore, /);
    expect(withFigures(slots('a.one'), rules)).toMatch(/, 1 working day$/);
  });

  it("bounds the customers' records", () => {
    const folder = replaced(
      'rates.yaml',
      'max_daily_atm: 100000',
      'max_daily_atm: 22000',
      replaced('rates.yaml', ' months: 24', ' months: 48'),
    );
    const customers = Object.values(seedCustomers(parseBankSeed(folder).population, 1, 0.1).customers);
    const limits = customers.flatMap(({ cards }) =>
      Object.values(cards).map(({ controls }) => controls.atm.domestic.daily_limit),
    );
    expect(Math.max(...limits)).toBe(22_000);
    const dormant = customers.flatMap(({ accounts }) =>
      Object.values(accounts).filter(({ status }) => status === 'DORMANT'),
    );
    expect(
      dormant
        .map(({ transactions }) => transactions[0].date)
        .sort()
        .at(-1) < '2022-07-16',
    ).toBe(true);
  });

  it('is true through --kb, which needs rates.yaml above the folder', () => {
    const [folder, db] = [tempFolder(), packagePath('tests/conformance/fixtures/db.json')];
    copyInputs(folder);
    edit(join(folder, 'bank-seed/rates.yaml'), (text) => text.replace('stop_fee: 100', 'stop_fee: 175'));
    const texts = readBank(db, join(folder, 'bank-seed/kb')).knowledge.map(({ text }) => text);
    expect(texts.join()).toContain('₹175 a leaf');
    expect(texts.join()).not.toContain('${');
    rmSync(join(folder, 'bank-seed/rates.yaml'));
    expect(() => readBank(db, join(folder, 'bank-seed/kb'))).toThrow(/rates\.yaml, which is missing/);
  });
});

describe('a figure that is written out', () => {
  const rules = Object.fromEntries(
    Object.entries(seed.rules).map(([group, figures]) => [
      group,
      Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, another(value)])),
    ]),
  );

  it.each(PROSE.filter((path) => path.startsWith('kb/') && slotsIn(path).length > 0))(
    'in place of a slot of %s is refused',
    (path) => {
      const text = shipped.files[path];
      const isInExample = ({ index }) => /\. With [^.]*(?:\.\w[^.]*)*$/.test(text.slice(0, index));
      const others = Object.fromEntries(Object.entries(shipped.files).filter(([name]) => !name.startsWith('kb/')));
      for (const slot of slotsIn(path).filter((one) => !isInExample(one) && !one[0].includes('+'))) {
        const wrong = text.slice(0, slot.index) + withFigures(slot[0], rules) + text.slice(slot.index + slot[0].length);
        const line = text.slice(0, slot.index).split('\n').length;
        expect(refusalOf({ folder: 'seed', files: { ...others, [path]: wrong } }, seed)).toMatch(
          new RegExp(`${path}:${line}: .*rates\\.yaml:\\d+:\\d+ has ${/rules\.(\w+\.\w+)/.exec(slot[0])[1]} as`),
        );
      }
    },
  );

  it.each([
    ['You must keep at least Rs 5,000 in a savings account.', 'minimum_balance.savings'],
    ['The minimum balance is ₹15,000.', 'minimum_balance.savings'],
    ['For a current account, the minimum average balance is **1 lakh**.', 'minimum_balance.current'],
    ['The minimum balance in a savings\naccount is INR 12000.', 'minimum_balance.savings'],
    ['Stopping a cheque costs 150 rupees.', 'cheques.stop_fee'],
    ['We charge ₹250 to replace a debit card.', 'cards.replacement_fee'],
    ['A failed UPI payment to a merchant is reversed within three days.', 'reversal_days.upi_merchant'],
    ['An account is marked dormant after one year without use.', 'dormancy.months'],
    ['DICGC insures up to ₹10 lakh per depositor.', 'deposit_insurance.cover'],
    ['TDS applies once interest is above ₹40,000.', 'tax.tds_threshold '],
    ['The debit card annual fee is ₹300.', 'pools/wording.yaml:4'],
    ['Breaking an FD early carries a penalty of 2%.', 'cannot be changed'],
    ['22 karat gold is valued at ₹7,200 a gram.', 'the gold price in its code'],
    ['A one-year fixed deposit earns 9% interest.', 'the rate card for deposits'],
    ['The interest rate on a home loan is 7.9%.', 'the rate card for loans'],
    ['A cheque book is delivered in 3 days.', 'cannot be changed'],
  ])('"%s" is refused', (sentence, named) => {
    expect(refusalOf(withDocument(sentence), seed)).toMatch(new RegExp(`own\\.md:[45]: this says .*${named}`));
  });

  it.each([
    'The minimum balance of a savings account is ₹10,000.',
    'A salary account has a minimum balance of ₹0.',
    'A small locker costs ₹2,000 a year, and needs a fixed deposit of ₹30,000.',
    'For example, a savings account with ₹4,000 is below the minimum balance.',
    'A demand draft costs ₹50 and is ready in 2 days.',
    'A new PIN for your card reaches you in 3 days.',
    'Savings accounts earn 3% interest.',
    'A one-year fixed deposit earns 6.8% interest.',
    'You can borrow 90% of a fixed deposit as an overdraft.',
    'The minimum amount due on a credit card is 5% of the bill, or ₹200.',
    'Today is a good day to check your nominee, since the law changed on 1 November 2025.',
    'The branch keeps cheque images for 10 years.',
  ])('"%s" is let be', (sentence) => {
    expect(refusalOf(withDocument(sentence), seed)).toBe('');
  });
});

describe('what the harness fixes', () => {
  it.each([
    ['policy.yaml', '16 July 2026', '1 August 2026', 'policy.yaml:7:'],
    ['policy.yaml', '(2026-07-16)', '(2027-07-16)', 'policy.yaml:7:'],
    ['policy.yaml', 'Thursday', 'Friday', 'policy.yaml:7:'],
    ['policy.yaml', '(60 or older)', '(58 or older)', 'the age for the senior rate'],
    ['agent_instruction.txt', '16 July 2026', 'March 3, 2027', 'agent_instruction.txt:1:'],
    ['rates.yaml', 'penalty_points: 1', 'penalty_points: 0.5', 'rates.yaml:12:'],
    ['rates.yaml', 'escalation_days: 5', 'escalation_days: 7', 'requests.escalation_days'],
    ['rates.yaml', '\ntax:', '\ngold:\n  price_per_gram: 7000\ntax:', 'the gold price'],
    ['kb/gold_loans.md', 'lends up to 75%', 'lends up to 80%', 'gold_loans.md:4:'],
    ['kb/loans_and_foreclosure.md', 'is 2% of', 'is 4% of', 'closing a loan'],
    ['kb/loans_and_foreclosure.md', '18% GST', '12% GST', 'GST'],
    ['kb/fixed_and_recurring_deposits.md', '0.5 percentage', '0.75 percentage', 'extra interest'],
    ['kb/dormant_accounts.md', 'answered in 5 days', 'answered in 2 days', 'a request is due'],
  ])('cannot be changed in %s: %s', (path, from, to, named) => {
    const refusal = refusalOf(replaced(path, from, to));
    expect(refusal).toContain(named);
    expect(refusal).toContain('cannot be changed');
  });
});

it.each([
  ['inr(rules.cheques.stop_fees)', 'Did you mean "cheques.stop_fee"?'],
  ['rules.cheques.stop_fee * 2', 'cannot be filled'],
  ['cheques.stop_fee', 'cannot be filled'],
  ['rules.cheques.stop_fee - 200', 'comes to -100'],
])('refuses the slot %s', (slot, remedy) => {
  const refusal = refusalOf(withDocument(`It is \${${slot}}.`));
  expect(refusal).toContain('own.md:4:');
  expect(refusal).toContain(remedy);
});

describe('seed data of release 0.1.0', () => {
  it('passes, also with a like figure of its own', () => {
    const own = '# Premium\n\n## Terms\nA premium savings account has a minimum balance of ₹1,00,000.\n';
    expect(refusalOf(edited('kb/premium.md', () => own, released))).toBe('');
  });

  it('is refused where no document has the figure that rates.yaml has', () => {
    const refusal = refusalOf(replaced('rates.yaml', 'savings: 10000', 'savings: 30000', released));
    expect(refusal).toMatch(/minimum_balance\.md:5: .*rates\.yaml:7:12/);
    expect(refusal).toContain('look_up_below: is 25000, but');
  });
});

it("says that a date in rates.yaml cannot change the bank's", () => {
  const dated = edited('rates.yaml', (text) => `${text}today: 2027-01-01\n`);
  expect(refusalOf(dated)).toMatch(/rates\.yaml:\d+.*today.*2026-07-16.*cannot be changed/);
});
