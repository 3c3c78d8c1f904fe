import { remembered } from '../support/remembered.js';
import { type Figure, figuresIn } from './figures.js';
import { type Cue, cuesIn, GRAMMAR, type Group, type Term } from './lexicon.js';
import { endOf } from './mentions.js';
import { type Passage, passagesOf } from './passages.js';
import { PAUSES, type Tokens, tokensOf } from './tokens.js';

/** A run of words. `to` is the first after it. */
export interface Span {
  from: number;
  to: number;
}

/** A passage, read no further than it is asked about. A cell's label counts as its first words. */
export class Sentence {
  readonly text: string;
  readonly layout: Passage['layout'];
  /** Its place in its message. */
  readonly index: number;
  readonly lead: Sentence | undefined;
  readonly #label: string;
  #tokens: Tokens | undefined;
  #figures: Figure[] | undefined;
  /** The groups that have been asked for, and their cues. Two short lists are cheaper than a map. */
  readonly #groups: Group[] = [];
  readonly #cues: Cue[][] = [];

  constructor({ text, label, layout }: Passage, index = 0, lead?: Sentence) {
    this.index = index;
    this.lead = lead;
    this.text = text;
    this.layout = layout;
    this.#label = label === '' ? label : label.replace(/[,;()—?]/g, ' ');
  }

  get figures(): Figure[] {
    this.#figures ??= figuresIn(this.text);
    return this.#figures;
  }

  get words(): string[] {
    return this.#read().words;
  }

  /** With its label. */
  get fullText(): string {
    return this.#label ? `${this.#label.trim().replace(/ +/g, ' ')}: ${this.text}` : this.text;
  }

  get whole(): Span {
    return { from: 0, to: this.words.length };
  }

  cues<G extends Group>(group: G, span?: Span): Cue<Term<G>>[] {
    let at = this.#groups.indexOf(group);
    if (at < 0) {
      at = this.#groups.push(group) - 1;
      this.#cues.push(cuesIn(this.words, group));
    }
    const cues = this.#cues[at] as Cue[] as Cue<Term<G>>[];
    return span && cues.length > 0 ? cues.filter(({ from, to }) => from < span.to && to > span.from) : cues;
  }

  marked(term: Term<'markers'>, span?: Span): boolean {
    return this.cues('markers').some(
      (cue) => cue.term === term && (!span || (cue.from < span.to && cue.to > span.from)),
    );
  }

  spanOf(figure: Figure): Span {
    const from = this.wordAt(figure.at);
    return { from, to: this.wordAt(endOf(figure), from) };
  }

  /** The first word that starts at or after a place in the text. */
  wordAt(place: number, word = 0): number {
    const { starts } = this.#read();
    const offset = this.#label === '' ? 0 : this.#label.length + 1;
    while (word < starts.length && (starts[word] as number) < place + offset) word++;
    return word;
  }

  /** The clause around some words, with the conjunction that opens it. */
  clauseOf(span: Span): Span {
    const { words } = this;
    if (this.layout === 'cell') return this.whole;
    let { from, to } = span;
    while (from > 0 && !GRAMMAR.joining.has(words[from] ?? '') && !PAUSES.has(words[from - 1] ?? '')) from--;
    while (to < words.length && !GRAMMAR.joining.has(words[to] ?? '') && !PAUSES.has(words[to] ?? '')) to++;
    return { from, to };
  }

  /** `maybe` where the clause has a negation that could be of something else. */
  denial(span: Span & { split?: boolean }): 'yes' | 'maybe' | 'no' {
    const { words } = this;
    let [before, after] = [span.from - 1, span.to];
    while (GRAMMAR.slight.has(words[before] ?? '')) before--;
    // "Neither cheque has been paid."
    if (GRAMMAR.none.has(words[before - 1] ?? '') && this.cues('things').some(({ to }) => to === before + 1)) before--;
    while (GRAMMAR.slight.has(words[after] ?? '')) after++;
    const isAnswered = after === words.length - 1 && GRAMMAR.notBefore.has(words[after] ?? '');
    if (
      span.split ||
      isAnswered ||
      GRAMMAR.notBefore.has(words[before] ?? '') ||
      GRAMMAR.notAfter.has(words[after] ?? '')
    )
      return 'yes';
    const { from, to } = this.clauseOf(span);
    const isNegated =
      words.slice(from, span.from).some((word) => GRAMMAR.not.has(word)) ||
      words.slice(span.to, to).some((word) => GRAMMAR.notAfter.has(word));
    return isNegated ? 'maybe' : 'no';
  }

  #read(): Tokens {
    this.#tokens ??= tokensOf(this.#label === '' ? this.text : `${this.#label} ${this.text}`);
    return this.#tokens;
  }
}

export function sentencesIn(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (const passage of passagesOf(message))
    sentences.push(
      new Sentence(passage, sentences.length, passage.lead === undefined ? undefined : sentences[passage.lead]),
    );
  return sentences;
}

/** A few words that are not to be split, such as a fact's own. */
export const phraseOf = remembered((text): Sentence => {
  return new Sentence({ text: text.replaceAll('’', "'"), label: '', lead: undefined, layout: 'prose' });
});
