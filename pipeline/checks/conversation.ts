import { z } from 'zod';
import { exceptionIn } from '../bank/session.js';
import type { Reply } from '../bank/tool.js';
import type { ToolCall } from '../task/task.js';

export const turnSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('customer'), text: z.string() }),
  z.object({
    role: z.literal('agent'),
    text: z.string(),
    /** The arguments are as the model wrote them, which may not be valid JSON. */
    calls: z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() })).optional(),
  }),
  z.object({ role: z.literal('tool'), call_id: z.string(), text: z.string(), error: z.boolean() }),
]);
export type Turn = z.infer<typeof turnSchema>;

/** What a check reads. */
export interface Conversation {
  /** The calls that reached the bank. */
  calls: readonly ToolCall[];
  transcript?: readonly Turn[];
  /** The version of the rules that it is judged by, where that is not today's. */
  rules?: number;
}

/** The words of a turn that makes calls never reach the customer. */
export function isShown(turn: Turn): boolean {
  return turn.role === 'agent' && !turn.calls?.length;
}

export function hasWords({ transcript = [] }: Conversation): boolean {
  return transcript.some(({ role, text }) => role === 'agent' && text !== '');
}

export function replyTurn(call_id: string, reply: Reply): Turn {
  const exception = exceptionIn(reply);
  const answer = typeof reply === 'string' ? reply : JSON.stringify(reply);
  return { role: 'tool', call_id, text: exception ? `Error: ${exception}` : answer, error: !!exception };
}

/** A call and its reply, both as text. */
export interface Exchange {
  /** The turn that made it, where the transcript has that. */
  turn: number | undefined;
  name: string;
  args: string;
  reply: string;
  failed: boolean;
}

function answer(exchange: Exchange | undefined, { text }: Turn, error = false): void {
  if (!exchange) return;
  exchange.reply = text;
  exchange.failed = error || /^(?:Error: |\{ ?"error_code")/.test(text);
}

/** `replay` supplies the calls or the replies that a transcript leaves out. */
export function exchangesOf({ calls, transcript = [] }: Conversation, replay?: (call: ToolCall) => Reply): Exchange[] {
  const exchanges: Exchange[] = [];
  const waiting = new Map<string, Exchange>();
  transcript.forEach((turn, at) => {
    if (turn.role === 'tool') answer(waiting.get(turn.call_id), turn, turn.error);
    for (const { id, name, arguments: args } of (turn.role === 'agent' && turn.calls) || []) {
      const exchange = { turn: at, name, args, reply: '', failed: false };
      exchanges.push(exchange);
      waiting.set(id, exchange);
    }
  });
  if (exchanges.some(({ reply }) => reply !== '')) return exchanges;
  return calls.map((call, at) => {
    const turn = exchanges[at]?.name === call.name ? exchanges[at]?.turn : undefined;
    const exchange = { turn, name: call.name, args: JSON.stringify(call.arguments), reply: '', failed: false };
    if (replay) answer(exchange, replyTurn('', replay(call)));
    return exchange;
  });
}
