import { memoize } from 'es-toolkit/function';
import { sum, sumBy } from 'es-toolkit/math';
import { remembered } from '../../support/remembered.js';
import { sentencesOf } from '../../task/sentences.js';
import { type Script, scriptLines, scriptText } from '../../task/task.js';
import { maskedWords } from './mask.js';
import { wordsOf } from './words.js';

/** A word is borrowed if it stands in a run of so many, or in a whole shorter sentence, that the source has too. */
const RUN = 5;

/** The runs of a sentence, one for each word that starts one. */
interface Sentence {
  length: number;
  runs: string[];
}

function cut(words: readonly string[]): Sentence {
  const starts = words.slice(0, Math.max(words.length - RUN + 1, 1));
  return { length: words.length, runs: starts.map((_, at) => words.slice(at, at + RUN).join(' ')) };
}

function borrowedShare(text: readonly Sentence[], source: ReadonlySet<string>): number {
  return sumBy(text, (sentence) => borrowedIn(sentence, source)) / (sumBy(text, ({ length }) => length) || 1);
}

function borrowedIn({ length, runs }: Sentence, source: ReadonlySet<string>): number {
  let count = 0;
  let covered = 0;
  runs.forEach((run, at) => {
    if (!source.has(run)) return;
    count += at + RUN - Math.max(at, covered);
    covered = at + RUN;
  });
  return Math.min(count, length);
}

const runsIn = (sentences: Iterable<Sentence>) => new Set([...sentences].flatMap(({ runs }) => runs));
const rounded = (share: number) => Number(share.toFixed(3));

/** The share of a script's words that it does not borrow from the `given` texts. */
export function ownShare(script: Script, given: readonly string[]): number {
  const read = (text: string) => sentencesOf(text).map((sentence) => cut(wordsOf(sentence)));
  return rounded(1 - borrowedShare(read(scriptText(script)), runsIn(given.flatMap(read))));
}

/** The mean share of a script's words that some script of `source` has, once ids, figures and names are masked. */
export function sharedShare(scripts: readonly Script[], source: readonly Script[]): number {
  // Most sentences of templates differ in their digits alone, and are then cut up once.
  const cutMasked = memoize((sentence: string) => cut(maskedWords(sentence, [])));
  const readLine = remembered((line) =>
    sentencesOf(line).map((written) => cutMasked(written.replace(/\d[\d,]*\d/g, '0'))),
  );
  const read = (script: Script) => scriptLines(script).flatMap(readLine);
  const runs = runsIn(new Set(source.flatMap(read)));
  return rounded(sum(scripts.map((script) => borrowedShare(read(script), runs))) / (scripts.length || 1));
}
