import { Writable } from 'node:stream';
import type { WriteStream } from 'node:tty';
import { escapeRegExp } from 'es-toolkit/string';
import stringWidth from 'string-width';
import { rejoined } from './spans.js';
import type { Size } from './store.js';

const CSI = '\x1b[';
/** The alternate screen and bracketed paste go on; the cursor and wrapping at the margin go off. */
const ENTER = `${CSI}?1049h${CSI}?2004h${CSI}?25l${CSI}?7l`;
/** It erases first: after a resize, tmux 3.3 spills what is left on the alternate screen into the main one. */
const LEAVE = `${CSI}0m${CSI}H${CSI}J${CSI}?7h${CSI}?25h${CSI}?2004l${CSI}?1049l`;
const COLORS = new RegExp(`${escapeRegExp(CSI)}3\\dm`, 'g');

/**
 * Takes whole frames from Ink and paints the rows that changed. Left to itself, Ink clears the terminal before each
 * frame that fills it, which flickers, and draws nothing at all where a variable named CI is set.
 */
export class Screen extends Writable {
  #frame: string[] = [];
  #painted: string[] = [];
  #isOpen = false;

  constructor(
    private readonly terminal: WriteStream,
    private readonly hasColor: boolean,
  ) {
    super({ decodeStrings: false });
  }

  /** A pseudo-terminal that nobody has sized reports 0. */
  get size(): Size {
    return { columns: this.terminal.columns || 80, rows: this.terminal.rows || 24 };
  }

  /** Ink lays out to this. */
  get columns(): number {
    return this.size.columns;
  }

  open(): void {
    this.terminal.write(ENTER);
    this.#isOpen = true;
    this.repaint();
  }

  close(): void {
    if (this.#isOpen) this.terminal.write(LEAVE);
    this.#isOpen = false;
  }

  repaint(): void {
    this.#painted = [];
    this.#paint();
  }

  /** Shows a whole frame at once. It stays until Ink hands over another. */
  readonly show = (frame: string): void => {
    this.#frame = this.#rowsOf(frame);
    this.#paint();
  };

  /** Shows `text` on the last rows, for as long as the work in hand keeps Ink from drawing. */
  showWhileBusy(text: string): void {
    const rows = this.#rowsOf(text);
    this.#paint([...this.#frame.slice(0, -rows.length), ...rows]);
    setImmediate(() => this.#paint());
  }

  /** A frame may be followed at once by one that knows how far the page scrolls, and only the last is painted. */
  override _write(frame: string, _encoding: string, done: () => void): void {
    if (frame !== '') this.#frame = this.#rowsOf(frame);
    queueMicrotask(() => this.#paint());
    done();
  }

  #rowsOf(text: string): string[] {
    return (this.hasColor ? text : text.replace(COLORS, '')).split('\n');
  }

  #paint(frame = this.#frame): void {
    if (!this.#isOpen) return;
    const rows = Array.from({ length: this.size.rows }, (_, at) => frame[at] ?? '');
    const changes = rows.map((row, at) => (row === this.#painted[at] ? '' : `${CSI}${at + 1}H${CSI}K${pinned(row)}`));
    this.#painted = rows;
    // Terminals that know this mode show the update all at once.
    if (changes.some(Boolean)) this.terminal.write(`${CSI}?2026h${changes.join('')}${CSI}?2026l`);
  }
}

/** Terminals disagree on the width of Devanagari, so each rule between columns is sent to its place. */
function pinned(row: string): string {
  if (!/\p{M}/u.test(row)) return row;
  return rejoined(row.replaceAll('│', (rule, at: number) => `${CSI}${1 + stringWidth(row.slice(0, at))}G${rule}`));
}
