import { QUOTATION } from '../../task/sentences.js';

const r = String.raw;
const THE_CUSTOMER = '(?:[Tt]he (?:customer|caller|user)|(?<=^|[.;] )(?:Customer|Caller|User))';
const ADVERB = r`(?: (?:then|also|first|now|only|just|never|still|already|\w+ly))?`;
/** After a comma or an "and", only these are sure to be verbs whose subject is the customer. */
const GOES_ON =
  /(?<=(?:^|,|\band|\bthen|\bbut) )(?:ask|confirm|approve|agree|say|give|thank|leave|end|send|wait|accept|decline|refuse|want|tell|sign|explain)s\b/g;
const AS_THEY = /\bthey (ask|say|offer|read|tell|suggest|check|confirm|report)\b|\b(?<=(?:ask|tell|thank|let) )them\b/g;
const IRREGULAR: Record<string, string> = { am: 'are', is: 'are', was: 'were', has: 'have', does: 'do', goes: 'go' };

interface Voice {
  subject: RegExp;
  possessive: RegExp;
  object: RegExp;
  isThird: boolean;
}

function voice(subject: string, possessive: string, object: string, isThird = true): Voice {
  return {
    subject: new RegExp(r`\b(?:${subject})(?:['’](m|s|ll|ve|d)\b|(${ADVERB}) ([a-z]+)\b)`, 'g'),
    possessive: new RegExp(r`\b(?:${possessive})(?= )`, 'g'),
    object: new RegExp(r`\b(?:${object})\b`, 'g'),
    isThird,
  };
}

const ITS = `${THE_CUSTOMER}['’]s`;
const VOICES = {
  I: voice('I', '(?<=^|[.:;] )My|my', 'me', false),
  she: voice(`[Ss]he|${THE_CUSTOMER}`, `[Hh]er(?! (?:to|that|an?|the|and|what|how|it)\\b)|${ITS}`, 'her'),
  he: voice(`[Hh]e|${THE_CUSTOMER}`, `[Hh]is|${ITS}`, 'him'),
};

/**
 * Puts a script's sentences as if spoken to the customer, so that each check knows one voice: "She asks for her balance"
 * and "I ask for my balance" give "You ask for your balance". `background` is the script less its steps and its opening.
 */
export function addressing(background: readonly string[], steps: readonly string[]): (sentence: string) => string {
  const isAddressed = (text: string) => /\byour?\b/i.test(text);
  if (background.some(isAddressed)) return (sentence) => sentence;
  const told = [...steps, ...background].join(' ').replace(QUOTATION, '');
  const isHis = /\b(?:s?he|his|her)\b/i.exec(told)?.[0].match(/^(?:he|his)$/i);
  const own = /\bI[ '’]|\b[Mm]y\b/.test(told) ? VOICES.I : isHis ? VOICES.he : VOICES.she;
  // Where the steps say "you", a "she" is somebody else.
  if (own.isThird && isAddressed(told) && !new RegExp(THE_CUSTOMER).test(told)) return (sentence) => sentence;
  const quotations = steps.join('\n').match(QUOTATION) ?? [];
  return (sentence) =>
    sentence
      .split(/("[^"]*(?:"|$)|“[^”]*(?:”|$))/)
      .map((words, at) => (at % 2 || quotations.some((one) => one.includes(words)) ? words : inVoice(words, own)))
      .join('');
}

function inVoice(words: string, { subject, possessive, object, isThird }: Voice): string {
  const cased = (word: string, at: number, all: string) =>
    /(?:^\W*|[.!?] )$/.test(all.slice(0, at)) ? `Y${word.slice(1)}` : word;
  return words
    .replace(possessive, (_, at, all) => cased('your', at, all))
    .replace(subject, (_, short: string | undefined, adverb: string, verb: string, at, all) => {
      const rest = short ? ({ m: ' are', s: ' are', ve: ' have', ll: ' will' }[short] ?? ' would') : '';
      return cased('you', at, all) + (rest || `${adverb} ${plainVerb(verb, isThird)}`);
    })
    .replace(object, 'you')
    .replace(GOES_ON, (verb) => plainVerb(verb, isThird))
    .replace(AS_THEY, (_, verb) => (verb ? `the assistant ${verb}s` : 'the assistant'));
}

function plainVerb(verb: string, isThird: boolean): string {
  if (Object.hasOwn(IRREGULAR, verb)) return IRREGULAR[verb] ?? verb;
  return isThird ? verb.replace(/ies$/, 'y').replace(/(?<=[cs]h|ss|x)es$|(?<!s)s$|(?<=^do)es(?=n$)/, '') : verb;
}
