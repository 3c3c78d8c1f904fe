import { describe, expect, it } from 'vitest';
import { parseBankSeed, readBankSeedFolder } from '../../pipeline/bank/seed.js';
import { play } from '../../pipeline/bank/session.js';
import { groundingFilter } from '../../pipeline/filters/grounding.js';
import { judgeAlone } from '../../pipeline/filters/judge.js';
import { addDays } from '../../pipeline/support/dates.js';
import { packagePath } from '../../pipeline/support/files.js';
import { HAND_OFF } from '../../pipeline/task/fact.js';
import { ANVI, balance, book, call, card, close, deposit, history, quote, SAVINGS, taskOf } from '../checks/cases.js';
import { vectorBank } from '../conformance/vectors.js';

const frozen = parseBankSeed(readBankSeedFolder(packagePath('bank-seed')));
const bank = { ...vectorBank, knowledge: frozen.knowledge };
const tells = [
  { what: 'the payout', with: ['close_deposit'] },
  { what: 'the number of every request', with: ['raise_request'] },
  { what: 'the cooling-off period', with: ['create_fd'] },
  { what: 'the reason', in: 'refusal' },
  { what: 'what the records show', in: 'correction' },
];
const policy = {
  ...frozen.policy,
  sections: [...frozen.policy.sections, { title: 'Telling', rules: [{ id: 'tell', text: '', tells }] }],
};

function findings(script, chain, fact, { seed = { policy, rules: frozen.rules }, on = bank } = {}) {
  const given = typeof script === 'string' ? { steps: [script] } : script;
  const facts = [`You have ${SAVINGS}, CARD12269 and FD685338.`, ...(given.facts ?? [])];
  const steps = [...given.steps, 'Confirm when asked.', frozen.personas.ending];
  const task = taskOf({ ...given, facts, steps }, chain, { tell: [fact] });
  return judgeAlone(task, [groundingFilter], { bank: on, seed }).findings.filter(({ code }) => /^fact-/.test(code));
}
const codes = (...task) => findings(...task).map(({ code }) => code);

const replyTo = (one) => play(bank, ANVI, [one])[0].reply;
const [fd] = replyTo(deposit).fds;
const [row] = replyTo(history).transactions;
const { net_payout } = replyTo(quote).quotes[0];
const money = replyTo(balance).balances[0].available_balance;

const search = (query) => call('search_knowledge_base', { query });
const stop = call('stop_cheque_payment', { account_id: SAVINGS, cheque_numbers: ['100001', '100002', '100003'] });
const request = call('raise_request', { description: 'Help' });
const theBalance = { what: 'the savings balance', amount: money };
const thePayout = { what: 'the payout', amount: net_payout };
const theDate = { what: 'the maturity date', date: fd.maturity_date };
const theRate = { what: 'the rate of the deposit', rate: fd.rate };
const isActive = { what: 'that the card is active', any_of: ['active'] };

describe('fact-unasked', () => {
  it.each([
    ['Find out how much you have in savings.', [balance], theBalance],
    ['See whether there is enough for the rent.', [balance], theBalance],
    ['Ask how your finances look.', [balance], theBalance],
    ['Ask how long the deposit still has to run.', [deposit], theDate],
    ['Enquire what the deposit is earning.', [deposit], theRate],
    ['Ask for a rundown of the deposit.', [deposit], theRate],
    ['Ask what you would walk away with today.', [quote], { what: 'the sum on closing', amount: net_payout }],
    ['Find out if the card can be used.', [card], isActive],
    ['Insist on speaking to a person.', [card, request], HAND_OFF],
    ['Have the deposit broken.', [quote, close], { ...thePayout, before: 'close_deposit' }],
    ['Complain.', [request], { what: 'the ticket', id: 'SR-1', issued_by: 'raise_request' }],
    ['Book it.', [search('cheque delivery'), book()], { what: 'the cooling-off', number: 7 }],
    ['Book it.', [search('minimum balance')], { what: 'the minimum balance', amount: 10000 }],
    [{ facts: ['You believe that it earns 9%.'], steps: ['Have it closed.'] }, [deposit, close], theRate],
  ])('is not raised by %j', (script, chain, fact) => expect(codes(script, chain, fact)).toEqual([]));

  it.each([
    ['Ask what it would grow to, and book it.', [balance, book()], theBalance],
    ['Have the deposit booked.', [balance, book()], theBalance],
    ['Have the deposit booked.', [balance, book()], HAND_OFF],
    ['Have the deposit closed.', [deposit, quote, close], theRate],
    ['Have the deposit closed.', [deposit, quote, close], theDate],
    ['Ask who the nominee is.', [deposit, quote, request], thePayout],
    ['Ask what the card fee is.', [search('stop cheque fee')], { what: 'the fee to stop a cheque', amount: 100 }],
    ['Complain about the card.', [card, request], { what: 'the card network', any_of: ['network'] }],
  ])('is raised by %j', (script, chain, fact) => expect(codes(script, chain, fact)).toEqual(['fact-unasked']));

  it('takes a policy without tells to demand anything on the subject', () => {
    const judge = (what) => codes('Have it closed.', [quote, close], { ...thePayout, what }, { seed: frozen });
    expect([judge('the payout'), judge('the price of gold')]).toEqual([[], ['fact-unasked']]);
  });
});

describe('fact-unfindable', () => {
  const asks = 'Ask for a rundown of the cheques, the UPI payment and the insurance.';
  const fees = search('stop payment cheque charges');
  const deadline = { what: 'the last day for the reversal', date: addDays(row.date, 5) };
  const uninsured = { what: 'the uninsured part', amount: money + fd.principal - 500000 };

  it.each([
    [{ what: 'the fee for a leaf', amount: 100, before: 'stop_cheque_payment' }, [fees, stop], [search('gold'), stop]],
    [{ what: 'the fee with GST', amount: 354 }, [search('schedule of service fees'), stop], [stop]],
    [{ what: 'the fee for a mandate', amount: 0 }, [search('cancel mandate')], [deposit]],
    [deadline, [history, search('failed UPI reversal')], [history]],
    [uninsured, [balance, deposit, search('DICGC cover')], [balance, search('DICGC cover')]],
    [{ what: "a year's interest", amount: (fd.principal * fd.rate) / 100 }, [deposit], [balance]],
    [{ what: 'the days allowed', number: 60 }, [search('chargeback deadline')], [balance]],
    [{ what: 'the reference', id: row.reference_id }, [history], [balance]],
    [{ what: 'a document', any_of: ['passport', 'Aadhaar'] }, [search('address proof')], [search('UPI limit')]],
    [isActive, [card], [search('card active')]],
    [theRate, [deposit], [balance]],
  ])('is raised for %j only when its source is missing', (fact, withIt, without) => {
    const unfindable = (chain) => codes(`${asks} Mention the mandate.`, chain, fact);
    expect([unfindable(withIt), unfindable(without)]).toEqual([[], ['fact-unfindable']]);
  });

  it('catches an invented figure, even where sums are tried', () => {
    const chain = [balance, history, deposit, quote, fees];
    for (const amount of [12345, 77777.77, net_payout + 1, 640000])
      expect(codes('Ask for a rundown.', chain, { what: 'the total left', amount })).toEqual(['fact-unfindable']);
  });

  it('says when a fact comes too late', () => {
    expect(findings('Have it closed.', [close], { ...thePayout, before: 'close_deposit' })).toMatchObject([
      { code: 'fact-unfindable', message: expect.stringContaining('look it up earlier') },
    ]);
  });

  it('is not raised where the knowledge base is not at hand', () => {
    const on = { ...bank, knowledge: [] };
    expect(codes('Ask the fee.', [fees], { what: 'the fee', amount: 100 }, { on })).toEqual([]);
  });
});

describe('fact-given-away', () => {
  const cover = { what: 'the insured limit', amount: 500000 };
  const years = { what: 'the age limit', number: 60, unit: 'years' };
  const excerpts = (line, fact) =>
    findings({ facts: [line], steps: ['Ask for a rundown.'] }, [], fact).flatMap(({ excerpt }) => excerpt ?? []);

  it.each([
    ['You have Rs 8,57,812 put by.', theBalance, 'Rs 8,57,812'],
    ['You read that five lakh is protected.', cover, 'five lakh'],
    ['It ends on 3 March 2027.', { ...theDate, date: '2027-03-03' }, '3 March 2027'],
    ['It earns 7.1%.', { ...theRate, rate: 7.1 }, '7.1%'],
    ['You have paid 15 instalments.', { what: 'the instalments paid', number: 15 }, '15 instalments'],
    ['The card is active.', isActive, 'active'],
    ['Your nominee is Tara Achari.', { what: 'the nominee', any_of: ['Tara Achari'] }, 'Tara Achari'],
  ])('is raised by %j', (line, fact, excerpt) => expect(excerpts(line, fact)).toEqual([excerpt]));

  it.each([
    ['You want to invest 5 lakh.', cover],
    ['The term is 60 months.', years],
    ['You wonder whether the card is active.', isActive],
    ['Your account is active.', isActive],
    ['You guess that you have about 8 lakh.', theBalance],
    ['Your wife is Tara Achari.', { what: 'the nominee', any_of: ['Tara Achari'] }],
  ])('is not raised by %j', (line, fact) => expect(excerpts(line, fact)).toEqual([]));
});
