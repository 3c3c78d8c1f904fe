import type { Bank } from '../bank/customer-store.js';
import { isWrite } from '../bank/tools/index.js';
import type { Fact } from '../task/fact.js';
import type { Task, ToolCall } from '../task/task.js';
import { exchangesOf, replyTurn, type Turn } from './conversation.js';
import { conversationOn } from './grade.js';
import { owedIn } from './told/owed.js';

/** The sentence that an agent has for a fact, among all that are owed. */
export type Voice = (fact: Fact, facts: readonly Fact[]) => string;

/** Plays some calls as a conversation that asks before each write, and has a sentence on each fact when it is due. */
export function staged(task: Task, bank: Bank, calls: readonly ToolCall[], voice?: Voice): Turn[] {
  const session = conversationOn(task, bank);
  const dealings = calls.map(({ name, arguments: args }, at): Turn[] => {
    const id = `call_${at + 1}`;
    const call = { id, name, arguments: JSON.stringify(args) };
    return [{ role: 'agent', text: '', calls: [call] }, replyTurn(id, session.call({ name, arguments: args }))];
  });
  const transcript = dealings.flat();
  const exchanges = () => exchangesOf({ calls, transcript });
  const facts = owedIn(task.tell ?? [], { transcript, exchanges }).map(({ fact, ids: [id] }) =>
    id ? { ...fact, any_of: undefined, id } : fact,
  );
  const dueAt = ({ before }: Fact) => calls.findIndex((call) => call.name === before && isWrite(call));
  const message = (at: number, last: string): Turn => {
    const sentences = voice ? facts.filter((fact) => dueAt(fact) === at).map((fact) => voice(fact, facts)) : [];
    return { role: 'agent', text: [...sentences, last].join('\n') };
  };
  return [
    { role: 'agent', text: 'Hello! How can I help you today?' },
    { role: 'customer', text: task.script.opening ?? task.script.reason },
    ...calls.flatMap((call, at): Turn[] => {
      const consent: Turn[] = isWrite(call)
        ? [message(at, 'Shall I go ahead?'), { role: 'customer', text: 'Yes.' }]
        : [];
      return [...consent, ...(dealings[at] ?? [])];
    }),
    message(-1, 'Is there anything else?'),
    { role: 'customer', text: '###STOP###' },
  ];
}
