import { anyOf } from '../reading.js';

/** A field of a reply, as a customer speaks of it. */
export interface Quantity {
  field: string;
  /** Words that mean it and no other field of the same reply. */
  names: RegExp;
  /** A script that asks for it, however obliquely, has one of these. */
  hints: RegExp;
}

const r = String.raw;
const UNUSED = '(?:available|remaining|unused|spare)';
const ABROAD = '(?:international|abroad|overseas|foreign)';
const PAY_OFF = r`(?:clos|settl|clear|foreclos|pay(?:ing)?(?:_\w+){0,2}_off)\w*`;

function quantity(field: string, names: string, alsoHints = ''): Quantity {
  return { field, names: anyOf(names), hints: anyOf(`${names} ${alsoHints}`) };
}

export const QUANTITIES = [
  quantity(
    'available_balance',
    r`(?:available_)?balance\b account_(?:has|holds) how_much_(?:money_)?(?:is|you_have)_in ^(?:there(?:_is|['’]s|_turns_out_to_be)|you_have)\b`,
    r`\S`,
  ),
  quantity(
    'available_limit',
    r`${UNUSED}_(?:credit_)?(?:limit|credit) (?:credit_)?(?:limit|credit)_(?:is_)?(?:still_)?(?:left|available|remains)`,
    'left remain spend room use',
  ),
  quantity(
    'credit_limit',
    r`(?<!${UNUSED}_|of_(?:the|your)_)credit_limit(?!_(?:is_)?(?:still_)?(?:left|available|remains))`,
    r`(?<!${UNUSED}_(?:credit_)?|of_(?:the|your)_(?:credit_)?)limit ceiling total`,
  ),
  quantity('atm_limit', r`(?<!${ABROAD}.*)(?:atm|cash|withdrawal)_limit(?!.*${ABROAD})`),
  quantity('online_limit', r`(?<!${ABROAD}.*)online_limit(?!.*${ABROAD})`),
  quantity(
    'net_payout',
    r`(?:net_)?payout proceeds you(?:'d)?_(?:would_|will_)?(?:get|receive|walk_away_with)(?:_back)? (?:it|deposit)_(?:would_(?:pay|fetch)|pays)(?:_out)?`,
    r`\S`,
  ),
  quantity(
    'total_payable',
    r`total_payable (?:foreclosure|settlement|pay-?off)_(?:amount|figure|total) (?:total|amount|cost|take|needed)_(?:to|of)_${PAY_OFF} ^the_total\b ^it_(?:would_)?costs?`,
    r`\S`,
  ),
  quantity(
    'foreclosure_charges',
    r`(?:foreclosure_|prepayment_)?(?:charge|fee)s?(?:_(?:before|without)_(?:tax|gst))?\b`,
    'penal extra',
  ),
  quantity(
    'outstanding',
    r`outstanding(?:_(?:amount|principal|balance))? (?:still_)?owed?\b`,
    'left remain principal balance unpaid',
  ),
  quantity('emi', r`(?:monthly_)?(?:emi|instal+ment)\b monthly_(?:re)?payment`, 'month repay'),
  quantity('total_interest', r`total_interest interest_in_all`, 'interest earn gain extra cost top'),
  quantity('total_repayment', r`total_repayment`, r`total in_all altogether overall whole back\b cost`),
  quantity('total_deposited', r`total_deposited`, 'paid pay put deposited saved so_far own outlay'),
  quantity(
    'principal',
    r`principal`,
    r`put invested original deposited size big large how_much_(?:is|it_is|you) amount_(?:of|in) holds?\b`,
  ),
  quantity(
    'maturity_amount',
    r`maturity_(?:amount|value) (?:amount|value|worth|will_pay)_(?:at|on)_(?:maturity|the_end) (?:would|will)_(?:grow_to|be_worth)`,
    r`\S`,
  ),
  quantity('premium', r`premium`, 'pay cost due'),
  quantity('sum_assured', r`sum_(?:assured|insured) cover\b`, 'insured pay_?out pays family worth benefit receive get'),
  quantity(
    'gold_rate_per_gram',
    r`gold_(?:rate|price) (?:rate|price)_(?:of_gold|(?:per|a|of_a)_gram) ^the_price`,
    'rate price gram',
  ),
  quantity('gross_value', r`gross_value`, 'value worth fetch apprais'),
  quantity(
    'max_eligible_loan_amount',
    r`(?:eligible|maximum|largest|biggest)_(?:loan_amount|loan|amount) (?:you|bank)_(?:can|could|would|will)_(?:borrow|lend|raise)`,
    r`\S`,
  ),
  quantity('amount', r`(?:monthly_)?(?:debit|amount)\b (?:it|they)_(?:takes?|costs?|charges?)`, r`\S`),
  quantity('rate', r`(?:interest_)?rate\b(?:_of_interest)? ^(?:it|the_deposit)_(?:earns|pays)`),
  quantity(
    'remaining_tenure_months',
    r`(?:remaining|left_of_the)_(?:term|tenure) (?:months|emis|instal+ments)_(?:are_)?(?:left|remain)`,
  ),
  quantity('next_due_date', r`next_(?:emi|instal+ment) due_date when_.*(?:emi|instal+ment)`),
  quantity('next_debit_date', r`next_(?:debit|payment)(?:_date)? when_.*(?:taken|debit|collected|goes_out)`),
  quantity('next_premium_date', r`(?:next_)?premium due_date`),
  quantity('maturity_date', r`maturity(?:_date)? matures`),
];
