import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Drafter } from '../../pipeline/draft/drafter.js';
import { sentences } from '../../pipeline/draft/persona.js';
import { tellStory } from '../../pipeline/draft/story.js';
import { chainOf } from '../../pipeline/family/bind.js';
import { planRound } from '../../pipeline/run/loop/plan.js';
import type { Options } from '../../pipeline/run/settings.js';
import { previewRun } from '../../pipeline/run/store/open.js';
import { Random } from '../../pipeline/support/random.js';
import { languageOf } from '../../pipeline/task/language.js';
import type { WireRequest } from './model-server.js';

// What the test server answers to the drafting prompts. It is no model: it reshuffles the prompt, and takes its chains
// from the families. The same request always gets the same answer.

const WORDS = {
  English: 'kindly quickly honestly really simply frankly basically actually briefly plainly truly gently'.split(' '),
  Hinglish: 'mujhe abhi bataiye dijiye chahiye kuch nahi pehle kaise aapka kijiye maine'.split(' '),
  Hindi: 'कृपया ज़रा अभी मुझे बताइए मदद चाहिए जल्दी थोड़ी आपकी सहायता जानकारी'.split(' '),
};

export const briefOf = ({ messages }: WireRequest) =>
  messages.findLast(({ content }) => content?.includes('\nOpening language: '))?.content ?? '';

const field = (brief: string, name: string) => new RegExp(`^${name}: (.*)$`, 'm').exec(brief)?.[1] ?? '';

export const isRepair = ({ messages }: WireRequest) => messages.at(-1).content?.startsWith('That draft was rejected');

function freshOpening(brief: string, sample: string, random: Random): string {
  const [language] = field(brief, 'Opening language').split(' ');
  return `${random.shuffled(WORDS[language]).slice(0, 8).join(' ')}: ${sample}`;
}

export function reworded(request: WireRequest) {
  const brief = briefOf(request);
  const opening = freshOpening(brief, field(brief, 'opening'), new Random(JSON.stringify(request.messages)));
  return {
    persona: 'You are brief.',
    reason: field(brief, 'reason'),
    steps: [...brief.matchAll(/^\d+\. (.*)$/gm)].map(([, step]) => `Next: ${step}`),
    opening: opening.length < 600 ? opening : freshOpening(brief, '', new Random(brief)),
  };
}

/** Answers with the family's own case, chain and words. `options` must give the run that asks, with its `out`. */
export function proposer(options: Options) {
  const drafter = { name: '', repairs: 0, chainsFor: () => 'model' } as Drafter;
  let round = { drafted: -1, briefs: [] };
  return (request: WireRequest) => {
    const file = join(options.out, 'run/drafts.jsonl');
    const drafted = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (drafted !== round.drafted) round = { drafted, briefs: planRound(previewRun(options), drafter) };
    const text = briefOf(request);
    const random = new Random(JSON.stringify(request.messages));
    const brief = round.briefs.find(
      ({ family, binding }) => text.includes(`for: ${family.purpose.trim()}\n`) && text.includes(binding.customerId),
    );
    if (!brief) return {};
    const isEnglish = (opening: string) => languageOf(opening) === 'english';
    const story = tellStory(brief, brief.deal.waysOf(brief.binding.case, brief.side), random, isEnglish);
    return {
      ...story,
      case: brief.binding.case.id,
      chain: chainOf(brief.binding).map((call) => ({ tool: call.name, arguments: call.arguments })),
      persona: 'You are brief.',
      steps: story.steps.map(({ customer, condition }) => sentences(customer, condition)),
      opening: freshOpening(text, story.opening ?? '', random),
    };
  };
}

/** A request with no brief is the client's check of the server's health. */
export const answerWith = (write: (request: WireRequest) => unknown) => (request: WireRequest) =>
  briefOf(request) === '' ? 'OK' : JSON.stringify(write(request));
