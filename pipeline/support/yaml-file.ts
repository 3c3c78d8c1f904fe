import { once } from 'es-toolkit/function';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { InputError, messageOf } from './errors.js';
import { nestsTooDeep, tooDeep } from './json-file.js';
import { preparsed } from './preparsed.js';
import { check, inputErrorOf, type Problem, problemText } from './problems.js';

const MAX_ALIASES = 50;

/** What pasting brings along. The parser reports only its effects, often on another line. */
const PASTED: [pattern: RegExp, complaint: string][] = [
  [/^```/m, 'this is a Markdown fence. Remove it, and the one at the end.'],
  [/^ *\t/m, 'this line is indented with a tab. Use spaces.'],
  [/(?:^ *-?|:)\u00a0/m, 'there is a non-breaking space here. Type a plain one.'],
];

/** A YAML text that can say on which line and column any of its values stands. */
export class YamlFile {
  /** With this, the text is parsed only to find a place. */
  readonly #preparsed = once(() => preparsed(this.text, 'yaml'));
  readonly #parsed = once(() => {
    const lines = new LineCounter();
    return {
      lines,
      document: parseDocument(this.text, { lineCounter: lines, prettyErrors: false, logLevel: 'error' }),
    };
  });

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  get document(): Document {
    return this.#parsed().document;
  }

  /** The content, checked against a schema. Throws an error that lists every problem. */
  read<T>(schema: z.ZodType<T>): T {
    const checked = check(schema, this.data());
    if (checked.problems) throw this.errorOf(checked.problems);
    return checked.value;
  }

  data(): unknown {
    const errors = this.#preparsed() ? [] : this.document.errors;
    const overflow = errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
    if (overflow) throw tooDeep(this.placeAt(overflow.pos[0]));
    if (errors.length > 0) {
      const [pattern, complaint] = PASTED.find(([pasted]) => pasted.test(this.text)) ?? [];
      if (pattern) throw new InputError(`${this.placeAt(this.text.search(pattern))}: ${complaint}`);
      const remedy = 'Check the indentation, and put quotes around text that holds ": " or starts with a symbol.';
      throw inputErrorOf(errors.map(({ pos, message }) => `${this.placeAt(pos[0])}: ${message}. ${remedy}`));
    }
    const data = this.#resolved();
    if (nestsTooDeep(data)) throw tooDeep(this.file);
    return data;
  }

  /** Unchecked, and throws the parser's own errors. */
  toJS(): unknown {
    const json = this.#preparsed();
    return json ? JSON.parse(json) : (this.document.toJS({ maxAliasCount: MAX_ALIASES }) ?? {});
  }

  #resolved(): unknown {
    try {
      return this.toJS();
    } catch (error) {
      throw new InputError(`${this.file}: ${messageOf(error)}. Write the values out in place of the aliases.`);
    }
  }

  errorOf(problems: readonly Problem[]): InputError {
    return inputErrorOf(problems.map((problem) => this.complaint(problem)));
  }

  complaint(problem: Problem): string {
    return `${this.placeAt(this.offsetOf(problem))}: ${problemText(problem)}`;
  }

  placeAt(offset: number): string {
    const { line, column } = this.positionAt(offset);
    return `${this.file}:${line}:${column}`;
  }

  positionAt(offset: number): { line: number; column: number } {
    const { line, col } = this.#parsed().lines.linePos(offset);
    return { line, column: col };
  }

  /** Where the value starts or, when it is missing, the nearest value that should hold it. */
  offsetOf({ path, inKey }: Pick<Problem, 'path' | 'inKey'>): number {
    let node: unknown = this.document.contents;
    for (const [depth, key] of path.entries()) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const inner = isSeq(node) ? node.get(key, true) : inKey && depth === path.length - 1 ? pair?.key : pair?.value;
      if (isNode(inner)) node = inner;
    }
    return (isNode(node) && node.range?.[0]) || 0;
  }
}
