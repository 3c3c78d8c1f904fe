import { TOOLS } from '../../bank/tools/index.js';
import { choicesOf } from '../../checks/mutants/changed-values.js';
import { type Script, scriptText } from '../../task/task.js';
import type { Objection } from './reading.js';

const TOOL_NAMES = new Set(TOOLS.map(({ name }) => name));

/** Only names with an underscore are looked for, since "stolen" or "monthly" is also the plain word. */
const CODES = new Set([
  ...TOOLS.flatMap(({ name, args }) => Object.keys(args.shape).flatMap((key) => [key, ...choicesOf(name, key)])),
  ...['daily_limit', 'compare_args', 'upi_autopay', 'in_force', 'in_progress', 'pending_verification', 'cannot_stop'],
  ...[
    'validation_error',
    'insufficient_funds',
    'invalid_state',
    'already_closed',
    'already_blocked',
    'already_cancelled',
  ],
]);
/** It takes in a following "_" or "@", so that the start of a longer word or of an address is no known name. */
const SNAKE_CASE = /(?<![a-z\d])[a-z]+(?:_[a-z\d]+)+[_@]?/gi;

export function leaks(script: Script, scope: 'tools' | 'tools and codes'): Objection[] {
  const text = scriptText(script);
  if (!text.includes('_')) return [];
  return [...new Set(text.match(SNAKE_CASE))].flatMap((excerpt) => {
    const name = excerpt.toLowerCase();
    const what = TOOL_NAMES.has(name) ? 'tool' : scope !== 'tools' && CODES.has(name) && 'internal code';
    const message = `The script names the ${what} ${excerpt}: say in plain words what the customer needs.`;
    return what ? [{ code: 'answer-leak', message, excerpt }] : [];
  });
}
