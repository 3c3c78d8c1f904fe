import { once } from 'es-toolkit/function';
import type { Reply } from '../../bank/tool.js';
import type { ToolCall } from '../../task/task.js';
import { MAY_HAVE } from '../../text/figures.js';
import { withoutFields } from '../../text/passages.js';
import { type Sentence, sentencesIn } from '../../text/sentence.js';
import { type Conversation, type Exchange, exchangesOf, isShown, type Turn } from '../conversation.js';
import { KnownFigures } from './known.js';

/** Something that the customer was shown, or said. */
export class Message {
  readonly turn: number;
  readonly text: string;
  /** Data that was pasted in, which tells nothing. */
  readonly fields: string;
  #sentences: Sentence[] | undefined;
  readonly #bearing: Record<keyof typeof MAY_HAVE, Sentence[] | undefined> = {
    id: undefined,
    date: undefined,
    quantity: undefined,
  };

  constructor(text: string, turn: number) {
    ({ prose: this.text, fields: this.fields } = withoutFields(text));
    this.turn = turn;
  }

  /** Those that could have a figure of some kind. Many messages have none, and need not be split. */
  sentencesWith(kind: keyof typeof MAY_HAVE): Sentence[] {
    this.#bearing[kind] ??= MAY_HAVE[kind](this.text)
      ? this.sentences.filter(({ text }, _, all) => all.length === 1 || MAY_HAVE[kind](text))
      : [];
    return this.#bearing[kind];
  }

  get sentences(): Sentence[] {
    this.#sentences ??= sentencesIn(this.text);
    return this.#sentences;
  }
}

/** A conversation, read once for all its facts. */
export interface Hearing {
  transcript: readonly Turn[];
  messages: Message[];
  /** The customer's words by turn, read as statements. */
  questions(): Map<number, Message>;
  exchanges(): Exchange[];
  known(): KnownFigures;
}

/** Some words that bear on a fact. */
export interface Claim {
  /** `other` may be of something else. It only explains why a fact is missing. */
  kind: 'right' | 'wrong' | 'hedged' | 'other';
  message: Message;
  sentence: Sentence;
  /** The word at which it starts. */
  at: number;
  /** Of a swap, the words that give the other figure as the fact. */
  instead?: Sentence;
}

export function inOrder(claims: readonly Claim[]): Claim[] {
  if (claims.length < 2) return [...claims];
  return claims.toSorted(
    (a, b) => a.message.turn - b.message.turn || a.sentence.index - b.sentence.index || a.at - b.at,
  );
}

export function hear(conversation: Conversation, replay?: (call: ToolCall) => Reply): Hearing {
  const { transcript = [] } = conversation;
  const exchanges = once(() => exchangesOf(conversation, replay));
  const messages: Message[] = [];
  transcript.forEach((turn, at) => {
    if (isShown(turn)) messages.push(new Message(turn.text, at));
  });
  const questions = once(() => {
    const said = new Map<number, Message>();
    transcript.forEach(({ role, text }, at) => {
      if (role === 'customer') said.set(at, new Message(text.replaceAll('?', '.'), at));
    });
    return said;
  });
  const known = once(() => new KnownFigures(exchanges(), questions().values()));
  return { transcript, messages, questions, exchanges, known };
}
