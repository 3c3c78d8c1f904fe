import { uniq } from 'es-toolkit/array';
import { escapeRegExp } from 'es-toolkit/string';
import type { Customer } from '../../bank/records.js';
import { own } from '../../support/json.js';
import { endOf, type Mention } from '../../text/mentions.js';
import { CONTRASTS, type Contrast, hasOtherSide, type Side, sidesIn } from './meaning/contrasts.js';
import { clausesOf } from './meaning/stance.js';
import { otherOptions } from './other-options.js';
import { anyOf, type Objection, type Sentence, textOf } from './reading.js';
import { clash, isMistaken, type Scene, SETS_APART } from './scene.js';

const OWNS = /(?:^|\s)(?:your|my|mer[aei]|मेर[ाेी]) $/i;
const A_BILL = /^ (?:bill|dues|payment|emi|instal)/i;
const STOPS_A_CARD = /^(?:block_card|toggle_card_freeze)$/;
const SECOND_CARD = anyOf(
  String.raw`(?:an)?other second both two cards\b too\b as_well also this_(?:one|card|bank) safe\b still_have \w+['’]s_(?:credit|debit)`,
);
const QUITS = anyOf(
  String.raw`gone rid\b closed_down stop cancel end\b ended quit leav left give_up given_up no_longer band\b`,
);
const A_NAME = /(?<=[a-z] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu;
const PAID_TO =
  /(?:paying|cancel|no longer \w+(?: to)?|quit|given up|(?:payments?|debit|mandate|subscription) to) «»|«»(?:['’]s)? (?:auto|mandate|subscription|debit|payment|member)/;
const DETAILS = [
  {
    field: 'city',
    words:
      /^(?!.*\b(?:old|used to|sold|left|leaving|not|son|daughter|(?:office|company|firm|shop) (?:has|is))\b).*\b(?:mov|shift|relocat|transferr|settl|liv[ei]|posted|new (?:job|home|house|flat))[^.,]{0,30}? (?:to|in) (?!Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)(\p{Lu}\p{Ll}+)/u,
  },
  {
    field: 'cheque_numbers',
    words:
      /^(?!.*(?:\bother|second|next|clear|(?<!not be )paid|cash|its place|replac|instead|fresh|\bnew\b)).*?(?<!₹ ?|Rs\.? ?)\b(\d{6})\b/,
  },
  { field: 'pincode', words: /^(?!.*(?:\bold\b|previous|wrong|not )).*?(?<!from )\b(\d{6})\b/ },
];
const OWN_AGE = /^You(?: are|['’]re) \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*, (?:aged )?(\d\d)(?=[,.]| years)/mu;
const SENIOR_AGE = 60;
/** With one of these in the chain, a deposit, loan or account may be one that is yet to be opened. */
const LOOKS_AHEAD = /^(?:calculate|search|raise)_|_rates$|_offers$/;

/** The script names another kind of record, option, payee or customer than the task has. */
export function wrongKinds(scene: Scene): Objection[] {
  const faults = [
    ...misnamedRecords(scene),
    ...otherOptions(scene),
    ...otherPayees(scene),
    ...otherDetails(scene),
    ...otherName(scene),
    ...otherAge(scene),
  ];
  return faults.length === 0 || isMistaken(scene.reading) ? [] : faults;
}

function kindOf(id: string, { cards, accounts, deposits, loans }: Customer) {
  const kinds = [
    { contrast: CONTRASTS.card, kind: own(cards, id)?.card_type },
    { contrast: CONTRASTS.account, kind: own(accounts, id)?.account_type },
    { contrast: CONTRASTS.deposit, kind: own(deposits, id)?.kind },
    { contrast: CONTRASTS.loan, kind: own(loans, id)?.loan_type },
  ];
  return kinds.find(({ kind }) => kind);
}

function misnamedRecords(scene: Scene): Objection[] {
  const { reading, customer, sent } = scene;
  const named = reading.sentences
    .filter(({ mentions }) => mentions.some(({ kind }) => kind === 'id'))
    .flatMap((sentence) =>
      sentence.mentions.flatMap((id) => {
        const found = id.kind === 'id' && kindOf(id.value, customer);
        return found ? { contrast: found.contrast, kind: found.kind, id, sentence } : [];
      }),
    );
  return named.flatMap(({ id, contrast, kind, sentence }) => {
    if (!hasOtherSide(contrast, kind, reading.text)) return [];
    // With one record of the sort in play, "your credit card" can only be that one.
    const isOnlyOne =
      named.every((other) => other.contrast !== contrast || other.id.value === id.value) &&
      sent.some(({ value }) => value === id.value);
    const labels = [
      ...labelsBeside(id, sentence, contrast),
      ...(isOnlyOne ? [...labelsAfar(contrast, kind, scene), ...labelsOfLoss(contrast, kind, scene)] : []),
    ];
    const wrong = labels.find(({ side, isDenied }) => side !== kind && !isDenied)?.excerpt;
    return wrong && !isPutRight(kind, scene)
      ? [clash(`calls ${id.value} a "${wrong}", but the record has ${kind}: correct it`, wrong)]
      : [];
  });
}

/** The script has the customer hear what the record really is. */
function isPutRight(kind: unknown, { reading }: Scene): boolean {
  const word = { FD: 'fixed', RD: 'recurring' }[String(kind)] ?? String(kind).replace('_loan', '');
  const hears = anyOf(
    String.raw`(?:assistant|agent|told|hear|learn|though)[^.]{0,50}(?:is|was|['’]s|belongs_to)_(?:\w+_){0,2}${escapeRegExp(word)}\b`,
  );
  return hears.test(reading.text);
}

function labelsBeside(id: Mention, { text }: Sentence, contrast: Contrast): Side[] {
  return sidesIn(contrast, text).filter((label) =>
    label.at < id.at
      ? /^(?: (?:is|number|no\.?))*[,:]? \(?$/.test(text.slice(endOf(label), id.at)) &&
        // In "Unlike your credit card, CARD1 is safe" the comma parts the two.
        !(text[endOf(label)] === ',' && /^ \w/.test(text.slice(endOf(id))))
      : /^(?:,| is) (?:an?|your|my) $/.test(text.slice(endOf(id), label.at)),
  );
}

function labelsAfar(contrast: Contrast, kind: unknown, { reading, played }: Scene): Side[] {
  const mayBeNew = ({ name }: { name: string }) =>
    LOOKS_AHEAD.test(name) || (contrast === CONTRASTS.deposit && name.startsWith('create_'));
  if (contrast !== CONTRASTS.card && played.some(({ call }) => mayBeNew(call))) return [];
  const spoken = reading.sentences.flatMap((sentence) =>
    sentence.part === 'facts' ? [] : sidesIn(contrast, sentence.text).map((label) => ({ label, ...sentence })),
  );
  if (spoken.some(({ label, part }) => label.side === kind && part === 'reason')) return [];
  return spoken
    .filter(({ label, part, text }) => part !== 'steps' && OWNS.test(text.slice(0, label.at)) && !SETS_APART.test(text))
    .filter(({ label, text }) => !A_BILL.test(text.slice(endOf(label))))
    .map(({ label }) => label);
}

/** The chain stops one card, the script knows of no second, and so the card that is gone can only be that one. */
function labelsOfLoss(contrast: Contrast, kind: unknown, { reading, played }: Scene): Side[] {
  if (contrast !== CONTRASTS.card || !played.some(({ call }) => STOPS_A_CARD.test(call.name))) return [];
  if (SECOND_CARD.test(reading.text) || sidesIn(contrast, reading.text).some(({ side }) => side === kind)) return [];
  return reading.sentences
    .filter(({ text }) => /\b(?:find|fall|block|freez)/i.test(text) || sidesIn(CONTRASTS.loss, text).length > 0)
    .flatMap(({ text }) =>
      sidesIn(contrast, text)
        .filter((label) => !A_BILL.test(text.slice(endOf(label))))
        .map((label) => ({
          ...label,
          isDenied: /\b(?:not|no|than|unlike) (?:an? |your |my |the )?$/i.test(text.slice(0, label.at)),
        })),
    );
}

/** The reason or the opening has a town or a cheque that stands nowhere else in the task. */
function otherDetails({ reading, sent }: Scene): Objection[] {
  const told = reading.sentences.filter(({ part }) => part === 'reason' || part === 'opening');
  return DETAILS.flatMap(({ field, words }) => {
    const taken = sent.find((leaf) => leaf.field === field)?.value;
    const said = taken ? told.find(({ text }) => words.test(text) && !text.includes(String(taken))) : undefined;
    const other = said && words.exec(said.text)?.slice(1).find(Boolean);
    if (!other) return [];
    const rest = [textOf(reading.sentences.filter((one) => !told.includes(one))), ...sent.map(({ value }) => value)];
    return rest.join(' ').includes(other)
      ? []
      : clash(`has ${other}, but the chain has ${taken}: name the same in both`, other);
  });
}

/** The reason or the opening is about ending one payee, and all the rest about another. */
function otherPayees({ reading, customer: { mandates = [] }, sent }: Scene): Objection[] {
  const cancelled = mandates.filter(({ mandate_id }) => sent.some(({ value }) => value === mandate_id));
  if (cancelled.length === 0) return [];
  const naming = (payee: string) => reading.sentences.filter(({ text }) => text.includes(payee));
  const isStray =
    (named: string) =>
    ({ part, text }: Sentence) =>
      ['reason', 'opening'].includes(part) &&
      clausesOf(text).some(
        (clause) => QUITS.test(clause) && (clause.includes(named) || /\b(?:its?|them|their|that)\b/i.test(clause)),
      ) &&
      !SETS_APART.test(text) &&
      cancelled.every(({ payee }) => naming(payee).every((other) => other.part !== part));
  const strangers = (reading.text.match(A_NAME) ?? []).filter((name) =>
    PAID_TO.test(reading.text.replaceAll(name, '«»')),
  );
  return uniq([...mandates.map(({ payee }) => payee), ...strangers])
    .filter((payee) => reading.text.includes(payee) && naming(payee).every(isStray(payee)))
    .filter((payee) => !cancelled.some((one) => payee.split(' ').some((word) => one.payee.includes(word))))
    .map((payee) =>
      clash(`is about ${payee}, but the chain cancels ${cancelled[0]?.payee}: name the same payee in both`, payee),
    );
}

/** Only an age on the wrong side of sixty changes what the customer is due. */
function otherAge({ reading, customer }: Scene): Objection[] {
  const said = OWN_AGE.exec(reading.text)?.[1];
  const real = customer.profile?.age;
  return said && typeof real === 'number' && Number(said) >= SENIOR_AGE !== real >= SENIOR_AGE
    ? [clash(`makes the customer ${said}, but the record has ${real}: correct it`, said)]
    : [];
}

function otherName({ reading, customer }: Scene): Objection[] {
  const name = /^(?:You are|You['’]re|Your name is|Name:) (\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+)(?=[,.;]|$)/mu.exec(
    reading.text,
  )?.[1];
  const real = customer.profile?.name;
  if (!name || typeof real !== 'string' || real.split(' ').some((word) => reading.text.includes(word))) return [];
  return [clash(`calls the customer ${name}, but the record has ${real}: correct it`, name)];
}
