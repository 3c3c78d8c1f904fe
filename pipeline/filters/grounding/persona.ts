import { idsOf } from '../../bank/languages.js';
import { clashOf, isWrittenIn, languageIn, type Spoken, speechOf } from '../../bank/personas.js';
import type { Customer } from '../../bank/records.js';
import type { PlayedCall } from '../../bank/session.js';
import type { Script } from '../../task/task.js';
import { legibleOpening } from '../../text/gloss.js';
import { splitGreeting } from '../text/greeting.js';
import { anyOf, type Objection } from './reading.js';

const HAS_MOVED = anyOf('moved shifted relocated');

/** Where the persona says one thing of the customer, and the rest of the task another. */
export function personaClashes(
  script: Script,
  customer: Customer,
  played: readonly PlayedCall[],
  seed: Spoken,
): Objection[] {
  const { personas, languages } = seed;
  const { persona, reason, opening, steps } = script;
  const clashes: [excerpt: string, against: string][] = [];

  const { city } = customer.profile?.communication_address ?? {};
  const move = played.find(({ call }) => call.arguments.address_type === 'communication')?.call.arguments;
  if (move && move.city !== city && persona.includes(` in ${city}`) && HAS_MOVED.test(reason))
    clashes.push([`in ${city}`, `a move to ${move.city}`]);

  const noted = idsOf(languages)
    .map((language) => ({ language, note: speechOf(seed, language).note }))
    .find(({ note }) => note && persona.includes(note));
  const spoken = opening && noted && languageIn(seed, opening);
  if (opening && noted && noted.language !== spoken && !isWrittenIn(noted.language, opening, languages))
    clashes.push([noted.note, `an opening in ${spoken ?? 'another script'}`]);

  for (const manner of personas.manners.filter(({ text }) => persona.includes(text))) {
    const clash = clashOf(manner, {
      reason,
      opening: opening && splitGreeting(legibleOpening(opening, languages))[1],
      steps: steps.filter((step) => step !== personas.ending),
    });
    if (clash) clashes.push([manner.text, clash]);
  }
  return clashes.map(([excerpt, against]) => ({
    code: 'persona-mismatch',
    message: `The persona says "${excerpt}", which does not go with ${against}: change one of the two.`,
    excerpt,
  }));
}
