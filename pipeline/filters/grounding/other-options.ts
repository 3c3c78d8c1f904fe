import { toolNamed } from '../../bank/tools/index.js';
import type { JsonObject } from '../../support/json.js';
import { leavesOf } from './leaves.js';
import { CONTRASTS, type Contrast, hasOtherSide, sidesIn } from './meaning/contrasts.js';
import { asksFor } from './options.js';
import { anyOf, type Objection } from './reading.js';
import { clash, type Scene, SETS_APART } from './scene.js';

const MAY_MEAN = {
  on: anyOf('on(?=[.,]|_(?:for|again)) work usable use_it open allow'),
  off: anyOf(String.raw`off\b stop bar\b barred shut block clos no\b without except`),
};

/** The script names only another option than the one that the chain takes. */
export function otherOptions({ reading, played }: Scene): Objection[] {
  return played.flatMap(({ call: { name, arguments: given } }, call) => {
    const defaults = toolNamed(name)?.defaults;
    const option = (argument: string) => given[argument] ?? defaults?.[argument];
    const options: [Contrast, unknown][] = [
      [CONTRASTS.loss, name === 'block_card' && option('reason') === 'lost' && 'lost'],
      [CONTRASTS.control, name === 'set_card_controls' && directionOf(given, reading.text)],
      [CONTRASTS.address, option('address_type')],
      [CONTRASTS.delivery, option('delivery_mode')],
      [CONTRASTS.payout, name === 'create_fd' && option('payout_type')],
      [CONTRASTS.deposit, name.startsWith('create_') && name.slice(-2).toUpperCase()],
    ];
    // An option that has to be asked for, and is not, is reported as having no source.
    const inDoubt = options.filter(
      ([contrast, taken]) =>
        typeof taken === 'string' &&
        hasOtherSide(contrast, taken, reading.text) &&
        asksFor(reading.text, taken) === undefined,
    );
    return inDoubt.flatMap(([contrast, taken]) => {
      const sides = reading.sentences.flatMap(({ text }) => sidesIn(contrast, text).map((side) => ({ ...side, text })));
      const other = sides.find(({ text }) => !SETS_APART.test(text) && !/\b(?:no|nobody|if)\b/i.test(text))?.excerpt;
      if (!other || sides.some(({ side, isDenied }) => side === taken || isDenied)) return [];
      return [
        { ...clash(`says "${other}", but call ${call + 1} (${name}) has ${taken}: make them agree`, other), call },
      ];
    });
  });
}

/** Undefined where the script may well mean it, or the call does some of each or sets a limit. */
function directionOf(args: JsonObject, text: string): 'on' | 'off' | undefined {
  const settings = new Set(leavesOf(args, ['card_id']).map(({ value }) => value));
  const direction = settings.has(true) ? 'on' : 'off';
  return settings.size === 1 && !MAY_MEAN[direction].test(text) ? direction : undefined;
}
