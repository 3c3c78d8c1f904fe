import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, entryOf, joined, sharedStart } from '../../support/collections.js';
import { DecisionFile, type Line } from './decision-file.js';
import { checkReviewer, type Decision } from './decisions.js';

/** Windows keeps these names for its devices, whatever follows the dot. */
const DEVICE_NAME = /^(?=(?:con|prn|aux|nul|com\d|lpt\d) *\.)/i;

/** `<run>/decisions`: a file for each reviewer. Each has one writer, so reviewing needs no lock on the run. */
export class DecisionFolder {
  readonly path: string;
  readonly #files = new Map<string, DecisionFile>();
  #history = new History();

  constructor(runFolder: string) {
    this.path = join(runFolder, 'decisions');
  }

  get #paths(): string[] {
    const found = existsSync(this.path) ? readdirSync(this.path, { recursive: true, withFileTypes: true }) : [];
    return found
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ parentPath, name }) => join(parentPath, name))
      .sort();
  }

  /** Oldest first, and the same array for as long as nothing changes. */
  read(): readonly Decision[] {
    const lines = joined(this.#paths.map((path) => this.#fileAt(path).read()));
    lines.sort((a, b) => a.time - b.time || compareText(a.made.reviewer, b.made.reviewer));
    if (sharedStart(lines, this.#history.lines) < this.#history.lines.length) this.#history = new History();
    this.#history.extendTo(lines);
    return this.#history.decisions;
  }

  /** Takes decisions of one reviewer, and returns once they are on disk. */
  append(...decisions: [Decision, ...Decision[]]): void {
    const name = `${checkReviewer(decisions[0].reviewer)}.jsonl`.replace(DEVICE_NAME, '_');
    mkdirSync(this.path, { recursive: true });
    this.#fileAt(join(this.path, name)).append(decisions);
  }

  #fileAt(path: string): DecisionFile {
    return entryOf(this.#files, path, () => new DecisionFile(path));
  }
}

/** A line names its reviewer, so a file may have any name, and a second copy of it adds nothing. */
class History {
  lines: readonly Line[] = [];
  decisions: readonly Decision[] = [];
  readonly #keys = new Set<string>();
  /** A person goes by the spelling of their first decision. */
  readonly #names = new Map<string, string>();

  /** `lines` begin with those that are here. */
  extendTo(lines: readonly Line[]): void {
    const added: Decision[] = [];
    for (const { key, person, made } of lines.slice(this.lines.length)) {
      const reviewer = entryOf(this.#names, person, () => made.reviewer);
      if (!this.#keys.has(key)) added.push(reviewer === made.reviewer ? made : { ...made, reviewer });
      this.#keys.add(key);
    }
    this.lines = lines;
    if (added.length > 0) this.decisions = this.decisions.concat(added);
  }
}
