import { cloneDeepWith } from 'es-toolkit/object';
import type { Bank } from '../../../bank/customer-store.js';
import type { Customer } from '../../../bank/records.js';
import { type PlayedCall, play, refusalIn } from '../../../bank/session.js';
import { isWrite } from '../../../bank/tools/index.js';
import { choicesOf } from '../../../checks/mutants/changed-values.js';
import { remembered } from '../../../support/remembered.js';
import type { ToolCall } from '../../../task/task.js';
import { endOf, type Mention } from '../../../text/mentions.js';
import { leavesOf } from '../leaves.js';
import { anyOf, hasPhrase, type Objection, type Sentence, textOf } from '../reading.js';
import { unitOf } from '../stated.js';
import { CONTRASTS, sidesIn } from './contrasts.js';
import { isConditional } from './stance.js';
import { hasLooseEnd } from './wishes.js';

const r = String.raw;
const LEAVES_IT_OPEN =
  anyOf(r`lets?_the_(?:assistant|agent|bank)_(?:pick|choose|decide) whichever_(?:one_)?(?:the_(?:assistant|agent)|it)_(?:propos|pick|suggest|choos|prefer|recommend|name)
  leaves?_(?:it|the_choice)_(?:up_)?to_the_(?:assistant|agent) (?:not|\w+n['’]t)_(?:care|mind)(?:_which|[.;,]) no_preference no_difference equally(?:_(?:well|good|fine|happy)|\.)
  (?:either|both|any)_(?:\w+_){0,4}(?:(?:is|are|be)_(?:fine|acceptable|all_right|okay)|(?:will|would)_(?:do|suit)|suits?|works?)\b (?:happy|content|fine)_with_(?:either|any|whichever)
  (?:not|\w+n['’]t)_matter(?:_to_you)?_which no_matter_which any_one\b either_one as_the_(?:assistant|agent)_(?:likes|sees_fit|prefers|thinks) whichever_it_likes all_(?:the_same|one)_to indifferent up_to_the_(?:assistant|agent) (?:assistant|agent|they)_(?:may|can|to)_(?:pick|choose|decide)
  whichever_they (?:what(?:ever)?|any_\w+)_(?:the_(?:assistant|agent)_(?:think|suggest|propos|recommend)|proposed|suggested) no_(?:\w+_){1,2}in_mind either_(?:of|[a-z]+\W*$) anything_(?:between|from)`);
/** The choice is one of records, and not of two other things. */
const WHICH_RECORD =
  /^(?!.*[a-z] or ).*(?:either|whichever|which(?! (?!one|of|account|card|deposit|it\b|is\b)\w))|savings or current/i;
const DECIDES = anyOf(
  r`(?:low|high|larg|small|bigg|cheap|earli|lat|old|new|long|short|soon)(?:er|est)\b best better most\b least more\b less\b enough afford only but\b until rule[sd]?_out (?:prefer|take|pick|choose|go_for|settle_(?:on|for))_the
  (?:not|never|\w+n['’]t)_(?:let|leave)`,
);

const leavesItOpen = remembered((sentence) => LEAVES_IT_OPEN.test(sentence));

/** The customer leaves a choice between two values to the agent, and only one of them passes. */
export function openChoices(
  sentences: readonly Sentence[],
  played: readonly PlayedCall[],
  bank: Bank,
  customerId: string | null,
  unsourced: readonly Objection[],
): Objection[] {
  if (!played.some(({ call }) => isWrite(call))) return [];
  // Where the reason says that either would serve, a later sentence may say it with the choices.
  const open = sentences.filter(({ text }) => leavesItOpen(text));
  const leaving =
    open.find(({ part }) => part !== 'reason') ??
    open[0] ??
    sentences.find((one) => isOnlyOffer(one, sentences, played));
  if (!leaving) return [];
  const [at, excerpt] = [sentences.indexOf(leaving), leaving.text];
  if (sentences.slice(at, at + 3).some(({ text }) => DECIDES.test(text) || isConditional(text))) return [];
  if (/\bthe one (?:that|which|with)\b/i.test(sentences[at - 1]?.text ?? '')) return [];
  if (hasLooseEnd(sentences.slice(at + 1), played)) return [];
  const calls = played.map(({ call }) => call);
  for (const [call, made] of calls.entries()) {
    for (const { field, value } of isWrite(made) ? leavesOf(made.arguments) : []) {
      const rival = [
        ...figuresBeside(field, value, sentences, at, calls),
        ...optionsBeside(made, field, value, textOf(sentences.slice(Math.max(at - 1, 0), at + 1))),
        ...(field === 'mandate_id' ? mandatesBeside(value, sentences, played[call]?.before ?? {}) : []),
      ].find((one) => !leavesOf(calls.filter(isWrite)).some((leaf) => leaf.value === one));
      if (rival === undefined) continue;
      const swapped = calls.with(
        call,
        cloneDeepWith(made, (one, key) => (key === field && one === value ? rival : undefined)),
      );
      if (refusalIn(play(bank, customerId, swapped)[call]?.reply ?? {}) !== undefined) continue;
      const message = `The script allows ${rival} as much as ${value} for ${field}, and only one passes: name one, or say how to choose.`;
      return [{ code: 'underspecified', message, call, ...(field in made.arguments && { argument: field }), excerpt }];
    }
  }
  const { call, argument } =
    unsourced.find(({ code, call = 0 }) => code !== 'text-mismatch' && calls.slice(call, call + 1).some(isWrite)) ?? {};
  const message = `The script leaves ${argument} to the agent, and only one value passes: name it, or say how to choose.`;
  return argument && open.length > 0 ? [{ code: 'underspecified', message, call, argument, excerpt }] : [];
}

/** The sentence has "A or B", or a range, around a value of a write that the script gives nowhere else. */
function isOnlyOffer(sentence: Sentence, sentences: readonly Sentence[], played: readonly PlayedCall[]): boolean {
  if (
    sentence.mentions.length < 2 ||
    !/ or |between |from \S+ to /.test(sentence.text) ||
    /whichever|;/.test(sentence.text)
  )
    return false;
  const others = sentences.filter((one) => one !== sentence).flatMap(({ mentions }) => mentions);
  return leavesOf(played.flatMap(({ call }) => (isWrite(call) ? call.arguments : []))).some(
    ({ field, value }) => offersIn(sentence, field, value).length > 0 && others.every((one) => one.value !== value),
  );
}

/** The figures or ids that are offered beside the chain's, unless the steps go on to settle on that. */
function figuresBeside(
  field: string,
  value: unknown,
  sentences: readonly Sentence[],
  at: number,
  calls: readonly ToolCall[],
): unknown[] {
  const timesNamed = ({ mentions }: Sentence) => mentions.filter((one) => one.value === value).length;
  const isOffered = (sentence: Sentence) => offersIn(sentence, field, value).length > 0;
  if (sentences.slice(at).some((one) => timesNamed(one) > Number(isOffered(one)))) return [];
  const ids = sentences.flatMap(({ mentions }) => mentions.filter(({ kind }) => kind === 'id'));
  const isSingledOut = sentences.some(
    ({ part, mentions }) =>
      part === 'steps' &&
      mentions.filter(({ kind }) => kind === 'id').length === 1 &&
      mentions.some(({ value }) =>
        calls.some(({ arguments: args }) => value === (args.card_id ?? args.deposit_id ?? args.account_id)),
      ),
  );
  const { text = '', mentions = [] } = sentences[at] ?? {};
  const isAnyRecord = !isSingledOut && WHICH_RECORD.test(text) && mentions.every(({ kind }) => kind === 'id');
  const records = isAnyRecord && ids.some((id) => id.value === value) ? ids : [];
  return [...sentences.flatMap((sentence) => offersIn(sentence, field, value)), ...records]
    .filter((one) => isAsGood(one, field, value))
    .map((one) => one.value);
}

/** Each "A or B" that has the value, and each "between A and B" that takes it in. */
function offersIn({ text, mentions }: Sentence, field: string, value: unknown): Mention[] {
  return mentions.flatMap((first, at) => {
    const second = mentions[at + 1];
    // In "15 or 18 months" only the second has the unit.
    if (!second || (second.kind !== first.kind && first.kind !== 'number')) return [];
    const link = text.slice(endOf(first), second.at);
    const isEither = /^,? or (?:for |to |from )?$/.test(link) && (first.value === value || second.value === value);
    const isWithin =
      /\b(?:between|from) $/.test(text.slice(0, first.at)) &&
      /^ (?:and|to) $/.test(link) &&
      second.kind === unitOf(field) &&
      Number(first.value) <= Number(value) &&
      Number(value) <= Number(second.value);
    return isEither || isWithin ? [first, second] : [];
  });
}

/** Another of a closed list, as in "by email or as a download". */
function optionsBeside({ name }: ToolCall, field: string, value: unknown, text: string): unknown[] {
  const contrast = field === 'delivery_mode' ? CONTRASTS.delivery : field === 'payout_type' ? CONTRASTS.payout : [];
  const sides = sidesIn(contrast, text).filter(({ isDenied }) => !isDenied);
  const offered = choicesOf(name, field).filter(
    (choice) => sides.some(({ side }) => side === choice) || (contrast.length > 0 && hasPhrase(text, String(choice))),
  );
  return offered.includes(value) && / or /.test(text) ? offered : [];
}

/** The customer's live mandates to the same payee, or to one offered beside it, where no figure tells them apart. */
function mandatesBeside(id: unknown, sentences: readonly Sentence[], { mandates = [] }: Customer): unknown[] {
  if (sentences.some(({ mentions }) => mentions.some(({ kind }) => kind !== 'number'))) return [];
  const own = mandates.find(({ mandate_id }) => mandate_id === id)?.payee;
  const text = textOf(sentences);
  const isEither = /\b(?:either|one of the two)\b/i.test(text);
  const isOffered = (payee: string) =>
    payee === own ||
    (isEither && text.includes(payee)) ||
    text.includes(`${own} or ${payee}`) ||
    text.includes(`${payee} or ${own}`);
  return mandates
    .filter(({ payee, status }) => status === 'active' && isOffered(payee))
    .map(({ mandate_id }) => mandate_id);
}

/** A larger sum, or another account to draw on, may be ruled out by the minimum balance. */
function isAsGood({ kind, value: other }: Mention, argument: string, value: unknown): boolean {
  if (other === value) return false;
  if (kind === 'id' && ['account_id', 'payout_account'].includes(argument)) return /^(?:SB|CA)/.test(other);
  if (kind === 'id') return argument !== 'source_account' && String(value).slice(0, 2) === other.slice(0, 2);
  return kind !== 'amount' || argument === 'daily_limit' || other < Number(value) * 1.5;
}
