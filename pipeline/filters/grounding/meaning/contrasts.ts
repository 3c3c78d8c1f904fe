import { anyOf } from '../reading.js';
import { clausesOf, HINDI_NEGATOR, NEGATOR } from './stance.js';

/** Things that exclude each other, by the bank's own name for each where it has one. */
export type Contrast = readonly { side: string; words: RegExp }[];

const r = String.raw;

const NOT_A_STATE = r`(?<!\b(?:is|are|was|were|been|still|currently)_)`;
const SWITCHED = r`${NOT_A_STATE}(?:switch|turn)(?:ed|ing)?_(?:[\w-]+_){0,6}?`;

export function contrast(sides: Record<string, string>): Contrast {
  return Object.entries(sides).map(([side, words]) => ({ side, words: new RegExp(anyOf(words), 'gi') }));
}

export const CONTRASTS = {
  card: contrast({ DEBIT: 'debit_card atm_card डेबिट_कार्ड', CREDIT: 'credit_card क्रेडिट_कार्ड' }),
  account: contrast({
    SAVINGS: 'savings?_(?:bank_)?(?:account|a/c|khat[ae]) savings_balance बचत_खात. सेविंग्स?_(?:अकाउंट|खात.)',
    CURRENT: 'current_(?:account|a/c|khat[ae])(?!_(?:balance|status|details)) चालू_खात. करंट_(?:अकाउंट|खात.)',
  }),
  deposit: contrast({
    FD: r`(?:fixed|term)[-_]deposit fds?\b एफ़?डी सावधि फ़?िक्स्ड`,
    RD: r`recurring[-_]deposit rds?\b आरडी आवर्ती रिकरिंग`,
  }),
  loan: contrast({
    home_loan: 'hous(?:e|ing)_loan home_loan mortgage होम_लोन',
    personal_loan: 'personal_loan पर्सनल_लोन',
    gold_loan: 'gold_loan गोल्ड_लोन',
    car_loan: '(?:car|vehicle|auto|education)_loan',
  }),
  loss: contrast({
    lost: r`los[te]\b missing misla mispla dropp fell slipp left\b gone\b vanish disappear kho_ga gum\b खो_ग गुम`,
    stolen: r`stole theft thie[fv] pick-?pocket snatch robb mugg chori chura चोरी चुरा`,
  }),
  /** What is asked for, and not how a control stands. */
  control: contrast({
    on: `${SWITCHED}on\\b ${NOT_A_STATE}(?:enabl|activat|allow) to_work\\b chalu चालू`,
    off: `${SWITCHED}off\\b ${NOT_A_STATE}(?:disabl|deactivat) band_kar बंद_कर`,
  }),
  address: contrast({
    communication: r`communication mailing correspond postal letters post\b current_address`,
    permanent: 'permanent_(?:address|one|pata) स्थायी_पता',
  }),
  channel: contrast({
    atm: r`(?:atm|cash)_(?:withdrawal_)?limit`,
    online: r`online_(?:\w+_)?limit`,
    pos: '(?:pos|shop)_limit',
  }),
  kin: contrast(
    Object.fromEntries(
      ['son', 'daughter', 'father', 'mother', 'brother', 'sister'].map((kin) => [
        kin,
        r`${kin}(?=_(?:as|is|to_be)_(?:the_|its_)?nominee) (?<=nomin[^.]{0,40})${kin}\b`,
      ]),
    ),
  ),
  delivery: contrast({ email: r`e-?mail mail inbox ईमेल`, download: r`download link\b डाउनलोड लिंक` }),
  payout: contrast({
    cumulative: r`cumulative compound accumulat (?:at|on)_(?:the_)?(?:end|maturity) when_it_matures lump`,
    monthly: r`monthly_(?:interest|payout|income) interest[^.,;]{0,30}(?:monthly|(?:every|each)_month) har_mahine_(?:byaa?j|interest)`,
    quarterly: r`quarterly_(?:interest|payout|income) interest[^.,;]{0,30}(?:quarterly|(?:every|each)_(?:quarter|three_months))`,
  }),
};

export interface Side {
  side: string;
  at: number;
  excerpt: string;
  isDenied: boolean;
}

export function sidesIn(contrast: Contrast, text: string): Side[] {
  const found: Side[] = [];
  for (const { side, words } of contrast) {
    for (let match = words.exec(text); match; match = words.exec(text)) {
      const { 0: excerpt, index: at } = match;
      const before = clausesOf(`${text.slice(Math.max(at - 60, 0), at)}X`).at(-1) ?? '';
      const after = clausesOf(text.slice(at, at + excerpt.length + 20))[0] ?? '';
      found.push({ side, at, excerpt, isDenied: NEGATOR.test(before) || HINDI_NEGATOR.test(after) });
    }
  }
  return found;
}

/** Whether the text has any other side than this. Most have none, and need no closer reading. */
export function hasOtherSide(contrast: Contrast, taken: unknown, text: string): boolean {
  return contrast.some(({ side, words }) => side !== taken && text.search(words) >= 0);
}
