import { sentencesOf } from '../task/sentences.js';

/** A sentence, an item of a list or a cell of a table, without its Markdown. */
export interface Passage {
  text: string;
  /** Of a cell, the headings of its row and column. */
  label: string;
  /** The line that introduces its list or table, as an index into the same passages. */
  lead: number | undefined;
  layout: 'prose' | 'item' | 'cell';
}

/** A longer passage is cut, which bounds the cost of reading each. */
const MAX_LENGTH = 500;
const MAX_LABEL = 100;

const BULLET = /^\s*(?:[-*+•▪◦–]|\d{1,2}[.)])\s+/;
const RULE = /^[\s|:-]+$/;
const HEADING = /^\s*(?:#|\*\*[^*]+\*\*:?\s*$)|:[\s*]*$/;
/** Most messages are one line of prose, with nothing to take out. */
const PLAIN_LINE = /^[A-Z\u0900-\u0965][a-zA-Z\d .,;:?!'"()%/₹\u0900-\u0965-]*$/;
const MAY_BREAK = /[.?!।]["')]? [^a-z]/;
const UNUSUAL = /[^\n -~₹\u0900-\u0965]/;
/** A field as a program prints it: `"rate": 7.1`, or `net_payout=80891.1`. */
const FIELD =
  /(?:\\?["']\w{1,40}\\?["'] ?:|\b[a-z]{1,20}(?:_[a-z]{1,20}){1,4} ?[:=]) {0,2}(?:\\?"[^"\n]{0,2000}"|'[^'\n]{0,2000}'|-?\d[\d.T:-]*(?![\d.]|,\d)|true|false|null|[[{])/g;

/** Parts what a person is meant to read from data that was pasted in. */
export function withoutFields(message: string): { prose: string; fields: string } {
  const fields = /["'] ?:|_/.test(message) ? message.match(FIELD) : null;
  // One alone is a figure with an odd label.
  return fields && fields.length > 1
    ? { prose: message.replace(FIELD, ' '), fields: fields.join(' ') }
    : { prose: message, fields: '' };
}

export function passagesOf(message: string): Passage[] {
  const passages: Passage[] = [];
  let lead: number | undefined;
  let header: string[] | undefined;
  const add = (text: string, layout: Passage['layout'], label = '') => {
    for (const sentence of MAY_BREAK.test(text) ? sentencesOf(text) : text ? [text] : [])
      for (const piece of piecesOf(sentence)) passages.push({ text: piece, label, lead, layout });
  };
  const isPlain = PLAIN_LINE.test(message) && !message.includes(' -');
  if (isPlain) add(message.trim(), 'prose');
  for (const line of isPlain ? [] : plainCharacters(message).split('\n')) {
    if (RULE.test(line) || line === '') continue;
    if (line.includes('|', line.indexOf('|') + 1)) {
      const cells = unmarked(line)
        .replace(/^\||\|$/g, '')
        .split('|');
      for (const [at, cell] of cells.entries()) {
        const headings = header ? [at > 0 ? cells[0] : '', header[at]] : [];
        add(cell.trim(), 'cell', headings.map((heading) => heading?.slice(0, MAX_LABEL) ?? '').join(' '));
      }
      header ??= cells;
      continue;
    }
    header = undefined;
    const isItem = BULLET.test(line);
    const isHeading = HEADING.test(line);
    const text = unmarked(isItem ? line.replace(BULLET, '') : line);
    if (isHeading || !(isItem || /^[^:]{1,40}:/.test(text))) lead = undefined;
    add(text, isItem ? 'item' : 'prose');
    if ((isHeading || (!isItem && lead === undefined)) && passages.length > 0) lead = passages.length - 1;
  }
  return passages;
}

function plainCharacters(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(/(?<=\d)[\u2009\u202f](?=\d\d)/g, ',')
    .replace(/[\u00a0\u2000-\u200a\u202f\t]/g, ' ')
    .replace(/[\u2010-\u2012\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[\p{Cf}\r]/gu, '')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replaceAll('₨', '₹')
    .replaceAll('％', '%')
    .replaceAll('…', '. ');
}

function unmarked(line: string): string {
  const bare = line.replace(/~~[^~]{1,80}~~|[*`#\\]+|<\/?[a-z]{1,6} ?\/?>/g, '');
  if (!/_| [ –-]/.test(bare)) return bare.trim();
  return bare
    .replaceAll('_', ' ')
    .replace(/ {2,}/g, ' ')
    .replace(/ [-–] (?!\d)/g, ' — ')
    .trim();
}

function piecesOf(sentence: string): string[] {
  if (sentence.length <= MAX_LENGTH) return [sentence];
  const pieces: string[] = [];
  let from = 0;
  while (sentence.length - from > MAX_LENGTH) {
    const window = sentence.slice(from, from + MAX_LENGTH);
    const cut = [', ', ' '].map((mark) => window.lastIndexOf(mark)).find((at) => at > MAX_LENGTH / 2) ?? MAX_LENGTH;
    pieces.push(window.slice(0, cut));
    from += cut;
  }
  return [...pieces, sentence.slice(from)];
}
