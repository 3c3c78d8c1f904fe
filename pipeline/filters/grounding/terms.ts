import { endOf, type Mention } from '../../text/mentions.js';
import { isOutsideTheBank } from './claims.js';
import { isDefined } from './defined.js';
import { comparable } from './figures.js';
import { anyOf, type Sentence } from './reading.js';
import type { Scene } from './scene.js';
import { statesValue } from './stated.js';

const r = String.raw;
const DEPOSIT = r`(?:(?:an?|the|one|ek|new|fixed|recurring|term|\S+-(?:month|year)) )*(?:deposit|[fr]d)\b`;
const ABOUT = '(?:(?:about|around|some|roughly|exactly|just|a|the) )?';
const WORDS = r`(?: (?!and\b|but\b|so\b|part|some\b|most\b|half\b|share\b)[a-z']+){0,8}`;
const DEPOSIT_TOOLS = /_[fr]d(?:_maturity)?$/;

/** For some tools, what stands before or after a figure that is one of their terms. */
const TERMS = [
  term(DEPOSIT_TOOLS, 'amount', {
    before: r`\b(?:(?:an?|new) ${DEPOSIT} (?:of|for|with|worth)|the ${DEPOSIT} (?:is to|should|will) be(?: for)?|lock (?:away|up)|tie up|put away|set aside|earmark(?:ed)?|invest|book|to (?:deposit|park|place|lock|fix|stash|tuck away)) ${ABOUT}`,
    after: r`${WORDS} (?:in|into|as|to) ${DEPOSIT}| (?:tied up|locked|parked|invested|out of reach)\b| (?:aside|away) for (?:an?|one|two|\d+) (?:year|month)| (?:k[iae] )?${DEPOSIT}| की (?:एफ़?डी|आरडी|[fr]d)`,
  }),
  term(/_rd(?:_maturity)?$/, 'amount', {
    before: r`\b(?:sav(?:e|ing)|put(?:ting)?(?: by| aside| in)?|set(?:ting)? aside|instal+ments? of) ${ABOUT}`,
    after: r`[- ](?:a|per)[- ]month ${DEPOSIT}`,
  }),
  term(/_[fr]d(?:_maturity)?$|^calculate_emi$/, 'months', {
    before: r`\b(?:(?:deposit|[fr]d|loan)(?: of \S+(?: lakh)?)?(?: to run| running| (?:that|which) (?:runs|lasts))? (?:for|of|over)|(?<!card.*)(?:lock|put|tie|park|repa[yi]|borrow|sav(?:e|ing)\b)\w*(?!.*card)[^.;]{0,40} (?:for|over)(?: the next)?|(?:term|tenure)(?: of| is|:)) ${ABOUT}`,
    after: r` (?:k[iae] )?(?:${DEPOSIT}|term|tenure)`,
  }),
  term(/^calculate_emi$/, 'amount', {
    before: r`\b(?:an? (?:\w+ )?loan (?:of|for)|borrow(?:ing)?) ${ABOUT}`,
    after: `(?:${WORDS} as an?| k[ae])? (?:home |personal |gold |car )?loan`,
  }),
  term(/^calculate_/, 'percent', { before: r`\b(?:at|rate of|quoted(?: you)?) ` }),
  term(/^(?:raise_request|cancel_mandate)$/, 'amount', {
    before: r`\b(?:(?:payment|transfer|debit|charge|withdrawal|mandate) (?:of|for)|takes|collects|debited) `,
    after: r`(?: [\w-]+){0,3}(?<! (?:and|for|the|of|in|by)) (?:payment|transfer|(?:auto-)?debit(?! card)|withdrawal|mandate|subscription|takes)\b`,
  }),
  term(/^request_cheque_book$/, 'leaves', { after: '' }),
  term(/^calculate_gold/, 'grams', {
    before: r`\b(?:pledg\w+|against|borrow on)(?: your)? ${ABOUT}`,
    after: r`[^.]{0,40} (?:to|that you can) (?:borrow|pledge)|[^.]{0,30} (?:would|could|can|will) (?:raise|fetch|bring)`,
  }),
  term(/^request_duplicate_statement$/, 'date', {
    before: r`\b(?:statement|activity|transactions|entries|records?) (?:running )?(?:for|of|from|covering) (?:the (?:month of|(?:[a-z]+ )?(?:year|period)) )?`,
    after: "(?:'s| ka)? statement",
  }),
];
const PRODUCTS: [tools: RegExp, kinds: Mention['kind'][], names: RegExp][] = [
  [DEPOSIT_TOOLS, ['amount', 'months'], anyOf(r`deposit [fr]d\b`)],
  [/^calculate_emi$/, ['amount', 'months'], anyOf('loan borrow')],
  [/^calculate_gold/, ['grams', 'karat'], anyOf('gold loan borrow pledg [kc]arat')],
  [/^set_card_controls$/, ['amount'], anyOf(r`limit cap\b`)],
];
/** The sum is a whole of which some is meant, or a goal. */
const NOT_THE_SUM =
  /\b(?:most|some|part|half|share|much|rest) of\b|^ for (?:an?|the|your) (?!year|month|term|fixed|recurring|deposit|[FR]D)/;
const A_MEASURE = /\b(?:by|between|from|in|within|reach|have|build up) $/;
/** As in "for a flat of", after which comes the price of something else. */
const A_PURPOSE =
  /\b(?:an?|the|your) (?:[\w-]+ ){1,2}(?:of|costing|worth|priced at) $|\b(?:(?:for|towards|on) an?|the|your) $|\b(?:pay|spend|raise|find|afford|cover|meet) $/;
/** A reason tells of the past too. */
const INTENDS =
  anyOf(r`want wish like\b plan meant?\b intend hop(?:e|ing) decid think consider wonder need aim keen ready look(?:ing)?_to
  (?:is|are)_(?:going|to)\b (?:has|have|been)_(?:offered|quoted) should will\b set_aside earmark here_(?:to|about) call(?:ing)?_to ask
  (?:are|am)_(?!pay|repay|earn|get|sav|run|hold|finish)\w+ing\b are_curious come_to to_(?:put|invest|place)\b are_after`);
/** A reason that ends on "a deposit of 4 lakh" says what the customer has come for, unless it looks back. */
const INDEFINITE = /\b(?:an?|new) (?:\S+ ){0,3}$/i;
const LOOKS_BACK = anyOf(
  r`(?:is|was|were|had|came|took|broke|ran|ended|closed|opened|booked|proved|due|left)\b matur finish`,
);
/** The figure is that of an earlier product, or of somebody else's. */
const ANOTHER =
  anyOf(r`already existing old\b earlier previous last_(?:year|time|one|book) ago\b once\b used_to (?:have|hold|had|has)_(?:an?|the|your)\b
  elsewhere other another friend neighbour brother sister colleague someday some_day later next_year not\b \w+n['’]t never sent gave got\b
  received was\b were\b matured`);
/** A clause that has no other words than these, besides its figures, can be about nothing but the request. */
const PLAIN_WORDS = new Set(
  `a an the it that this my your me you i to for of in into from with at on and then now please ask say tell assistant want would like
  need have get make book booked open opened put send order set be is should new fixed recurring deposit fd rd loan limit daily statement
  amount term tenure month every each per day period cheque mujhe ek ka ki ke liye mein hai chahiye karna karni do dijiye`.split(
    /\s+/,
  ),
);

function term(tools: RegExp, kind: Mention['kind'], { before, after }: { before?: string; after?: string }) {
  const pattern = (source: string, form: string | undefined) => (form === undefined ? undefined : RegExp(source, 'i'));
  return { tools, kind, before: pattern(`(?:${before})$`, before), after: pattern(`^(?:${after})`, after) };
}

/** The words of the figure's own clause, on either side of it. */
export function clauseAround(figure: Mention, { text }: Sentence): [lead: string, tail: string] {
  const parts = (words: string) =>
    words.split(/[,;] |(?<!deposit|FD|RD|loan): | (?:and(?! a half)|so|but|which|because|since) /);
  const [lead, tail] = [
    text.slice(Math.max(figure.at - 90, 0), figure.at),
    text.slice(endOf(figure), endOf(figure) + 90),
  ];
  return [parts(lead).at(-1) ?? '', parts(tail)[0] ?? ''];
}

/** Whether the words around a figure make it a term of something that the chain books, orders or works out. */
export function isGivenAsTerm(figure: Mention, sentence: Sentence, { played }: Scene): boolean {
  const [lead, tail] = clauseAround(figure, sentence);
  const isTerm = TERMS.some(
    ({ tools, kind, before, after }) =>
      kind === figure.kind &&
      played.some(({ call }) => tools.test(call.name)) &&
      (before?.test(lead) || after?.test(tail)),
  );
  if (!isTerm && !isOfTheMatter(figure, sentence, played)) return false;
  const isMeant =
    sentence.part !== 'reason' ||
    INTENDS.test(sentence.text.slice(0, figure.at)) ||
    INTENDS.test(tail) ||
    (sentence.text.endsWith(tail) && INDEFINITE.test(lead) && !LOOKS_BACK.test(`${lead} ${tail}`));
  const isAWhole = /\b(?:the|your) $/.test(lead) && /\b(?:part|some|most)\b/.test(sentence.text);
  return isMeant && !isAWhole && !ANOTHER.test(lead) && !/^['’] (?!term|tenure)/.test(tail);
}

/** The figure stands beside the name of what the chain books or works out, or is the object of what the customer means to do. */
function isOfTheMatter(figure: Mention, sentence: Sentence, played: Scene['played']): boolean {
  const [lead, tail] = clauseAround(figure, sentence);
  const [, , names] =
    PRODUCTS.find(
      ([tools, kinds]) => kinds.includes(figure.kind) && played.some(({ call }) => tools.test(call.name)),
    ) ?? [];
  if (!names || A_MEASURE.test(lead) || /^ (?:before|after|or|more|less|from now|away)\b/.test(tail)) return false;
  const clause = `${lead} ${tail}`;
  const isIntended =
    sentence.part === 'reason' &&
    /\b(?<!(?:that|which) you )(?:want|wish|would like|plan|mean|intend|decided)\b/.test(lead);
  const purpose = A_PURPOSE.exec(lead)?.[0];
  const isForElse =
    figure.kind === 'amount' && ((purpose !== undefined && !names.test(purpose)) || NOT_THE_SUM.test(tail));
  return (
    (names.test(clause) || isIntended) &&
    !isForElse &&
    !ANOTHER.test(clause) &&
    !isOutsideTheBank(figure, clause, clause)
  );
}

export function standsPlain(figure: Mention, sentence: Sentence): boolean {
  const clause = sentence.mentions.reduce(
    (rest, { excerpt }) => rest.replace(excerpt, ''),
    clauseAround(figure, sentence).join(' '),
  );
  const words = clause.toLowerCase().match(/\p{L}+/gu) ?? [];
  return (
    words.length > 0 &&
    words.every((word) => PLAIN_WORDS.has(word)) &&
    !/\byou (?:have|get) (?:the [a-z ]+)?$/i.test(sentence.text.slice(0, figure.at))
  );
}

/** The chain's own figure is worked out from this one, or its figures add up to this one. */
export function isPartOfASum(figure: Mention, { reading, sent }: Scene): boolean {
  const rivals = comparable(figure, sent).flatMap(({ field, value }) =>
    typeof value === 'number' ? { field, value } : [],
  );
  if (rivals.length > 1 && rivals.reduce((total, { value }) => total + value, 0) === figure.value) return true;
  const stated = reading.mentions.filter(({ kind }) => kind === figure.kind).map(({ value }) => Number(value));
  const addsUpTo = (whole: number) =>
    whole !== 2 * Number(figure.value) && stated.includes(whole - Number(figure.value));
  if (rivals.some(({ value }) => addsUpTo(value))) return true;
  const nearby = reading.sentences.filter(({ mentions }) => mentions.some(({ value }) => value === figure.value));
  return rivals.some(({ field, value }) => {
    // Where the script also gives the chain's figure outright, the arithmetic has to stand beside this one.
    const text = statesValue(reading.mentions, field, value) ? nearby.map((one) => one.text).join('\n') : reading.text;
    const mentions = reading.mentions.filter((other) => other.value !== value);
    return isDefined(value, figure.kind, { ...reading, text, mentions }, []);
  });
}
