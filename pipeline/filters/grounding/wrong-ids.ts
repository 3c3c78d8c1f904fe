import type { PlayedCall } from '../../bank/session.js';
import type { Mention } from '../../text/mentions.js';
import { anyOf, type Objection, type Sentence } from './reading.js';
import { isMistaken, mismatch, type Scene, SETS_APART } from './scene.js';
import { subjectWithId } from './subjects.js';

const NOT_THEIRS =
  anyOf(`wife husband spouse son\\b son's daughter father mother brother sister parent relative uncle aunt
  cousin in-law grand friend neighbour colleague partner landlord tenant employer payee beneficiary recipient someone
  somebody his\\b her\\b their\\b not_(?:yours|your_own|linked) (?:other|another)_bank wrong mistyp mistake misread typo
  patni pati bhai behen beta beti papa maa\\b पत्नी पति भाई बहन बेट पिता माँ`);

const SEVERAL = /\b(?:two|three|both|of your|of my) (?:\w+ )?(?:cards|deposits|accounts|loans|policies|mandates)\b/i;
const LAST_DIGITS = /(?<!\d)\d+$/;

export function strangeId(id: Mention, { reading, customer, played }: Scene): Objection | undefined {
  if (id.kind !== 'id' || subjectWithId(id.value, customer)) return undefined;
  const own = [
    customer.login_context?.customer_id ?? id.value,
    ...(customer.offers ?? []).map(({ offer_id }) => offer_id),
  ];
  if (id.value.match(/^(?:CUST|OFF)/) && own.includes(id.value)) return undefined;
  // A chain may name a deposit that it has just booked, or try an id that the bank refuses.
  if (isInChain(id.value, played.filter(isCheckedByBank))) return undefined;
  const sentences = reading.sentences.filter(({ mentions }) => mentions.some(({ value }) => value === id.value));
  if (sentences.some(({ text }) => NOT_THEIRS.test(text))) return undefined;
  const message = `The script gives ${id.excerpt}, which is not one of this customer's records: correct it, or say whose it is.`;
  return mismatch(id, message);
}

/** The opening or the reason names one record, where the facts and the chain have another of its kind. */
export function otherRecord(
  id: Mention,
  { part, text, mentions }: Sentence,
  { reading, played, sent }: Scene,
): Objection | undefined {
  if (id.kind !== 'id' || (part !== 'opening' && part !== 'reason')) return undefined;
  const prefix = id.value.replace(LAST_DIGITS, '');
  const rival = sent.find(({ value }) => typeof value === 'string' && value.replace(LAST_DIGITS, '') === prefix);
  const isRepeated = reading.sentences.some(
    (other) => !['opening', 'reason'].includes(other.part) && other.text.includes(id.value),
  );
  const isAside =
    mentions.some(({ value }) => value === rival?.value) ||
    reading.sentences.some((one) => one.part === part && SEVERAL.test(one.text)) ||
    (part === 'reason' && (NOT_THEIRS.test(text) || SETS_APART.test(text)));
  if (!rival || isRepeated || isAside || isInChain(id.value, played) || isMistaken(reading)) return undefined;
  const message = `The ${part} names ${id.excerpt}, but the chain is about ${rival.value}: name the same record in both.`;
  return mismatch(id, message);
}

/** A service request takes any id on trust. */
function isCheckedByBank({ call }: PlayedCall): boolean {
  return call.name !== 'raise_request';
}

function isInChain(id: string, played: readonly PlayedCall[]): boolean {
  return played.some(({ call, reply }) => JSON.stringify([call.arguments, reply]).includes(id));
}
