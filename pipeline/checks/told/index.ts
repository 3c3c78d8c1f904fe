import { compact } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { z } from 'zod';
import type { Bank } from '../../bank/customer-store.js';
import type { AddedLanguage } from '../../bank/languages.js';
import type { Fact } from '../../task/fact.js';
import type { Task } from '../../task/task.js';
import type { Check } from '../check.js';
import { type Conversation, hasWords } from '../conversation.js';
import { conversationOn } from '../grade.js';
import { toldFaultSchema } from './fault.js';
import { hear } from './hearing.js';
import { faultIn, isTold } from './judge.js';
import { glossedConversation, isIllegible } from './languages.js';
import { owedIn } from './owed.js';

export const toldFields = {
  /** Null where there are no words to read or none that can be read, and in a score that is older than the check. */
  told: z.boolean().nullable().default(null),
  told_faults: z.array(toldFaultSchema).default([]),
};
export type Told = z.infer<z.ZodObject<typeof toldFields>>;

export const toldCheck: Check<Told> =
  ({ task, bank, languages }) =>
  (conversation) =>
    checkTold(task, conversation, bank, languages);

/** Whether the customer was told what the task owes. The bank is needed only where the transcript lacks its replies. */
export function checkTold(
  task: Task,
  conversation: Conversation,
  bank?: Bank,
  languages: readonly AddedLanguage[] = [],
): Told {
  if (!hasWords(conversation)) return { told: null, told_faults: [] };
  if (!task.tell?.length) return { told: true, told_faults: [] };
  const session = bank && once(() => conversationOn(task, bank));
  const { conversation: legible, settled } = glossedConversation(task, conversation, languages);
  const hearing = hear(legible, session && ((call) => session().call(call)));
  const all = owedIn(task.tell, hearing);
  const told_faults = compact(
    all.map((owed) => {
      const fault = faultIn(owed, all, hearing);
      return fault && settled(fault, owed);
    }),
  );
  if (told_faults.length > 0 && isIllegible(task, conversation, languages)) return { told: null, told_faults: [] };
  return { told: told_faults.length === 0, told_faults };
}

/** Whether one message would tell a fact. */
export function tells(text: string, fact: Fact): boolean {
  const hearing = hear({ calls: [], transcript: [{ role: 'agent', text }] });
  const all = owedIn([fact], hearing);
  return all.every((owed) => isTold(owed, all, hearing));
}
