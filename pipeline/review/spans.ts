import { printable } from '../support/text.js';

export type Tone = 'faint' | 'strong' | 'good' | 'bad' | 'warning' | 'key' | 'marked' | 'selected';

export interface Span {
  text: string;
  tone?: Tone;
}

/**
 * The only way that text reaches the screen, so no control character does. It is normalised as wrapping would do it,
 * so that a place in the wrapped text is the same place here.
 */
export function span(text: string, tone?: Tone): Span {
  return { text: unjoined(printable(text).normalize().replaceAll('\n', '␊')), tone };
}

/** Stands out without colour too. */
export function marked(text: string): Span {
  return span(`»${text}«`, 'marked');
}

export function textOf(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}

/** The first `length` characters. */
export function headOf(spans: readonly Span[], length: number): Span[] {
  let left = length;
  return spans.flatMap(({ text, tone }) => {
    const kept = text.slice(0, Math.max(0, left));
    left -= text.length;
    return kept === '' ? [] : { text: kept, tone };
  });
}

/** Ink gives a conjunct such as क्र one cell, but many terminals give each letter one. So Ink gets a non-joiner between them. */
function unjoined(text: string): string {
  return text.replace(/(?<=\p{Mn})(?=\p{L})/gu, '\u200c');
}

/** What Ink has drawn, as the terminal is to get it. */
export function rejoined(text: string): string {
  return text.replace(/(?<=\p{Mn})\u200c/gu, '');
}

/** JSON without the quotes and escapes that only a program needs. */
export function plain(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(plain).join(', ')}]`;
  if (typeof value === 'string')
    return /^[\w.@/-]+$/.test(value) && !/^(-?[\d.]+|true|false|null)$/.test(value) ? value : `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([key, inner]) => `${key}: ${plain(inner)}`);
  return `{${fields.join(', ')}}`;
}
