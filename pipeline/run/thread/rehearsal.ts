import { seedCustomers } from '../../bank/population/index.js';
import type { SeededCustomer } from '../../bank/records.js';
import type { BankSeed } from '../../bank/seed.js';
import type { Task } from '../../task/task.js';

/**
 * A task for the thread to judge while the bank is still being made, so that the filters' patterns are compiled by the
 * time that the first real one comes. Nobody reads its verdict.
 */
export function rehearsalOn({ population, personas }: BankSeed): { task: Task; customer: SeededCustomer } {
  const { customers } = seedCustomers({ ...population, fewest_customers: 1 }, 1, 0);
  const customer = Object.values(customers)[0] as SeededCustomer;
  const [account_id] = customer.login_context.linked_accounts;
  const task: Task = {
    id: 'rehearsal',
    family: null,
    category: null,
    side: null,
    customer: customer.login_context.customer_id,
    purpose: '',
    script: {
      persona: 'You are a teacher.',
      reason: 'You have had ₹50,000 to spare since 3 July.',
      opening: 'Hello. Can I open a fixed deposit today?',
      facts: [`Your savings account is ${account_id}.`],
      unknown: [],
      steps: [
        'Ask what the rate is, and your balance on 1 July 2026. If it is enough, have a deposit booked.',
        'Ask to put in ₹50,000 for 12 months. If you are told that it is too much, do not. Confirm when asked.',
        personas.ending,
      ],
    },
    chain: [
      { name: 'search_knowledge_base', arguments: { query: 'minimum balance' } },
      { name: 'get_account_balance', arguments: { account_ids: [account_id] } },
      { name: 'create_fd', arguments: { principal_amount: 50_000, tenure_months: 12, source_account: account_id } },
    ],
    tell: [
      { what: 'the maturity amount', amount: 53_500 },
      { what: 'the rate', rate: 7 },
      { what: 'the maturity date', date: '2027-07-16' },
      { what: 'that the deposit is booked', any_of: ['booked'] },
    ],
  };
  return { task, customer };
}
