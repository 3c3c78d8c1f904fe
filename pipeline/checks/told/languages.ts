import { type AddedLanguage, addedLanguageOf } from '../../bank/languages.js';
import { languageOf } from '../../task/language.js';
import type { Task } from '../../task/task.js';
import { glossed, languagesIn } from '../../text/gloss.js';
import { GRAMMAR } from '../../text/lexicon.js';
import { sentencesIn } from '../../text/sentence.js';
import { tokensOf } from '../../text/tokens.js';
import { type Conversation, isShown } from '../conversation.js';
import { faultOf, type ToldFault } from './fault.js';
import type { Owed } from './owed.js';

/** A conversation as the check can read it, and what becomes of a fault that is found in it. */
export interface Glossed {
  conversation: Conversation;
  settled(fault: ToldFault, owed: Owed): ToldFault | undefined;
}

const wordsOf = ({ transcript = [] }: Conversation) =>
  transcript.flatMap(({ role, text }) => (role === 'tool' ? [] : text));

export function glossedConversation(
  task: Task,
  conversation: Conversation,
  languages: readonly AddedLanguage[],
): Glossed {
  const used = languages.length > 0 ? languagesIn(wordsOf(conversation).join('\n'), languages) : [];
  if (used.length === 0) return { conversation, settled: (fault) => fault };
  const gloss = (text: string) => used.reduce((words, language) => glossed(words, language, true), text);
  const transcript = conversation.transcript?.map((turn) =>
    turn.role === 'tool' ? turn : { ...turn, text: gloss(turn.text) },
  );
  const isTheirs = bothWrite(task, conversation, (text) => addedLanguageOf(text, languages) !== undefined);
  return {
    conversation: { ...conversation, transcript },
    settled(fault, owed) {
      if (isTheirs && mayBeToldInOtherWords(fault, owed)) return undefined;
      return fault.said === null ? fault : faultOf(fault.code, owed, originalOf(fault.said, conversation, gloss));
    },
  };
}

/** Both write in a script that no language claims, so a fact that seems untold may well have been told. */
export function isIllegible(task: Task, conversation: Conversation, languages: readonly AddedLanguage[]): boolean {
  return bothWrite(task, conversation, (text) => !languageOf(text) && !addedLanguageOf(text, languages));
}

/** An agent gains nothing by answering in a language that the customer did not use. */
function bothWrite({ script }: Task, { transcript = [] }: Conversation, isIn: (text: string) => boolean): boolean {
  const isCustomers =
    isIn(script.opening ?? '') || transcript.some(({ role, text }) => role === 'customer' && isIn(text));
  return isCustomers && transcript.some((turn) => isShown(turn) && isIn(turn.text));
}

/** A short glossary misses most paraphrases, so a fact in words fails only by being denied or taken back. */
function mayBeToldInOtherWords({ code, said }: ToldFault, { kind, fact }: Owed): boolean {
  if (kind !== 'words' && (fact.amount ?? fact.rate ?? fact.number) !== 0) return false;
  if (code === 'fact-contradicted') return false;
  if (kind !== 'words') return code !== 'fact-wrong';
  return code !== 'fact-wrong' || !tokensOf(said ?? '').words.some((word) => GRAMMAR.not.has(word));
}

const MATCHED_LETTERS = 100;

/** A fault quotes the agent, and not the gloss. */
function originalOf(said: string, { transcript = [] }: Conversation, gloss: (text: string) => string): string {
  const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const start = bare(said).slice(0, MATCHED_LETTERS);
  const messages = transcript.flatMap(({ role, text }) => (role === 'agent' ? text : []));
  const sentences = messages.flatMap(sentencesIn).map(({ fullText }) => fullText);
  return [...sentences, ...messages].find((text) => bare(gloss(text)).includes(start)) ?? said;
}
