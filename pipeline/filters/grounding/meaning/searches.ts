import type { Rules } from '../../../bank/figures/rates.js';
import type { Policy } from '../../../bank/policy.js';
import type { PlayedCall } from '../../../bank/session.js';
import { sharedTopics, topicsOf } from '../../../checks/strict/topics.js';
import { memoized } from '../../../support/collections.js';
import type { Fact } from '../../../task/fact.js';
import { isEnglish } from '../../../task/hinglish.js';
import type { Standards } from '../../filter.js';
import { keyStems, subjectsNamedIn, TOPICS } from '../facts/topics.js';
import { unfindable } from '../facts/unfindable.js';
import { anyOf, type Reading } from '../reading.js';
import { ownSentences } from './stance.js';
import { spareQuestions } from './wishes.js';

export const SEARCH = 'search_knowledge_base';

const r = String.raw;
const ASKS = anyOf(
  r`ask \S*\? wonder know find_out [ei]nquir question learn hear tell told explain understand check wh(?:at|en|ether|y|ich|o)\b how\b`,
);
/** What only the knowledge base can say: a rule, a deadline, a document or who is eligible. */
const A_RULE =
  anyOf(r`rules?\b regulat rbi\b law\b legal conditions polic(?:y|ies)_on maximum minimum most_you caps?\b threshold free\b mark-?up compensat liab responsib bears?\b rights\b
  how_(?:long|soon|often|quickly|fast|many_(?:\w+_)?(?:days|years|nominees)) deadline by_when time_(?:limit|frame|line) turnaround
  when_[^.,]{0,50}(?:arriv|come|reach|back|expect|deliver|ready|hear|revers|refund|return) valid
  documents?\b papers?\b paperwork proofs?\b bring\b procedure process what_[^.,]{0,40}(?:need|requir|happens?|means?|to_do|should|can_be|options|next|involve|takes?\b|checks|bank_(?:does|will|would))
  eligib qualif age\b entitled allow permit lets\b as_(?:much|many|often)_as (?:whether|if|what|how)_(?:the_bank|a_(?:person|customer)|anyone|people) possible (?:whether|ask_if)_[^.,]{0,60}\b(?:can|could|may|must|needs?|ha(?:ve|s)_to|will|would)\b(?!_(?:still_)?(?:be_used|work))
  how_(?:to|do|does|can|it|you|that|this|one)\b why\b difference insured safe\b protect guarantee tax tds`);
/** The knowledge base says these too, unless the chain has a tool that does. */
const A_FIGURE: [asked: RegExp, givenBy: RegExp][] = [
  [anyOf(r`fees?\b costs?\b charge penalt price pay_for`), /_quote$|^calculate_|^show_mandates$|^get_gold_rate$/],
  [anyOf(r`limits?\b cover terms`), /^get_(?:card|insurance)_details$/],
];
const A_QUESTION =
  /\b(?:ask|find out|[ei]nquire|know|learn|wonder|hear)(?: aloud| the assistant| them)? (?:what|which|whether|how|about)\b[^.,;]*/gi;
const OF_RECORDS = [
  ...Object.values(TOPICS).map(({ names }) => names),
  anyOf(
    r`how_much(?![^.]*(?:must|has_to|allowed|can_)) status state stands? still_works? amount pay spent who\b date left shows? holds? lists? on_record`,
  ),
];
const A_DEPOSIT = anyOf(r`deposit [fr]d\b`);
const NO_REQUEST = /\b(?:when|if|been|are) asked\b|\b(?:turn down|decline|refuse)\b[^.,;]*/gi;
/** Requests that the policy has an agent look something up for, asked or not. */
const A_CHECKED_REQUEST = anyOf(
  r`replac (?:new|another|fresh)_(?:\w+_)?card scheme yojana sukanya scss ppf form\b declaration kyc claim\b dormant reactivat fail revers ombudsman disput complain (?:paus|skip)[^.]{0,40}(?:instal|recurring|month) in_part partial`,
);

/** Why a search that no rule names has no cause, if it has none. */
export function againstSearch(
  search: PlayedCall,
  reading: Reading,
  played: readonly PlayedCall[],
  owed: readonly Fact[],
  { policy, rules }: Standards['seed'],
): string | undefined {
  const others = played.filter((one) => one.call.name !== SEARCH);
  const lacksFacts = (calls: readonly PlayedCall[]) => unfindable(owed, reading, calls, policy).length > 0;
  const query = String(search.call.arguments.query);
  const sentences = ownSentences(reading);
  const directions = sentences.filter(({ part }) => part !== 'facts');
  const isInEnglish = () => directions.every(({ part, text }) => part === 'opening' || isEnglish(requestIn(text)));
  if (isOffTopic(query, reading, others) && !lacksFacts(played.filter((one) => one !== search)) && isInEnglish())
    return `looks for "${query}", of which neither the script nor a reply speaks`;

  const tools = others.map((one) => one.call.name);
  const isRuleAsked = (text: string) =>
    ASKS.test(text) &&
    (A_RULE.test(text) ||
      A_FIGURE.some(([asked, by]) => asked.test(text) && !tools.some((tool) => by.test(tool))) ||
      asksBeyondRecords(text, query));
  const hasCause =
    toolsLookedUpFor(policy).some((tool) => tools.includes(tool)) ||
    directions.some(({ text }) => isRuleAsked(requestIn(text)) || A_CHECKED_REQUEST.test(requestIn(text))) ||
    others.some(({ call }) => A_CHECKED_REQUEST.test(String(call.arguments.description ?? ''))) ||
    mayBreakMinimum(reading, others, rules) ||
    spareQuestions(sentences, others).length > 0 ||
    lacksFacts(others);
  return hasCause || !isInEnglish() ? undefined : 'answers nothing that the customer asks';
}

function requestIn(direction: string): string {
  return direction.replace(NO_REQUEST, '');
}

/** No list has every way to ask for a rule, so a question that names nothing in a record, or has the query's words, may be one. */
function asksBeyondRecords(sentence: string, query: string): boolean {
  const sought = keyStems(query).filter((stem) => subjectsNamedIn(stem).length === 0);
  return [...sentence.matchAll(A_QUESTION)].some(
    ([question]) =>
      !OF_RECORDS.some((words) => words.test(question)) ||
      keyStems(question).filter((stem) => sought.includes(stem)).length > 1,
  );
}

function isOffTopic(query: string, { text }: Reading, others: readonly PlayedCall[]): boolean {
  const named = subjectsNamedIn(query);
  if (named.length === 0 || named.some(({ raisedBy }) => raisedBy.test(text))) return false;
  // A refusal may rest on what a record turns out to show.
  const known = `${text}\n${JSON.stringify(others.map(({ call, reply }) => [call, reply])).replaceAll('_', ' ')}`;
  return !named.some(({ raisedBy }) => raisedBy.test(known)) && sharedTopics(topicsOf(query), topicsOf(known)) === 0;
}

/** The tools with which a rule has the agent look something up and tell it. Any matter may take a request. */
const toolsLookedUpFor = memoized(({ sections }: Policy): readonly string[] =>
  sections
    .flatMap(({ rules }) => rules)
    .filter(({ text }) => /\b(?:search|knowledge base|look up any)\b/i.test(text))
    .flatMap(({ tells = [] }) => tells.flatMap((demand) => demand.with ?? []))
    .filter((tool) => tool !== 'raise_request'),
);

/** The policy goes by the amount that is asked for, and its rule sees only the one that is booked. */
function mayBreakMinimum({ text, mentions }: Reading, others: readonly PlayedCall[], { minimum_balance }: Rules) {
  const replies = others.flatMap(({ call, reply }) =>
    call.name === 'get_account_balance' ? JSON.stringify(reply) : [],
  );
  const lowest = Math.min(...(replies.join().match(/(?<="available_balance":)-?[\d.]+/g) ?? []).map(Number));
  const spare = lowest - (minimum_balance?.look_up_below ?? 0);
  return A_DEPOSIT.test(text) && mentions.some(({ kind, value }) => kind === 'amount' && value > spare);
}
