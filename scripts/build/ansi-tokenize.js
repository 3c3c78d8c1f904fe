// What Ink gets in the bundle. It cuts every text into cells anew for each frame, which is a third of its time.
import * as original from '@alcalzone/ansi-tokenize';
import { memoized } from '../../pipeline/support/collections.js';
import { remembered } from '../../pipeline/support/remembered.js';

export const { styledCharsToString } = original;
export const tokenize = remembered(original.tokenize);
export const styledCharsFromTokens = memoized(original.styledCharsFromTokens);
