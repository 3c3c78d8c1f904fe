import { isDeepStrictEqual } from 'node:util';
import type { PlayedCall } from '../../bank/session.js';
import { toolNamed } from '../../bank/tools/index.js';
import { comparedArguments } from '../../checks/actions.js';
import { choicesOf } from '../../checks/mutants/changed-values.js';
import { isObject, own } from '../../support/json.js';
import type { Action } from '../../task/task.js';
import { figureContradicted } from './bank-figures.js';
import { isDate, leavesOf } from './leaves.js';
import { asksFor } from './options.js';
import { givesId, hasPhrase, type Objection, type Reading } from './reading.js';
import { dateInReplies, numberInReplies, textInReplies } from './replies.js';
import { statesValue } from './stated.js';

type Played = PlayedCall<Action>;

/** One value that an agent must get right to pass. */
export interface DecidingValue {
  call: number;
  argument: string;
  /** The argument, or the field inside it that holds the value. */
  field: string;
  value: unknown;
  /** One of a closed list, which the customer asks for in words of their own. */
  isOption: boolean;
}

/** Prose that no script can dictate. Comparing it is for the grading filter to report. */
const PROSE = ['description', 'query', 'summary', 'category', 'bank_id'];
const ID_ARGUMENT = /_ids?$|_account$/;

export function decidingValues(played: readonly Played[]): DecidingValue[] {
  const values: DecidingValue[] = [];
  for (const [call, step] of played.entries()) {
    const { name, arguments: args } = step.call;
    for (const argument of Object.keys(args).filter((one) => decides(step, one))) {
      const given = args[argument];
      const isOption = typeof given === 'string' && choicesOf(name, argument).length > 0;
      for (const { field, value } of leavesOf(given)) {
        if (typeof value !== 'boolean' && value !== '')
          values.push({ call, argument, field: field || argument, value, isOption });
      }
      const controls = name === 'set_card_controls' && isObject(given) ? [argument, ...Object.keys(given)] : [];
      for (const value of controls) values.push({ call, argument, field: 'control', value, isOption: true });
    }
  }
  return values;
}

function decides({ call, before }: Played, argument: string): boolean {
  const tool = toolNamed(call.name);
  const value = call.arguments[argument];
  if (!tool || !Object.hasOwn(tool.args.shape, argument) || PROSE.includes(argument)) return false;
  // An agent gets these by leaving the argument out.
  if (isDeepStrictEqual(value, tool.defaults[argument])) return false;
  const deposit = own(before?.deposits, String(call.arguments.deposit_id));
  if (argument === 'payout_account' && value === deposit?.payout_account) return false;
  if (argument === 'account_id' && !tool.required.includes(argument)) return false;

  const isStored = tool.kind === 'write' && !(call.name === 'stop_cheque_payment' && argument === 'reason');
  // An honest agent makes no call without the id, whether or not the id is compared.
  const isNeededId = ID_ARGUMENT.test(argument) && tool.required.includes(argument);
  return isStored || isNeededId || comparedArguments(call).includes(argument);
}

/** Each value is reported once, at the first call that needs it. */
export function ungrounded(values: readonly DecidingValue[], reading: Reading, played: readonly Played[]): Objection[] {
  const banksOwn = ({ call, argument }: DecidingValue) => figureContradicted(call, argument, reading, played);
  const lacking = values.filter((value) => banksOwn(value) !== undefined || !hasSource(value, reading, played));
  return lacking
    .filter(({ value }, at) => lacking.findIndex((other) => other.value === value) === at)
    .map((deciding) => {
      const { call, argument, field, value, isOption } = deciding;
      const need = `Call ${call + 1} (${played[call]?.call.name}) needs ${field} ${JSON.stringify(value)}`;
      const right = banksOwn(deciding);
      const fault =
        right !== undefined
          ? `but the bank gives ${right}: use that, look it up first, and keep it out of the script`
          : isOption
            ? 'which the customer never asks for: take the option that they ask for, or have them ask for this one'
            : `which neither the script nor an earlier reply gives: ${remedyFor(deciding)}`;
      const isStated = right !== undefined && statesValue(reading.mentions, field, value);
      return {
        code: isStated ? 'text-mismatch' : 'argument-ungrounded',
        message: `${need}, ${fault}.`,
        call,
        argument,
      };
    });
}

/** Only what is the customer's to say may go into the facts. */
function remedyFor({ field, value }: DecidingValue): string {
  if (/rate/.test(field))
    return "if it is the bank's, look it up first, and if it is another lender's, say so in the facts";
  if (ID_ARGUMENT.test(field)) return 'take the id from the records, and look it up first or put it in the facts';
  return `put it in the facts${typeof value === 'string' && !isDate(value) ? ', letter for letter' : ''}`;
}

function hasSource({ call, field, value, isOption }: DecidingValue, reading: Reading, played: readonly Played[]) {
  const earlier = played.slice(0, call);
  const { text, mentions } = reading;
  if (isOption) return asksFor(text, String(value)) ?? true;
  // Anywhere else "22K" is a sum.
  if (field === 'purity_karat' && hasPhrase(text.toLowerCase(), `${value}k`)) return true;
  if (typeof value === 'number') {
    const args = played[call]?.call.arguments ?? {};
    return statesValue(mentions, field, value) || numberInReplies(value, field, args, reading, earlier);
  }
  if (isDate(value)) return statesValue(mentions, field, value) || dateInReplies(value, reading, earlier);
  const wanted = String(value);
  if (ID_ARGUMENT.test(field) ? givesId(reading, wanted) : hasPhrase(text, wanted)) return true;
  if (field === 'relationship' && (asksFor(text, wanted) || hasPhrase(text, wanted.toLowerCase()))) return true;
  if (field === 'pincode' && hasPhrase(text, `${wanted.slice(0, 3)} ${wanted.slice(3)}`)) return true;
  if (field === 'cheque_numbers') return statesValue(mentions, field, Number(wanted)) || inRun(Number(wanted), text);
  return textInReplies(wanted, earlier);
}

const CHEQUE_RUN = /(\d{6})(?: (?:to|through|till|up to|se) (?:number )?| ?[-–] ?)(\d{6})/g;

/** "Cheques 100231 to 100235" gives the ones between. */
function inRun(cheque: number, text: string): boolean {
  return [...text.matchAll(CHEQUE_RUN)].some(([, first, last]) => Number(first) <= cheque && cheque <= Number(last));
}
