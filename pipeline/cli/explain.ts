import { explain } from '../run/explain.js';
import { readRun } from '../run/read.js';
import { EXIT } from '../support/errors.js';
import { type Flags, optionsOf } from './options.js';
import { report } from './output.js';
import { describeExplanation } from './print/explanation.js';

export default function (id: string, flags: Flags) {
  report(explain(readRun(optionsOf(flags)), id), flags, describeExplanation);
  return EXIT.done;
}
