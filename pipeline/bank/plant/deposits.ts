import { z } from 'zod';
import type { JsonObject } from '../../support/json.js';
import { compiled } from '../../support/problems.js';
import { bookedFdAmount, maturityDate, recurringBalance, toPaise } from '../interest.js';
import { depositSchema } from '../records.js';

const LONGEST_MONTHS = 1200;
const termsSchema = depositSchema
  .pick({ rate: true, start_date: true, principal: true, payout_type: true })
  .extend({ tenure_months: z.int().min(1).max(LONGEST_MONTHS) })
  .extend(depositSchema.pick({ monthly_installment: true, installments_paid: true }).shape);

/** Fills in a booking's defaults, and what follows from a term that the plant gave. Whatever is `written` stands. */
export function completedDeposit(deposit: JsonObject, written: JsonObject): JsonObject {
  const defaults = { status: 'ACTIVE', maturity_instruction: 'no_renewal', nominee: null };
  const whole = { ...defaults, ...(deposit.kind === 'FD' && { payout_type: 'cumulative' }), ...deposit };
  const terms = compiled(termsSchema).safeParse(whole).data;
  if (!terms || !Object.keys(written).some((key) => key in termsSchema.shape)) return whole;
  const follows = Object.entries(followingFrom(terms)).filter(([key]) => !(key in written));
  return { ...whole, ...Object.fromEntries(follows) };
}

function followingFrom(terms: z.infer<typeof termsSchema>): JsonObject {
  const { rate, tenure_months: months, principal, monthly_installment: instalment, installments_paid: paid } = terms;
  return {
    maturity_date: maturityDate(terms.start_date, months),
    ...(principal && {
      maturity_amount: terms.payout_type === 'cumulative' ? bookedFdAmount(principal, rate, months) : principal,
    }),
    ...(instalment && { maturity_amount: toPaise(recurringBalance(instalment, rate, months)) }),
    ...(instalment && paid && { total_deposited: instalment * paid }),
  };
}
