import { closest, distance } from 'fastest-levenshtein';

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** The known name that a misspelt one was probably meant to be, if any is close. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  // The first of several as close wins, so "bnid" finds "bind" and not "id".
  const gap = (option: string) => Math.abs(option.length - name.length);
  const nearest = closest(
    name.toLowerCase(),
    known.toSorted((a, b) => gap(a) - gap(b)),
  );
  return distance(name.toLowerCase(), nearest) <= Math.max(2, name.length / 3) ? nearest : undefined;
}

/** A sentence to append to a message about a misspelt name, or nothing when no known name is close. */
export function didYouMean(name: string, known: readonly string[]): string {
  return askIfMeant(nearestName(name, known));
}

export function askIfMeant(meant: string | undefined): string {
  return meant === undefined ? '' : ` Did you mean "${meant}"?`;
}

const CONTROLS_BUT_NEWLINE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Shows control characters as symbols, so that text from a file or a model cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS_BUT_NEWLINE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

export function clipped(text: string, length: number): string {
  // A cut may split a surrogate pair, which some servers refuse.
  const start = text.slice(0, length).replace(/\p{Cs}/gu, '');
  return text.length > length ? `${start}...` : start;
}

/** On one line, with single spaces. */
export function squeezed(text: string): string {
  return text.replace(/\s\s+|[^\S ]/g, ' ').trim();
}
