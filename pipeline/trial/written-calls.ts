import type { Conversation, Turn } from '../checks/conversation.js';
import { type RequestedCall, readCall } from '../llm/index.js';
import { floatsIn, mayHaveFloats } from '../support/floats.js';
import type { ToolCall } from '../task/task.js';

/** A call from its argument text, with the spelling of its numbers. Undefined where the text is no JSON object. */
export function writtenCall(requested: RequestedCall): ToolCall | undefined {
  const call = readCall(requested);
  const floats = call ? floatsIn(requested.arguments.trim()) : [];
  return call && floats.length > 0 ? { ...call, floats } : call;
}

/** Saving the calls as JSON may have lost their spelling, which the transcript keeps. */
export function spelledCalls({ calls, transcript = [] }: Conversation): readonly ToolCall[] {
  const requestedIn = (turn: Turn) => (turn.role === 'agent' && turn.calls) || [];
  if (!transcript.some((turn) => requestedIn(turn).some((call) => mayHaveFloats(call.arguments)))) return calls;
  const written = transcript.flatMap(requestedIn).flatMap((call) => writtenCall(call) ?? []);
  return calls.map((call, at) => {
    const { name, floats } = written[at] ?? {};
    return floats && name === call.name ? { ...call, floats } : call;
  });
}
