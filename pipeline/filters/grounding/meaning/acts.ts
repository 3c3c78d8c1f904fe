import type { Customer } from '../../../bank/records.js';
import type { ToolCall } from '../../../task/task.js';
import { anyOf } from '../reading.js';

/** Something that a customer can have the bank do. */
export interface Act {
  /** As in "the customer asks for ...". */
  name: string;
  isDoneBy(call: ToolCall): boolean;
  /** Words that mean this act and no other. */
  says: RegExp;
  /** A script that asks for it, however obliquely, has one of these. */
  about: RegExp;
  /** Words that may mean it. */
  hints: RegExp;
}

const r = String.raw;
const GAP = '[^.;?।]{0,40}?';
const NEAR = '(?:_[^\\s.;,]+){0,3}?_';
const DEPOSIT = r`(?:deposits?\b|[fr]d(?:s|\d+)?\b|एफ़?डी|आरडी|डिपॉज़?िट)`;
const MANDATE = r`(?:mandate|auto-?_?(?:debit|pay)|standing_(?:order|instr)|mnd\d|मैंडेट|ऑटो)`;
const CHEQUE = r`(?:cheques?\b(?!_?book)|चेक(?!_?बुक))`;

const CARD = r`card plastic wallet purse atm\b कार्ड`;
const SAVING = r`deposit [fr]d(?:\b|\d|s) invest sav(?:e|ing\b) lock tie_up put_(?:\S+_){0,3}(?:by|away|aside|in\b) matur एफ़?डी आरडी जमा डिपॉ निवेश`;

function act(name: string, isDoneBy: string | Act['isDoneBy'], says: string, about: string, hints: string): Act {
  const tools = typeof isDoneBy === 'string' ? isDoneBy.split(' ') : [];
  return {
    name,
    isDoneBy: typeof isDoneBy === 'string' ? (call) => tools.includes(call.name) : isDoneBy,
    says: anyOf(says),
    about: anyOf(about),
    hints: anyOf(hints),
  };
}

const toggles = (state: string) => (call: ToolCall) =>
  call.name === 'toggle_card_freeze' && call.arguments.state === state;
const isDispute = ({ name, arguments: { category = 'other' } }: ToolCall) =>
  name === 'raise_request' && category !== 'other' && category !== 'general_query';
const STOPS = r`stop cancel halt end\b ended disabl deactivat shut kill off\b suspend (?<!you_|also_)hold\b lock paus freez frozen block band\b rok बंद रोक`;

export const ACTS = {
  block: act(
    'a block',
    'block_card',
    r`block(?:ed|ing)?\b hot-?list ब्लॉक`,
    CARD,
    r`${STOPS} hot-?list lost stol gone dead unusable useless permanent for_good fraud misuse damag ब्लॉक`,
  ),
  freeze: act(
    'a freeze',
    toggles('freeze'),
    r`(?<!(?:lift|remove|undo|end)_the_)freez(?:e|ing)\b(?!_(?:lift|remov|hata)) frozen paus(?:e|ed|ing)\b फ़?्रीज`,
    CARD,
    r`${STOPS} temporar for_now inactive unusable out_of_(?:action|use) sleep misla mispla फ़?्रीज`,
  ),
  unfreeze: act(
    'the card to be unfrozen',
    toggles('unfreeze'),
    r`un-?(?:freez|frozen|paus) (?:lift|remove|undo|end)_the_freeze freeze_(?:lift|remov|hata) (?:switch|turn)\w*${NEAR}back_on अनफ़?्रीज`,
    CARD,
    r`un-?(?:freez|frozen|paus|lock|block) lift remov activ reactiv again back\b work use usable resum restor reviv chalu hata चालू हटा अनफ`,
  ),
  controls: act(
    "a change to a card's controls",
    'set_card_controls',
    r`(?:raise|increase|lower|reduce|change|set)${NEAR}limit limit_(?:to_be_)?(?:raised|increased|lowered|reduced) (?:enable|disable|activate)${NEAR}(?:international|online|overseas)`,
    `${CARD} limit`,
    r`limit cap\b lower reduc rais increas enabl disabl switch turn allow activat work abroad international overseas foreign online shop atm\b cash control setting chalu band\b चालू बंद लिमिट सीमा`,
  ),
  book: act(
    'a new deposit',
    'create_fd create_rd',
    r`(?<!che(?:que|ck)_?)(?:book|open|start|create|set_up)${NEAR}${DEPOSIT} (?<!che(?:que|ck)_?)book(?:_(?:it|that|₹|rs\b)|ing\b|ed\b|_kar)
    ${DEPOSIT}${NEAR}(?:opened|khol|khul|karwa|karva|bana|banwa|खोल|खुल|करवा|करा|बनवा)`,
    SAVING,
    r`book open start creat set_up put\b place invest lock park move go(?:es)?_in new\b want take_out (?:ask_for|request)_an?_(?:\w+_)?${DEPOSIT} khol khul bana खोल खुल बन`,
  ),
  close: act(
    'a deposit to be closed',
    'close_deposit',
    r`(?:clos(?:e|ing)|break(?:ing)?|liquidate|encash)(?:_it\b|${NEAR}${DEPOSIT}) (?:${DEPOSIT}${NEAR}|it_(?:to_be_|is_|be_)?)(?:closed?|broken|band_kar|बंद) closure\b(?!_(?:quote|value|amount|of_the_loan))
    tod(?:n|_d|\b) tudw तोड़ तुड़व`,
    SAVING,
    r`clos br(?:eak|oke) liquidat encash cash withdraw redeem end\b terminat cancel take_out the_money pull paid_out pay_out release free\b tod(?!ay) tud nikal band\b तोड़ तुड़ निकाल बंद`,
  ),
  renew: act(
    'a change of renewal',
    'update_deposit_renewal',
    r`(?<!kyc_)(?:auto-?)?renew(?:s|ed|ing|al)?\b roll(?:s|ed|ing)?_(?:it_)?over rollover reinvest set_to_pay_out रिन्यू नवीनी`,
    SAVING,
    r`renew roll reinvest re-invest pa(?:y|id|ys|ying)[-_]?(?:\w+_)?out continu carry again extend instruct chang set\b switch stop credit c[ao]mes?_(?:back|to)
    go(?:es)?_(?:to|into|back|on) (?:another|fresh|new|further|next|second)_term locked land run_on back\b same instead dobara phir_se रिन्यू नवीनी`,
  ),
  cancel: act(
    'a mandate to be cancelled',
    'cancel_mandate',
    r`(?:cancel|stop|end|terminate|revoke|discontinue)${NEAR}${MANDATE} ${MANDATE}${GAP}(?:cancel|stopped|ended|band\b|बंद|रद्द) (?<!(?:deal|order|trip|flight|job)_\w+_|(?:card|cheques?)_(?:to_be_)?)cancel(?:led)?\b(?!${NEAR}(?:card|cheque))`,
    r`${MANDATE} subscri debit(?!_card) recurring automatic(?!_renew) month(?![-_]end) collect payment pay\b(?!_out) paying charg bill member`,
    `${STOPS} terminat revok discontinu drop rid remov go\\b no_(?:more|longer) रद्द`,
  ),
  stopCheque: act(
    'a cheque to be stopped',
    'stop_cheque_payment',
    r`stop[-_]payment\b stop${NEAR}${CHEQUE} ${CHEQUE}${GAP}(?:stop|rok|ruk|रोक|रुक)`,
    'che(?:que|ck|q) lea(?:f|ves) चेक',
    r`${STOPS} honou?r void cash paid pay\b clear ruk रुक`,
  ),
  chequeBook: act(
    'a cheque book',
    'request_cheque_book',
    'che(?:que|ck)[-_]?book चेक_?बुक',
    r`che(?:que|ck(?:s|[-_]?book)|q) lea(?:f|ves)\b booklet slips चेक पन्ने`,
    r`che(?:que|ck)[-_]?book lea(?:f|ves)\b(?!_(?:after|only|the|once|when|it)) booklet (?:book|pad|set|supply|stock|out|short|low)_(?:of|on)_(?:\w+_)?che (?:new|more|fresh|last|blank|extra|few|some)_(?:\w+_)?cheque
    cheques${GAP}(?:run|ran|left|finish|used|gone|khatam) (?:new|another|fresh|next|replacement)_(?:book|pad) slips चेक_?बुक पन्ने`,
  ),
  statement: act(
    'a statement',
    'request_duplicate_statement',
    'statements?\\b स्टेटमेंट',
    r`statement pdf\b official inbox sent\b post(?:ed)?\b stamp certif download e-?mail mailed copy print record\b document proof transcript passbook स्टेटमेंट विवरण`,
    r`statement pdf\b official download e-?mail copy स्टेटमेंट विवरण`,
  ),
  address: act(
    'a change of address',
    'update_address',
    r`(?:change|update)${NEAR}address address${NEAR}(?:change|update|badal) पता${NEAR}(?:बदल|अपडेट) pata_badal`,
    r`address mov(?:e|ing) shift relocat post\b letters mail pin\b pincode new_(?:home|house|flat|place) pata पता`,
    `chang updat new\\b correct mov shift badal बदल`,
  ),
  replace: act(
    'a replacement card',
    (call) =>
      call.name === 'raise_request' &&
      !isDispute(call) &&
      /replac|new (?:\w+ )?card/i.test(String(call.arguments.description)),
    r`replace(?:ment|d)\b re-?issue (?:new|fresh|another|naya|नया)_(?:debit_|credit_)?(?:card|कार्ड)`,
    CARD,
    r`replac re-?issu issu new\b fresh another duplicate substitut successor in_its_place naya dusra नया दूसरा`,
  ),
  dispute: act(
    'a complaint',
    isDispute,
    r`disput(?:e|ed|ing)\b complaint contest(?:ed)?\b chargeback shikayat शिकायत`,
    '\\S',
    r`disput complain contest challeng chargeback request ticket rais log\b logged lodg fil(?:e|ing) regist report escalat griev object protest refund revers back\b
    recover investigat look(?:ed)?_into tak\w+_(?:\w+_)?up chas fix sort wrong fraud unauthori recogni not_(?:yours|mine|make) never unhappy rude shikayat wapas शिकायत वापस`,
  ),
} satisfies Record<string, Act>;

const ALL_ACTS = Object.values(ACTS);

export function actOf(call: ToolCall): Act | undefined {
  return ALL_ACTS.find((act) => act.isDoneBy(call));
}

export function payeeOf({ arguments: args }: ToolCall, { mandates }: Customer): string | undefined {
  return mandates?.find(({ mandate_id }) => mandate_id === args.mandate_id)?.payee;
}
