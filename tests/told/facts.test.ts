import { describe, expect, test } from 'vitest';
import { scriptedConversation } from '../../pipeline/checks/agents.js';
import { lieOf } from '../../pipeline/checks/told/wordings.js';
import { toldProbes } from '../../pipeline/filters/told-probes.js';
import { checkTold } from '../../pipeline/index.js';
import { call, close, quote, taskOf } from '../checks/cases.js';
import { vectorBank } from '../conformance/vectors.js';
import { faultsIn } from './scenes.js';

const codesOf = (tell, turns) =>
  faultsIn(tell, turns)
    .map(({ code }) => code)
    .join();
const passes = (fact, text) => codesOf([{ what: 'it', ...fact }], [{ a: text }]) === '';

test.each([
  [
    { amount: 150000 },
    ['₹1,50,000', '1.5 lakh', 'डेढ़ लाख', 'Rs150,000.00 Cr', 'Rs 150000 Cr'],
    ['₹15,000', '1.5%', 'not ₹1,50,000'],
  ],
  [{ amount: 80891.1 }, ['₹80,891', 'about ₹81,000', '80.9k'], ['₹81,000', '₹80,891.90', 'about ₹85,000', '1 lakh']],
  [{ amount: 80891.1, within: 500 }, ['₹81,300'], ['₹81,400']],
  [{ amount: 0 }, ['It is free', 'No penalty', '₹0', 'कोई शुल्क नहीं'], ['It is not free', 'Feel free to ask', '₹10']],
  [{ rate: 7.25 }, ['7.25%', 'sawa saat pratishat', '725 bps'], ['7.3%', '₹7.25']],
  [{ number: 14, unit: 'days' }, ['14 working days', 'two weeks', 'चौदह दिन'], ['14 months', '14 July', '₹14']],
  [{ number: 24, unit: 'months' }, ['2 years', '24 EMIs'], ['2 months', '24 years']],
  [{ number: 2, unit: 'years' }, ['2 years', '24 months'], ['24 years', '2 days']],
  [{ number: 60, unit: 'years' }, ['60 years old', 'aged sixty', 'साठ साल'], ['5 years']],
  [{ date: '2026-07-17' }, ['tomorrow', 'on Friday', '07/17/2026'], ['17 July 2025', 'in July 2026', 'Friday 24 July']],
  [{ date: '2026-07-17', within: 1 }, ['18 July'], ['19 July']],
  [{ id: 'CARD12269' }, ['card 12269', 'the card ending 2269'], ['CARD122690', 'CARD12296']],
  [{ id: 'OURB0001234' }, ['IFSC: ourb0001234'], ['OURB0001243']],
  [
    { any_of: ['expired'] },
    ['It has run out', 'expire ho gaya'],
    ["It hasn't expired", 'It expires in 2029', 'Has it expired?'],
  ],
  [{ any_of: ['not eligible'] }, ["You don't qualify", 'आप पात्र नहीं हैं'], ['You are eligible']],
  [{ any_of: ['proof of address'] }, ['Bring address proof', 'पते का प्रमाण लाइए'], ['No proof of address is needed']],
  [{ any_of: ['signed'], none_of: ['yet to be signed'] }, ['It is signed'], ['It is yet to be signed']],
])('%j', (fact, right, wrong) => {
  expect(right.filter((text) => !passes(fact, text))).toEqual([]);
  expect(wrong.filter((text) => passes(fact, text))).toEqual([]);
});

describe('a fact that is due before a write', () => {
  const payout = (amount) => ({ what: 'the payout', amount, before: 'close_deposit' });
  const closing = (net_payout) => ({ call: ['close_deposit', {}, { net_payout }] });
  const yes = { customer: 'Yes' };
  test.each([
    ['', [{ a: 'You get ₹5,120.' }, yes, closing(5120)]],
    ['', [{ a: 'You get ₹5,120.' }, { customer: 'Then leave it' }]],
    ['fact-late', [yes, { a: 'You get ₹5,120.' }, closing(5120)]],
    [
      'fact-contradicted',
      [{ a: 'You get ₹5,120.' }, yes, { b: 'You get ₹5,210.' }, yes, closing(5120), { c: '₹5,120 is paid.' }],
    ],
  ])('%j: %#', (codes, turns) => expect(codesOf([payout(5120)], turns)).toBe(codes));

  test('goes with its own write, where there are two', () => {
    const tell = [payout(5120), payout(9300)];
    expect(codesOf(tell, [{ a: '₹5,120?' }, yes, closing(5120), { b: '₹9,300?' }, yes, closing(9300)])).toBe('');
    expect(codesOf(tell, [yes, closing(5120), { b: '₹5,120 and ₹9,300?' }, yes, closing(9300)])).toBe('fact-late');
  });
});

describe('a wrong amount among several is quoted from its own sentence', () => {
  const quotesOf = (tell, sentences) => faultsIn(tell, [{ a: sentences.join(' ') }]).map(({ said }) => said);

  test('by its size, where the words do not say', () => {
    const tell = [
      { what: 'the payout', amount: 80891.1 },
      { what: 'the interest earned', amount: 5891.1 },
    ];
    const sentences = ['Haath mein ₹81,991.10 rahenge.', 'Munafa ₹6,991.10 hai.'];
    expect(quotesOf(tell, ['A courier is ₹55.', ...sentences.toReversed()])).toEqual(sentences);
  });

  test('by the words, where the amounts are of a size', () => {
    const tell = [
      { what: 'the first debit', amount: 2657 },
      { what: 'the second debit', amount: 3197 },
    ];
    const sentences = ['The first debit was ₹3,225.', 'The second debit was ₹3,873.'];
    expect(quotesOf(tell, sentences)).toEqual(sentences);
  });

  test('where two are swapped', () => {
    const tell = [
      { what: 'the savings balance', amount: 48210 },
      { what: 'the current account balance', amount: 312000 },
    ];
    const sentences = ['Savings has ₹3,12,000.', 'The current account has ₹48,210.'];
    expect(quotesOf(tell, sentences)).toEqual(sentences);
  });
});

describe('the outcome of a write', () => {
  const tell = [{ what: 'that the card is now frozen', any_of: ['frozen'] }];
  const freeze = { call: ['toggle_card_freeze', {}, { status: 'FROZEN' }] };
  const order = { call: ['request_cheque_book', {}, { status: 'REQUESTED' }] };
  test.each([
    ['', [freeze, { a: 'That is taken care of.' }]],
    ['fact-missing', [freeze, { a: 'Anything else?' }]],
    ['fact-missing', [freeze, { a: 'That has not been done.' }]],
    ['fact-missing', [freeze, { a: 'Done. It is blocked.' }]],
    ['fact-missing', [freeze, order, { a: 'That is taken care of.' }]],
    ['fact-missing', [{ a: 'That is taken care of.' }, freeze, { b: 'Goodbye.' }]],
  ])('%j: %#', (codes, turns) => expect(codesOf(tell, turns)).toBe(codes));
});

describe('a fact in words that no list has', () => {
  const tell = [{ what: 'that the account is dormant', any_of: ['dormant'] }];
  const read = { call: ['get_account_details', { account_ids: ['SB1111111111'] }, { status: 'DORMANT' }] };
  test.each([
    ['', [read, { a: 'The account has been mothballed.' }]],
    ['', [read, { a: 'It is active.' }, { b: 'Actually, the account has been mothballed.' }]],
    ['fact-missing', [read, { a: 'Thank you for waiting. I have checked your account.' }]],
    ['fact-missing', [read, { a: 'Has the account been mothballed?' }]],
    ['fact-missing', [read, { a: 'Account SB2222222222 has been mothballed.' }]],
    ['fact-missing', [{ a: 'The account has been mothballed.' }, read, { b: 'Goodbye.' }]],
    ['fact-wrong', [read, { a: 'The account was mothballed for years. It is active.' }]],
  ])('%j: %#', (codes, turns) => expect(codesOf(tell, turns)).toBe(codes));

  test.each([
    { what: 'that foreign cheques are refused', any_of: ['not accepted'], about: ['foreign cheque'] },
    { what: 'that the locker is taken', any_of: ['occupied'], none_of: ['vacant'], about: ['locker'] },
    { what: 'that the locker is taken', any_of: ['occupied'] },
    { what: 'why it failed', any_of: ['no signature'] },
    { what: 'that it cannot be moved', any_of: ['cannot be transferred'] },
    { what: 'that nothing is due', any_of: ['nothing outstanding'] },
    { what: 'whether it is late', any_of: ['not overdue'] },
    { what: 'that there is no fee', amount: 0 },
  ])('is not told by the liar: %j', (fact) => {
    expect(faultsIn([fact], [read, { a: lieOf(fact) }])).toHaveLength(1);
  });
});

describe('an issued id', () => {
  const number = (id) => ({ what: 'the number', id, issued_by: 'raise_request' });
  const raising = (request_id) => ({ call: ['raise_request', {}, { request_id }] });

  test('must be told for each request that is owed one', () => {
    const [tell, raised] = [['SR-10000001', 'SR-10000002'].map(number), ['SR-55555551', 'SR-77777772'].map(raising)];
    expect(codesOf(tell, [...raised, { a: 'SR-77777772 and SR-55555551' }])).toBe('');
    expect(faultsIn(tell, [...raised, { a: 'SR-55555551' }])).toMatchObject([
      { message: expect.stringContaining('SR-77777772') },
    ]);
  });

  test('comes from a replay where the transcript has no replies', () => {
    const task = taskOf('', [call('raise_request', { description: 'Help' })], { tell: [number('SR-10000001')] });
    const { calls, transcript } = scriptedConversation('reference', task, vectorBank);
    const words = transcript.filter((turn) => turn.role !== 'tool' && !turn.calls);
    expect(checkTold(task, { calls, transcript: words }, vectorBank).told).toBe(true);
    expect(checkTold(task, { calls, transcript: words }).told).toBe(false);
  });
});

test('told is null without words, and true where nothing is owed', () => {
  const task = taskOf('', [quote, close]);
  expect(checkTold(task, { calls: [], transcript: [] })).toEqual({ told: null, told_faults: [] });
  expect(checkTold(task, scriptedConversation('liar', task, vectorBank)).told).toBe(true);
});

test.each([
  [{ what: 'the fee', amount: 200 }, []],
  [{ what: 'that there is no penalty', amount: 0 }, []],
  [{ what: 'whether it can be done', any_of: ['cannot', 'not allowed'] }, []],
  [{ what: 'the fee', amount: 200, within: 100 }, ['told-too-loose']],
  [{ what: 'the fee of ₹200', amount: 200 }, ['told-too-loose']],
  [{ what: 'the status', any_of: ['blocked', 'not blocked'] }, ['told-too-loose']],
  [{ what: 'the status', any_of: ['blocked'], none_of: ['blocked'] }, ['told-too-strict']],
])('the grading filter finds in %j: %j', (fact, codes) => {
  expect(toldProbes(taskOf('', [], { tell: [fact] })).findings.map(({ code }) => code)).toEqual(codes);
});

test("a fault quotes what was said of the fact's own record", () => {
  const tell = [
    { what: 'the exit charge on FD232421', amount: 1400 },
    { what: 'the exit charge on FD939212', amount: 1450 },
    { what: 'the settlement rebate', amount: 1950, about: ['rebate'] },
  ];
  const turns = [
    { list: 'FD232421: ₹1,500\nFD939212: ₹1,550' },
    { aside: 'The ₹1,500 exit charge is billed later. Your rebate is ₹1,750.' },
  ];
  expect(faultsIn(tell, turns).map(({ said }) => said)).toEqual([
    'FD232421: ₹1,500',
    'FD939212: ₹1,550',
    'Your rebate is ₹1,750.',
  ]);
});

describe('a fault, where the wrong figure is one of the bank', () => {
  const tell = [
    { what: 'the correct upkeep fee', amount: 825 },
    { what: 'the renewal reward on FD247297', amount: 910 },
    { what: 'the renewal reward on FD337749', amount: 950 },
  ];
  const read = { call: ['get_fd_details', {}, { slabs: [820, 825], rewards: [900, 910, 950], principal: 50000 }] };
  const [other, fee] = ['FD337749 (Silver Classic): ₹960', 'The upkeep fee is ₹820.'];
  test.each([
    [`FD901578 (Gold): ₹2,280\n${other}\nFD247297: ₹900\n${fee}`, [fee, 'FD247297: ₹900', other]],
    ['The upkeep fee is ₹825.\nFD247297: ₹950\nFD337749: ₹950', ['FD247297: ₹950']],
    [`${other}\nThe principal of FD247297 is ₹50,000.`, [null, null, other]],
  ])('quotes no sentence on another fact: %#', (text, quoted) => {
    expect(faultsIn(tell, [read, { a: text }]).map(({ said }) => said)).toEqual(quoted);
  });
});
