import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readText, replaceFile, unreadable } from '../../support/files.js';
import { fingerprint } from '../../support/hash.js';
import { ascii, toJsonLines } from '../../support/json.js';
import { numberedLines } from '../../support/json-file.js';
import { type Decision, decisionOf, personOf } from './decisions.js';

/** The coarsest clock of any file system. Within one tick, a file can change again and keep its stamp. */
const TICK_MS = 2000;

export type Line = ReturnType<typeof lineOf>;

interface Contents {
  stamp: string;
  text: string;
  lines: readonly Line[];
  /** No change can hide behind the stamp. */
  isSettled: boolean;
  /** It is known to need no mending. */
  isSound: boolean;
}

/** One file of decisions. The review app asks for it at each key, so it is read only when another program changes it. */
export class DecisionFile {
  #known: Contents | undefined;

  constructor(private readonly path: string) {}

  /** A line stays the same object for as long as the file is only added to. */
  read(): readonly Line[] {
    const last = this.#known;
    const { stamp, size, age } = this.#status();
    if (last?.isSettled && last.stamp === stamp) return last.lines;
    const text = withoutTornLine(readText(this.path));
    const kept = last && (text === last.text || (last.text.endsWith('\n') && text.startsWith(last.text)));
    const lines = numberedLines(text).map(
      (one, at) => (kept && last.lines[at]) || lineOf(decisionOf(one.text, this.path, one.line)),
    );
    this.#known = {
      stamp,
      text,
      lines,
      isSettled: age > TICK_MS,
      isSound: text.length === size && text.endsWith('\n'),
    };
    return lines;
  }

  /** Returns once they are on disk. */
  append(decisions: readonly Decision[]): void {
    const last = this.#known;
    const exists = existsSync(this.path);
    if (exists && !(last?.isSound && last.stamp === this.#status().stamp)) this.#mend();
    const before = exists ? this.#status() : undefined;
    // In ASCII, no crash can cut a line in the middle of a character.
    const added = ascii(toJsonLines(decisions));
    appendFileSync(this.path, added, { flush: true });
    const { stamp, size } = this.#status();
    // The reviewer may have a second sitting open.
    if (!last || before?.stamp !== last.stamp || size !== before.size + added.length) return;
    const lines = numberedLines(added).map(({ text, line }) =>
      lineOf(decisionOf(text, this.path, last.lines.length + line)),
    );
    this.#known = { stamp, text: last.text + added, lines: last.lines.concat(lines), isSettled: true, isSound: true };
  }

  #status() {
    try {
      const { ino, size, mtimeMs, ctimeMs } = statSync(this.path);
      return { stamp: [ino, size, mtimeMs, ctimeMs].join(), size, age: Date.now() - Math.max(mtimeMs, ctimeMs) };
    } catch (error) {
      throw unreadable(this.path, error);
    }
  }

  /** A file that was cut short, or saved again in another encoding, cannot be appended to as it is. */
  #mend(): void {
    const sound = withoutTornLine(readText(this.path)).replace(/([^\n])$/, '$1\n');
    // Hidden, so that no reader takes it for a reviewer's file.
    const temporary = join(dirname(this.path), `.${basename(this.path)}`);
    if (sound !== readFileSync(this.path, 'utf8')) replaceFile(this.path, sound, temporary);
  }
}

/** `key` is the same for every copy of one decision. */
function lineOf(made: Decision) {
  const [person, time] = [personOf(made.reviewer), Date.parse(made.time)];
  return { made, person, time, key: fingerprint({ ...made, reviewer: person, time }) };
}

/** Drops a last line whose writing never ended. Any other damage is reported, since the line may be a rejection. */
function withoutTornLine(text: string): string {
  const start = text.trimEnd().lastIndexOf('\n') + 1;
  const last = text.slice(start);
  if (!last.startsWith('{') || (last.trimEnd().endsWith('}') && last.slice(last.trimEnd().length).includes('\n')))
    return text;
  try {
    JSON.parse(last);
    return text;
  } catch {
    return text.slice(0, start);
  }
}
