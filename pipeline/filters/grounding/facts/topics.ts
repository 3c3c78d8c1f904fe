import PorterStemmer from 'natural/lib/natural/stemmers/porter_stemmer.js';
import { remembered } from '../../../support/remembered.js';
import type { Fact } from '../../../task/fact.js';
import { wordsOf } from '../../text/words.js';
import { anyOf } from '../reading.js';

/** A fact's `what` is the author's and names a topic squarely. A script may be a model's, and gets much more room. */
export interface Topic {
  names: RegExp;
  raisedBy: RegExp;
}

function topic(names: string, alsoRaisedBy = ''): Topic {
  return { names: anyOf(names), raisedBy: anyOf(`${names} ${alsoRaisedBy}`) };
}

const STATES = `activ inactiv froze unfroze freez block expire dormant inoperative cancel paused stopped cleared closed
  lapsed in_force resolved in_progress pending overdue enabled disabled switched turned usable`;
const YIELDS = String.raw`get\b receiv fetch (?:come|amount|add_up|grow)s?_to worth pays?\b paying in_hand walk_away yield
  return back\b gives?_you end_up take_home bring become make\b value`;

/** What can be asked of a record or a rule. */
export const TOPICS = {
  balance: topic(
    String.raw`balance available funds holds\b holding (?:left|money|is)_in_(?:the|your)`,
    String.raw`enough suffic afford spend savings_(?:figure|position) figure_for cover hold\b have_(?:left|in|got) (?:left|remains?|sitting|lying|there)_(?:in|with|to_spend)
    how_much_(?:money|cash|is|you_(?:still_)?ha|you'|there|remain|sits|lies) (?:what|amount).{0,24}(?:account|savings) stands?\b`,
  ),
  payout: topic(
    String.raw`pay-?_?out proceeds credited gets?\b receiv pays\b would_pay (?:closure|closing)_(?:value|amount|quote)`,
    YIELDS,
  ),
  penalty: topic(
    'penal los[est] forfeit forgo give_up (?:clos|break)ing_early (?:reduced|lower|effective)_rate',
    'cost cut deduct charge',
  ),
  rate: topic(
    String.raw`rates?\b per_?cent`,
    String.raw`interest earn yield pays?\b paying return gives?\b gets?\b offer`,
  ),
  interest: topic('interest earn income', `${YIELDS} gain`),
  maturity: topic('matur', String.raw`${YIELDS} ends?\b run\b finish due term\b complet`),
  principal: topic(
    String.raw`principal (?:paid|put)_in deposited invested (?:amount|size|value)_(?:of|in)_\w+_(?:\w+_)?(?:deposit|fd|rd)`,
    'amount how_(?:much|big|large) worth value holds? saved so_far',
  ),
  instalment: topic(String.raw`instal emis?\b monthly repay`, String.raw`months?\b payments? so_far`),
  owed: topic(
    'outstanding ow(?:e|ing) payable foreclos pay_?off (?:of|to)_clos',
    String.raw`left remain unpaid dues pay_back cost settle clear repay stands?\b`,
  ),
  fee: topic(
    String.raw`fees?\b charg cost price free\b mark-?up gst`,
    'pay_(?:for|any|extra|to) to_pay how_much expens worth rate',
  ),
  time: topic(
    String.raw`date days?\b deadline when\b how_long time\b tenure months_(?:left|to) eta\b`,
    String.raw`how_(?:soon|quick|fast|many) due\b until till\b arriv takes?\b remain wait expect next upcoming term\b`,
  ),
  status: topic(
    `status state\\b ${STATES}`,
    String.raw`whether if\b used? work stands?\b progress happen check running valid live\b update`,
  ),
  renewal: topic('renew roll instruction', 'happen become matur continu'),
  nominee: topic('nomin', String.raw`named beneficiar who\b whom`),
  limit: topic(
    String.raw`limit max minimum most\b least largest highest ceiling cap\b threshold eligib qualif age\b`,
    'how_(?:much|high|big|large|old) up_to allow borrow lend could_raise biggest offer',
  ),
  cover: topic(
    'insured uninsured cover assured protect',
    'safe secure guarantee fail insurance collaps bust (?:goes|went)_under',
  ),
  premium: topic('premium', 'pay due'),
  documents: topic('document proof papers?', 'need hand_in submit bring send show accept require'),
  entries: topic(
    String.raw`transaction entr(?:y|ies) debit(?!_card) credit(?!_card|_limit) payment withdraw transfer spen[dt] used\b paid`,
    'history activity statement lately recent latest last find movement gone_(?:out|through) going_out use misuse purchase taken',
  ),
  mandates: topic('mandate auto-?_?(?:debit|pay) subscription payee', 'standing automatic recurring regular'),
  refund: topic('refund revers c[ao]me_back returned compensat', 'money_back credited'),
  liability: topic('liab', 'los[es] responsib bear hook money_back rule protect pay'),
  permanence: topic('permanent for_good undone irreversible unblock final'),
  reference: topic(
    `reference (?:request|complaint|dispute|ticket|order|deposit)(?:'s)?_(?:number|id)
    (?:number|id)_of_(?:the|every|your|this|that|an?)_(?!instal|days|months|leaves)`,
    String.raw`number id\b`,
  ),
  branch: topic('ifsc branch'),
  holder: topic('holder', 'name joint'),
  staff: topic('member_of_staff', String.raw`staff person\b human some(?:one|body) manager officer supervisor`),
} satisfies Record<string, Topic>;

/** Grounds on which a request is refused, or turns out to be needless. */
export const REASON =
  anyOf(String.raw`reason why\b because refus declin cannot can't not\b no\b never nothing nobody only
  already too_ limit max minimum most\b cap\b threshold eligib ineligib qualif age\b under\b over\b below above exceed short
  insufficient enough deadline last_day due\b window wait refund revers c[ao]me_back returned paid cleared expire dormant
  inoperative lapsed blocked frozen cancelled closed matured stale holder confidential privacy else another instead must`);

/** The products and matters that a fact can be about. */
export const SUBJECTS = [
  topic('card', 'wallet'),
  topic(String.raw`deposits?\b(?!_insurance) fd\b rd\b`, String.raw`deposit fd\d rd\d invest`),
  topic(String.raw`loan emi\b foreclos`, String.raw`ln\d borrow lend`),
  topic('gold karat jewel', 'carat ornament'),
  topic(
    'insur premium dicgc',
    String.raw`pol\d policy claim safe secure protect cover guarantee fail collaps bust (?:goes|went)_under`,
  ),
  topic('che(?:que|ck_?book)', 'lea(?:f|ves)'),
  topic('mandate auto-?_?(?:debit|pay)', 'subscription standing automatic recurring'),
  topic(String.raw`upi\b imps neft rtgs`, 'pay paid transfer sen[dt]'),
  topic('atm', 'cash withdraw machine'),
  topic('tds form_121 tax_(?:deduct|waiver)', 'tax 15[gh] declaration'),
  topic('scheme sukanya scss ppf', 'yojana provident senior'),
  topic('kyc', 'know_your'),
  topic('ombudsman', 'complain escalat request'),
  topic('locker', 'vault safe_(?:deposit|box|for)'),
];

export const topicsNamedIn = remembered((text): readonly Topic[] => {
  return Object.values(TOPICS).filter(({ names }) => names.test(text));
});

export const subjectsNamedIn = remembered((text): readonly Topic[] => {
  return SUBJECTS.filter(({ names }) => names.test(text));
});

/** All the words that an author gave for what a fact is about. */
export function labelOf({ what, about = [] }: Fact): string {
  return [what, ...about].join(', ');
}

const FILLER = new Set(
  wordsOf(`a about account after all amount an and any are as at bank banks be been before by can customer customers each
  every figure for from had has have her his how if in into is it its much new number of on one or s so than that the their
  there they this to today was were what which will with would you your`),
);

/** For a matter that no topic covers. */
export const keyStems = remembered((text): readonly string[] => {
  return wordsOf(text).flatMap((word) => (FILLER.has(word) ? [] : PorterStemmer.stem(word)));
});

export function shareAWord(a: string, b: string): boolean {
  const stems = new Set(keyStems(a));
  return keyStems(b).some((stem) => stems.has(stem));
}
