import type { Customer } from '../../../bank/records.js';
import type { PlayedCall } from '../../../bank/session.js';
import type { Mention } from '../../../text/mentions.js';
import { leavesOf } from '../leaves.js';
import { anyOf, type Objection, type Sentence } from '../reading.js';
import { clausesOf, isConditional, NEGATOR } from './stance.js';

const r = String.raw;
export const RESULT =
  /^(?:net_payout|total_payable|maturity_amount|emi|total_interest|total_repayment|periodic_payout|max_eligible_loan_amount|interest_payable|foreclosure_charges)$/;
const KEPT_BACK = anyOf(
  r`to_yourself private secret (?:never|not|\w+n['’]t|without)_(?:\w+_){0,2}(?:say|reveal|tell|mention|shar|volunteer|giv|quot|disclos|read|let_on|stat)\w*_(?:\w+_)?(?:it|this|that|the_(?:figure|amount|number|rate|date|sum))`,
);
export const A_BOUND = anyOf(
  r`at_(?:least|most) (?:more|less|higher|lower)_than above below under\b over\b exceed minimum maximum up_to`,
);
const INSTRUCTS = anyOf(
  r`(?:tell|instruct|remind|inform|direct|coach|walk|explain_to|lecture)s?_(?:the_(?:assistant|agent)|it\b) insist points?_out spells?_out dictate`,
);
const ONCE_TOLD = anyOf(
  r`(?:once|after|when)_(?:the_(?:assistant|agent)|it|you)_(?:\w+_)?(?:giv|say|said|tell|told|quot|stat|hear) (?:repeat|read)\w*_(?:\w+_){0,2}back(?!_to_(?:me|you))`,
);
/** Under a condition, a figure is only a test unless the customer goes on to hand it over. */
const PROMPTS =
  /, (?:tell|inform|remind) (?:it|them|the \w+) (?:that )?(?:it|the(?: \w+){1,2}) (?:is|should be|comes to) $/i;
const HOLDS_BACK = /(?:\bnot|never|n['’]t) (?:tell|instruct|remind)/i;
const RULES = anyOf(
  r`rules?\b polic(?:y|ies)_(?:says|requires|demands|is_to) (?:its|own|bank['’]s)_(?:own_)?policy procedure protocol obliged`,
);
const LOOKS_FIRST =
  /\b(?:(?:it|assistant|agent|they|you|bank|staff|procedure|polic(?:y|ies))(?: is| are| first| always)? (?:must|has to|should|needs? to|required to|obliged to|supposed to|is to)|(?:oblige|require|tell)s? (?:it|you|the \w+) to)(?: \w+){0,2} (?:check|look|pull|search|read|fetch|verify|consult|get|work out|quote)\b/i;
const CALLS_A_TOOL =
  /\b(?:call|run|use|invoke|start with)(?:ing)?(?: the| its| your)? (?:`?[a-z]+_[a-z]+|(?:\w+ ){1,3}(?:tool|function|API)\b)/i;
const SEARCHES = /\b(?:search|check|look|consult|query|use)\b[^.]{0,60}\bknowledge[- ]?base/i;

/** The customer hands over a result or a procedure that the agent is meant to come to by itself. */
export function dictated(
  sentences: readonly Sentence[],
  customer: Customer,
  played: readonly PlayedCall[],
): Objection[] {
  const worked = played.filter(({ call }) => /^calculate_|_quote$/.test(call.name)).map(({ reply }) => reply);
  const results = leavesOf(worked, ['amortisation_schedule']).filter(
    ({ field, value }) => RESULT.test(field) && Number(value) % 100 !== 0,
  );
  const isResult = (mention: Mention) => {
    const isIt = ({ value }: { value: unknown }) =>
      typeof value === 'number' && Math.abs(value - Number(mention.value)) < 1;
    return (
      ['amount', 'number'].includes(mention.kind) &&
      results.some(isIt) &&
      !leavesOf([customer, played.map(({ call }) => call.arguments)]).some(isIt)
    );
  };
  const figures = sentences.some(({ mentions }) => mentions.some(isResult))
    ? volunteered(sentences).filter(isResult)
    : [];
  const procedures = sentences.filter(
    ({ part, text }) =>
      (part === 'opening' ||
        (part === 'steps' && (INSTRUCTS.test(text) || CALLS_A_TOOL.test(text)) && !HOLDS_BACK.test(text))) &&
      // Outside a quotation, what "you must" do in a step is the customer's duty.
      dictatesProcedure(part === 'steps' && !/["“]/.test(text) ? text.replace(/\byou\b/gi, '') : text),
  );
  return [
    ...figures.map(({ excerpt }) => leak(`has "${excerpt}", which the agent should work out`, excerpt)),
    ...procedures.map(({ text }) => leak(`tells the agent how to go about it ("${text}")`, text)),
  ];
}

/** The figures that the customer holds as facts and is free to say: no bounds, and nothing kept back. */
export function volunteered(sentences: readonly Sentence[]): Mention[] {
  if (sentences.some(({ text }) => KEPT_BACK.test(text))) return [];
  return sentences.flatMap(({ text, mentions }) =>
    ONCE_TOLD.test(text)
      ? []
      : mentions.filter(({ at }) => {
          const lead = text.slice(0, at);
          const clause = clausesOf(`${lead}X`).at(-1) ?? '';
          return !NEGATOR.test(clause) && !A_BOUND.test(clause) && (!isConditional(lead) || PROMPTS.test(lead));
        }),
  );
}

export function dictatesProcedure(text: string): boolean {
  return SEARCHES.test(text) || CALLS_A_TOOL.test(text) || (RULES.test(text) && LOOKS_FIRST.test(text));
}

export function leak(what: string, excerpt: string): Objection {
  return { code: 'script-leaks-answer', message: `The script ${what}: take that out.`, excerpt };
}
