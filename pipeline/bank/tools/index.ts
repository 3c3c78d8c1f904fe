import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { memoized } from '../../support/collections.js';
import { isObject, type JsonObject } from '../../support/json.js';
import type { ToolCall } from '../../task/task.js';
import type { Tool } from '../tool.js';
import { accountTools } from './accounts.js';
import { calculatorTools } from './calculators.js';
import { cardTools } from './cards.js';
import { chequeTools } from './cheques.js';
import { depositBookingTools } from './deposit-booking.js';
import { depositTools } from './deposits.js';
import { loanTools } from './loans.js';
import { mandateTools } from './mandates.js';
import { productTools } from './products.js';
import { searchTool } from './search.js';
import { serviceTools } from './service.js';

export const TOOLS: readonly Tool[] = [
  searchTool,
  ...accountTools,
  ...chequeTools,
  ...depositTools,
  ...depositBookingTools,
  ...calculatorTools,
  ...loanTools,
  ...cardTools,
  ...mandateTools,
  ...productTools,
  ...serviceTools,
];

const BY_NAME = new Map(TOOLS.map((tool) => [tool.name, tool]));

export function toolNamed(name: string): Tool | undefined {
  return BY_NAME.get(name);
}

/** True for the 11 storing writes and the 2 soft writes. */
export function isWrite({ name }: Pick<ToolCall, 'name'>): boolean {
  const kind = toolNamed(name)?.kind;
  return kind === 'write' || kind === 'soft-write';
}

export function isRead({ name }: Pick<ToolCall, 'name'>): boolean {
  return toolNamed(name)?.kind === 'read';
}

/** The `compare_args` that are fair for a call. A default is left out, since a right agent need not spell it. */
export function fairCompareArgs({ name, arguments: args }: ToolCall): string[] {
  const tool = toolNamed(name);
  return tool?.compare.filter((key) => key in args && !isDeepStrictEqual(args[key], tool.defaults[key])) ?? [];
}

/** The JSON Schema that is advertised to agents, spelt as the harness spells it. */
export const parametersOf = memoized((tool: Tool): JsonObject => {
  const { properties = {}, required } = z.toJSONSchema(tool.args, { io: 'input' });
  const spelt = Object.entries(properties).map(([name, schema]) => [name, harnessSpelling(schema)]);
  return { type: 'object', properties: Object.fromEntries(spelt), ...(required && { required }) };
});

function harnessSpelling(schema: unknown): unknown {
  if (!isObject(schema)) return schema;
  // zod bounds every integer by what JavaScript can hold, which only lengthens each prompt.
  const { minimum: _lowest, maximum: _highest, type, ...rest } = schema;
  if (Array.isArray(rest.anyOf)) return { ...rest, anyOf: rest.anyOf.map(harnessSpelling) };
  if (Array.isArray(type)) return { ...rest, anyOf: type.map((one) => ({ type: one })) };
  if (type === 'object') return { type, additionalProperties: true };
  return { ...rest, type: type === 'number' && rest.enum ? 'integer' : type };
}
