import { z } from 'zod';
import { joined } from '../support/collections.js';

export const PAYOUT_TYPES = ['cumulative', 'monthly', 'quarterly'] as const;
export const MATURITY_INSTRUCTIONS = ['no_renewal', 'renew_principal', 'renew_principal_interest'] as const;
export const CHANNELS = ['upi', 'neft', 'imps', 'rtgs', 'atm', 'pos', 'cheque'] as const;
export const LOAN_TYPES = ['home_loan', 'personal_loan', 'gold_loan'] as const;
export const BLOCK_REASONS = ['lost', 'stolen', 'fraud', 'damaged'] as const;
export const CARD_CHANNELS = ['atm', 'online', 'pos'] as const;
export const CARD_REGIONS = ['domestic', 'international'] as const;
export const REQUEST_CATEGORIES = [
  'failed_transaction',
  'unauthorized_debit',
  'service_quality',
  'app_issue',
  'charges_dispute',
  'general_query',
  'other',
] as const;

const text = z.string();
const number = z.number();
const date = z.iso.date();

export const addressSchema = z.object({ line1: text, line2: text.nullable(), city: text, state: text, pincode: text });
export const nomineeSchema = z.object({ name: text, relationship: text });

export const profileSchema = z.object({
  name: text,
  age: number,
  gender: z.enum(['female', 'male']),
  senior_citizen: z.boolean(),
  segment: z.enum(['MASS', 'AFFLUENT', 'HNI']),
  profession: text,
  sector: text,
  employer: text,
  marital_status: z.enum(['Single', 'Married', 'Divorced', 'Widowed']),
  monthly_income: number,
  kyc_status: z.enum(['COMPLETE', 'PENDING', 'EXPIRED']),
  email: text,
  phone: text,
  communication_address: addressSchema,
  permanent_address: addressSchema,
  /** Our addition, which no tool shows: real relatives for scripts and nominees to name. */
  relatives: z.array(nomineeSchema.extend({ age: number })),
});

export const transactionSchema = z.object({
  reference_id: text,
  date,
  description: text,
  /** Negative for a debit. */
  amount: number,
  direction: z.enum(['debit', 'credit']),
  channel: z.enum([...CHANNELS, 'internal']),
  balance_after: number,
});

export const chequeSchema = z.object({ cheque_number: text, status: z.enum(['issued', 'cleared', 'stopped']) });

export const accountSchema = z.object({
  account_id: text,
  account_type: z.enum(['SAVINGS', 'CURRENT']),
  status: z.enum(['ACTIVE', 'DORMANT', 'FROZEN']),
  bank_name: text.optional(),
  ifsc: text,
  home_branch: text,
  holders: z.array(text),
  nominee: nomineeSchema.nullable(),
  open_date: date,
  available_balance: number,
  hold_amount: number,
  currency: text,
  /** Seeded rows run newest first; the tools add theirs at the end. */
  transactions: z.array(transactionSchema),
  cheques: z.array(chequeSchema),
});

export const depositSchema = z.object({
  deposit_id: text,
  kind: z.enum(['FD', 'RD']),
  rate: number,
  tenure_months: number,
  start_date: date,
  maturity_date: date,
  maturity_amount: number,
  maturity_instruction: z.enum(MATURITY_INSTRUCTIONS),
  status: z.enum(['ACTIVE', 'CLOSED', 'MATURED']),
  payout_account: text,
  nominee: nomineeSchema.nullable(),
  closed_on: date.optional(),
  // Fixed deposits only.
  principal: number.optional(),
  payout_type: z.enum(PAYOUT_TYPES).optional(),
  // Recurring deposits only.
  monthly_installment: number.optional(),
  installments_paid: number.optional(),
  total_deposited: number.optional(),
  source_account: text.optional(),
});

export const loanSchema = z.object({
  loan_id: text,
  loan_type: z.enum(LOAN_TYPES),
  outstanding: number,
  rate: number,
  emi: number,
  remaining_tenure_months: number,
  next_due_date: date,
  status: z.enum(['ACTIVE', 'CLOSED']),
});

const regionControlSchema = z.object({ enabled: z.boolean(), daily_limit: number.optional() });
const channelControlsSchema = z.object({ domestic: regionControlSchema, international: regionControlSchema });

export const cardSchema = z.object({
  card_id: text,
  card_type: z.enum(['DEBIT', 'CREDIT']),
  network: text,
  status: z.enum(['active', 'frozen', 'blocked', 'expired']),
  credit_limit: number,
  available_limit: number,
  linked_account: text,
  controls: z.object({ atm: channelControlsSchema, online: channelControlsSchema, pos: channelControlsSchema }),
  block_reason: z.enum(BLOCK_REASONS).optional(),
});

export const mandateSchema = z.object({
  mandate_id: text,
  account_id: text,
  payee: text,
  amount: number,
  frequency: text,
  next_debit_date: date,
  status: z.enum(['active', 'paused', 'cancelled']),
  type: z.enum(['ENACH', 'UPI_AUTOPAY']),
  cancelled_on: date.optional(),
});

export const insurancePolicySchema = z.object({
  policy_id: text,
  policy_name: text,
  insurer: text,
  sum_assured: number,
  premium: number,
  frequency: text,
  status: z.enum(['IN_FORCE', 'LAPSED']),
  next_premium_date: date,
  nominee: nomineeSchema.nullable(),
});

export const serviceRequestSchema = z.object({
  request_id: text,
  category: z.enum(REQUEST_CATEGORIES),
  description: text,
  related_transaction_id: text.nullable(),
  account_id: text.nullable(),
  status: z.enum(['OPEN', 'IN_PROGRESS', 'RESOLVED']),
  priority: z.enum(['NORMAL', 'URGENT']),
  created_at: text,
  eta: date,
});

export const offerSchema = z.object({ offer_id: text, type: text, title: text, detail: text, indicative: z.boolean() });

export const customerSchema = z.object({
  profile: profileSchema,
  login_context: z.object({
    customer_id: text,
    linked_accounts: z.array(text),
    /** Deposits, loans and policies together. */
    linked_products: z.array(text),
    linked_cards: z.array(text),
  }),
  accounts: z.record(text, accountSchema),
  deposits: z.record(text, depositSchema),
  loans: z.record(text, loanSchema),
  cards: z.record(text, cardSchema),
  mandates: z.array(mandateSchema),
  insurance: z.record(text, insurancePolicySchema),
  requests: z.record(text, serviceRequestSchema),
  offers: z.array(offerSchema),
});

export type Address = z.infer<typeof addressSchema>;
export type Nominee = z.infer<typeof nomineeSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Transaction = z.infer<typeof transactionSchema>;
export type Cheque = z.infer<typeof chequeSchema>;
export type Account = z.infer<typeof accountSchema>;
export type Deposit = z.infer<typeof depositSchema>;
export type Loan = z.infer<typeof loanSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Mandate = z.infer<typeof mandateSchema>;
export type InsurancePolicy = z.infer<typeof insurancePolicySchema>;
export type ServiceRequest = z.infer<typeof serviceRequestSchema>;
export type Offer = z.infer<typeof offerSchema>;

/** A customer as we seed one: every collection is there. */
export type SeededCustomer = z.infer<typeof customerSchema>;

/** A customer of anyone's database, where any collection may be missing. Records are never changed in place. */
export type Customer = Partial<Omit<SeededCustomer, 'login_context'>> & {
  login_context?: Partial<SeededCustomer['login_context']>;
  customer_id?: string;
  pending_address_updates?: unknown[];
};

/** Of all the customer's accounts. */
export function transactionsOf({ accounts }: Customer): Transaction[] {
  return joined(Object.values(accounts ?? {}).map(({ transactions }) => transactions ?? []));
}

export interface Database<C extends Customer = Customer> {
  active_customer: string | null;
  customers: Record<string, C>;
}
