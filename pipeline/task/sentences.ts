// A run of spaces is tried from its start only. Trying it from each space would take the square of its length.
const BREAK =
  /\s(?:(?<!\s\s)(?:(?<=\n)|\s*\n)\s*|(?<=[.?!।]["')]? )(?<!\b[Nn]o\.(?= +[A-Z-]{0,6}\d) )(?<!\b(?:Rs|RS|rs|Mr|Mrs|Ms|Dr|approx|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\. |रु\. ) *(?![a-z]))/;

/** The full stop of "Rs. 500" or "no. 7" ends nothing. */
export function sentencesOf(text: string): string[] {
  return text.split(BREAK).filter(Boolean);
}

/** Words in any kind of quotation marks, with the marks. An apostrophe inside a word closes nothing. */
export const QUOTATION = /"[^"]{2,600}"|“[^”]{2,600}”|«[^»]{2,600}»|`[^`]{2,600}`|(?<!\w)['‘].{2,600}?['’](?!\w)/g;
