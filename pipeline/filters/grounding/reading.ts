import { remembered } from '../../support/remembered.js';
import type { Finding } from '../../task/finding.js';
import { sentencesOf } from '../../task/sentences.js';
import type { Script } from '../../task/task.js';
import { type Mention, mentionsIn } from '../../text/mentions.js';
import { addressing } from './voice.js';

/** A finding that still lacks its filter's name. */
export type Objection = Omit<Finding, 'filter'>;

export interface Sentence {
  /** `facts` also holds the persona and what the customer does not know. */
  part: 'facts' | 'reason' | 'opening' | 'steps';
  /** As if spoken to the customer. */
  text: string;
  written: string;
  mentions: readonly Mention[];
}

/** A script, read once for all the checks. */
export interface Reading {
  text: string;
  sentences: Sentence[];
  mentions: Mention[];
}

const readText = remembered((whole) => sentencesOf(whole).map((text) => ({ text, mentions: mentionsIn(text) })));

export function readScript({ persona, reason, opening, facts, unknown, steps }: Script): Reading {
  const reading: Reading = { text: '', sentences: [], mentions: [] };
  const address = addressing([persona, reason, ...facts, ...unknown], steps);
  function read(part: Sentence['part'], wholes: readonly string[]): void {
    for (const whole of wholes) {
      for (const { text: written, mentions: found } of readText(whole)) {
        const text = part === 'opening' ? written : address(written);
        const mentions = text === written ? found : mentionsIn(text);
        reading.sentences.push({ part, text, written, mentions });
        for (const mention of mentions) reading.mentions.push(mention);
      }
    }
  }
  read('facts', [persona, ...facts, ...unknown]);
  read('reason', [reason]);
  read('opening', [opening ?? '']);
  read('steps', steps);
  reading.text = textOf(reading.sentences);
  return reading;
}

export function textOf(sentences: readonly Sentence[]): string {
  return sentences.map(({ text }) => text).join('\n');
}

export function stepsOf(sentences: readonly Sentence[]): string[] {
  return sentences.filter(({ part }) => part === 'steps').map(({ text }) => text);
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Whether the text has the phrase letter for letter, and not as part of a longer word or number. */
export function hasPhrase(text: string, phrase: string): boolean {
  for (let at = text.indexOf(phrase); at >= 0 && phrase !== ''; at = text.indexOf(phrase, at + 1)) {
    if (!WORD_CHARACTER.test((text[at - 1] ?? '') + (text[at + phrase.length] ?? ''))) return true;
  }
  return false;
}

export function givesId({ text, mentions }: Reading, id: string): boolean {
  return mentions.some(({ value }) => value === id) || hasPhrase(text, id);
}

/** One pattern for any of the space-separated alternatives at the start of a word. `_` stands for a space. */
export function anyOf(alternatives: string): RegExp {
  const pattern = alternatives.trim().split(/\s+/).join('|').replaceAll('_', ' ');
  return new RegExp(`(?<![a-z\\u0900-\\u0963])(?:${pattern})`, 'i');
}
