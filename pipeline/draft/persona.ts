import { TO_ADD_A_LANGUAGE } from '../bank/languages.js';
import { type Conduct, clashOf, languageIn, type Speech, speechOf } from '../bank/personas.js';
import type { BankSeed } from '../bank/seed.js';
import { allOf, casesOf } from '../family/cases.js';
import { Evaluator } from '../family/evaluator.js';
import type { Family } from '../family/load.js';
import type { Scope } from '../family/scope.js';
import { InputError } from '../support/errors.js';
import type { Random } from '../support/random.js';
import { squeezed } from '../support/text.js';
import { sentencesOf } from '../task/sentences.js';
import { withSlotsMasked } from './lots.js';

type Personas = BankSeed['personas'];

export interface Persona {
  /** Who the customer is, from the record. */
  identity: string;
  manner: string;
  isTerse: boolean;
}

/** A question, or a request in any of the languages. */
const ASKING =
  /\?$|\b(?:please|kindly|I (?:want|need|would like)|I'd like|chahiye|chaht[aie]|\w+iye|karo|batao|\w+n[aie] (?:hai|tha|thi))\b|चाहिए|चाहत|[िी](?:ए|ये)।?$|न[ाीे] (?:है|था|थी)/i;
const ORDER =
  /^(?:block|book|break|cancel|change|check|close|freeze|get|give|let|list|open|order|put|send|show|start|stop|switch|tell|turn|unfreeze|update) (?!of\b)/i;
const COURTESY = /\b(?:thank|help|madad|shukriya|dhanya)|धन्यवाद|मदद|शुक्रिया/i;

/** With `conduct`, the manner is one that fits it. */
export function drawPersona(personas: Personas, scope: Scope, random: Random, conduct?: Conduct): Persona {
  const evaluator = new Evaluator(personas.source, scope);
  const fitting = personas.manners
    .map((manner, at) => ({ manner, path: ['manners', at] }))
    .filter(({ manner, path }) => evaluator.applies(manner, path) && !(conduct && clashOf(manner, conduct)));
  const drawn = fitting.length > 0 ? random.pick(fitting) : undefined;
  return {
    identity: evaluator.text(personas.identity, ['identity']),
    manner: drawn ? squeezed(evaluator.text(drawn.manner.text, drawn.path)) : '',
    isTerse: drawn?.manner.most_words !== undefined,
  };
}

export function speaks({ personas, languages }: BankSeed, scope: Scope, language: string): boolean {
  const added = languages.find(({ id }) => id === language);
  if (added) return new Evaluator(added.source, scope).holds(added.when, ['when']);
  const { when } = speechOf({ personas, languages }, language);
  return new Evaluator(personas.source, scope).holds(when, ['languages', language, 'when']);
}

/** Refuses an opening that would be labelled as a language that it is not in. */
export function assertOpeningsKnown(family: Family, seed: BankSeed): void {
  const written = casesOf(family).flatMap((one) => allOf(one, 'openings'));
  const unknown = written.flatMap(({ value, path }) =>
    value.flatMap((opening, at) => (languageIn(seed, withSlotsMasked(opening)) ? [] : [[...path, at]])),
  );
  const message = `is in a script that no language of the seed data has. ${TO_ADD_A_LANGUAGE}`;
  if (unknown[0]) throw family.source.errorOf([{ path: unknown[0], message }]);
}

export function personaText({ identity, manner }: Persona, language: string, seed: BankSeed): string {
  return sentences(identity, manner, speechOf(seed, language).note);
}

/** A persona that fits the story, and the opening as they would type it. */
export function voiced(conduct: Conduct & { opening: string }, seed: BankSeed, scope: Scope, random: Random) {
  const { opening } = conduct;
  const language = languageIn(seed, opening);
  if (!language)
    throw new InputError(`The opening "${opening}" is in a script that no language has. ${TO_ADD_A_LANGUAGE}`);
  const { remarks, greetings } = speechOf(seed, language);
  const persona = drawPersona(seed.personas, scope, random, conduct);
  // A greeting and a remark make two uses of one opening differ.
  const remark = persona.isTerse ? '' : remarkAfter(opening, remarks, random);
  const greeting = random.pick(greetings);
  return {
    persona: personaText(persona, language, seed),
    opening: sentences(greeting, remark ? withFullStop(opening) : opening, remark),
  };
}

function remarkAfter(opening: string, remarks: Speech['remarks'], random: Random): string {
  if (Array.isArray(remarks)) return random.pick(remarks);
  if (COURTESY.test(opening)) return '';
  const asks = sentencesOf(opening).some((sentence) => ASKING.test(sentence) || ORDER.test(sentence));
  return random.pick(asks ? remarks.after_asking : remarks.after_telling);
}

export function withFullStop(text: string): string {
  return /[.!?।]["”]?$/.test(text) ? text : `${text}.`;
}

export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
