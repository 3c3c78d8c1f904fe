import wrapAnsi from 'wrap-ansi';
import { headOf, type Span, span, textOf } from '../spans.js';

/** A letter with its marks is seldom longer, so the rest of a long text need not be wrapped. */
const CHARACTERS_TO_A_CELL = 4;

/** The words that leave room, in `lines` of `width`, for "…" if any are lost, and for `more`. */
export function cutTo(text: readonly Span[], width: number, lines: number, more: string): Span[] {
  const whole = textOf(text);
  const wrapped = linesOf(whole.slice(0, CHARACTERS_TO_A_CELL * width * lines), width);
  const roomBefore = (tail: string) =>
    [...wrapped.slice(0, lines - 1), linesOf(wrapped[lines - 1] ?? '', width - tail.length)[0]].join('').length;
  if (roomBefore(` ${more}`) >= whole.length) return [...text, span(` ${more}`, 'faint')];
  const tail = ` … ${more}`.trimEnd();
  return [...headOf(text, whole.lastIndexOf(' ', roomBefore(tail))), span(tail, 'faint')];
}

/** As Ink wraps it, which drops no character. */
function linesOf(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(1, width), { trim: false, hard: true }).split('\n');
}
