import { toolNamed } from '../../bank/tools/index.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { leavesOf } from './leaves.js';
import { CONTRASTS, type Contrast, hasOtherSide, type Side, sidesIn } from './meaning/contrasts.js';
import { asksFor } from './options.js';
import { anyOf, type Objection } from './reading.js';
import { clash, type Scene, SETS_APART } from './scene.js';

/** The words before something that the customer has come for. */
const AIMS_AT =
  /\b(?:want|need|like|wish|curious|wonder)(?!.*(?:,|\b(?:so|to (?:send|show|forward|give|pass|e-?mail)|from|because|after)\b|your (?:\w+ )?loan))/i;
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
      [
        CONTRASTS.channel,
        name === 'set_card_controls' &&
          Object.keys(given)
            .filter((key) => key !== 'card_id')
            .join(),
      ],
      [CONTRASTS.kin, isObject(given.nominee) && String(given.nominee.relationship).toLowerCase()],
      [CONTRASTS.loan, option('product_type')],
      [CONTRASTS.deposit, name.startsWith('create_') && name.slice(-2).toUpperCase()],
    ];
    return options.flatMap(([contrast, taken]) => {
      if (
        typeof taken !== 'string' ||
        !contrast.some(({ side }) => side === taken) ||
        !hasOtherSide(contrast, taken, reading.text)
      )
        return [];
      const sides = reading.sentences.flatMap((one) =>
        sidesIn(contrast, one.text).map((side) => ({ ...one, ...side })),
      );
      const isTaken = ({ side, isDenied }: Side) => side === taken || isDenied;
      // An option that has to be asked for, and is not, is reported as having no source.
      const isOnlySide =
        contrast !== CONTRASTS.loan && asksFor(reading.text, taken) === undefined && !sides.some(isTaken);
      const isOnlyAim =
        played.every(({ call }) => call.name !== name || call.arguments === given) &&
        !sides.some((side) => side.part === 'reason' && isTaken(side)) &&
        sides.some(({ side }) => side === taken);
      const other = sides.find(
        ({ part, text, at, excerpt }) =>
          !SETS_APART.test(text) &&
          !/\b(?:no|nobody|if)\b/i.test(text) &&
          (isOnlySide || (isOnlyAim && part === 'reason' && AIMS_AT.test(text.slice(0, at + excerpt.length)))),
      )?.excerpt;
      return other
        ? [{ ...clash(`says "${other}", but call ${call + 1} (${name}) has ${taken}: make them agree`, other), call }]
        : [];
    });
  });
}

/** Undefined where the script may well mean it, or the call does some of each or sets a limit. */
function directionOf(args: JsonObject, text: string): 'on' | 'off' | undefined {
  const settings = new Set(leavesOf(args, ['card_id']).map(({ value }) => value));
  const direction = settings.has(true) ? 'on' : 'off';
  return settings.size === 1 && !MAY_MEAN[direction].test(text) ? direction : undefined;
}
