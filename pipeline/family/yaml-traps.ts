import { type ErrorCode, isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml';
import type { Path } from '../support/problems.js';
import { YamlFile } from '../support/yaml-file.js';
import { FAMILY_LIMITS } from './limits.js';
import { type Mistake, mistakeAtOffset } from './mistake.js';

const QUOTE_IT = 'Put quotes around the whole value, or write it under ">-".';
const COLON = `YAML takes ": " for the end of a key. ${QUOTE_IT}`;
const TOO_DEEP = `this is nested more than ${FAMILY_LIMITS.nesting} levels deep. Flatten it.`;
const TOO_WIDE = `this map has over ${FAMILY_LIMITS.keysInMap} keys. Remove some.`;
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'this key is given twice. Remove one or, if a new step or call begins here, start it with "- ".',
  TAB_AS_INDENT: 'YAML does not allow a tab here. Indent with spaces.',
  MULTIPLE_DOCS: 'a second document starts here. Keep one family to a file.',
};
const MAX_SYNTAX_ERRORS = 10;

export interface Reading {
  /** The file, with whatever YAML could not read blanked out. Undefined when the rest cannot be trusted either. */
  source: YamlFile | undefined;
  mistakes: Mistake[];
}

/** Finds what YAML refuses, and what it silently reads as something else. */
export function readYaml(file: string, text: string): Reading {
  const mistakes: Mistake[] = [];
  let source = new YamlFile(file, text);
  for (let [error] = source.document.errors; error; [error] = source.document.errors) {
    if (error.code === 'RESOURCE_EXHAUSTION') {
      return { source: undefined, mistakes: [mistakeAtOffset(source, 'yaml', error.pos[0], TOO_DEEP)] };
    }
    // One error begets others, so its value is blanked, at the same length, and the file is read again.
    const before = source.text.slice(0, error.pos[0]);
    const start = before.lastIndexOf('\n') + 1;
    const [line = '', lead = '', value = ''] = /^(\s*(?:- +)*(?:\w+: +)?)(.*)/.exec(source.text.slice(start)) ?? [];
    const blanked = new YamlFile(
      file,
      source.text.slice(0, start) + lead + '_'.repeat(value.length) + source.text.slice(start + line.length),
    );
    const isMended = blanked.document.errors.every(({ pos }) => pos[0] > start + line.length);
    const remedy = pasteRemedy(line) ?? (isMended ? syntaxRemedy(value) : REMEDIES[error.code]);
    const general = `${error.message}. Check the indentation, and put quotes around text that holds ": " or starts with a symbol.`;
    mistakes.push(mistakeAtOffset(source, 'yaml', error.pos[0], remedy ?? general));
    if (!isMended || mistakes.length === MAX_SYNTAX_ERRORS) return { source: undefined, mistakes };
    source = blanked;
  }

  const traps = trapsIn(source.document.contents, [], source.text, false);
  mistakes.push(...traps.map(({ offset, message }) => mistakeAtOffset(source, 'yaml', offset, message)));
  return {
    source: traps.some(({ message }) => message === TOO_DEEP || message === TOO_WIDE) ? undefined : source,
    mistakes,
  };
}

/** What comes along when a family is copied from a web page or a chat. */
function pasteRemedy(line: string): string | undefined {
  if (line.startsWith('```')) return 'this is a Markdown fence. Remove it, and the one at the end.';
  return /(^ *-?|:)\u00a0/.test(line) ? 'this line has a no-break space. Type a plain space in its place.' : undefined;
}

function syntaxRemedy(value: string): string | undefined {
  if (/^[[{].*(?<!["'])\$\{/.test(value)) return 'between [ ] or { }, a text with "${...}" needs quotes around it.';
  if (/^["'[{!*&@`%>|]/.test(value)) return `YAML gives a leading ${value[0]} a meaning of its own. ${QUOTE_IT}`;
  return value.includes(': ') ? COLON : undefined;
}

interface Trap {
  offset: number;
  message: string;
}

function trapsIn(node: unknown, path: Path, text: string, inFlow: boolean): Trap[] {
  if (!isNode(node)) return [];
  const [start = 0] = node.range ?? [];
  const trap = (message: string | undefined, offset = start) => (message ? [{ offset, message }] : []);
  if (path.length > FAMILY_LIMITS.nesting) return trap(TOO_DEEP);
  if (node.tag && node.tag !== 'tag:yaml.org,2002:str') {
    const written = node.tag.replace('tag:yaml.org,2002:', '!!');
    return trap(
      `YAML takes a leading "!" for a tag, and drops "${written}". ${QUOTE_IT}`,
      text.lastIndexOf(written, start),
    );
  }
  if (isAlias(node)) return [];
  if (isScalar(node)) {
    if (node.type !== 'PLAIN') return [];
    return [...trap(misread(node, inFlow)), ...trap(cutShort(node, path, text), (node.range?.[1] ?? 0) + 1)];
  }
  const inner = (child: unknown, key: PropertyKey) => trapsIn(child, [...path, key], text, Boolean(node.flow));
  if (isSeq(node)) return node.items.flatMap(inner);
  if (!isMap(node)) return [];
  if (node.items.length > FAMILY_LIMITS.keysInMap) return trap(TOO_WIDE);
  if (node.items.some(({ key }) => !isScalar(key))) {
    return [
      ...trap('YAML reads "{{ x }}" as a map. A slot is written "${x}".'),
      ...trap(isDeep(node, path.length) ? TOO_DEEP : undefined),
    ];
  }
  if (isSentence(node, path)) return trap(COLON);
  return node.items.flatMap(({ key, value }) => {
    const { value: name, range } = key as Scalar;
    const cut = `a comma ends the value before "${name}", since it is between { }. Put quotes around that value.`;
    return node.flow && value === null ? trap(cut, range?.[0]) : inner(value, String(name));
  });
}

function isDeep(node: unknown, depth: number): boolean {
  if (depth > FAMILY_LIMITS.nesting) return true;
  const children = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
  return children.some((child) => isDeep(child, depth + 1));
}

/** A list item such as `- Note: call me` or `- a ? b : c`. */
function isSentence({ items, flow }: YAMLMap, path: Path): boolean {
  const key = items[0]?.key;
  const isListItem = typeof path.at(-1) === 'number' && !flow && items.length === 1;
  return isListItem && isScalar(key) && /\s|^[A-Z][a-z]*$/.test(String(key.value));
}

function misread({ value, source = '' }: Scalar, inFlow: boolean): string | undefined {
  if (typeof value === 'number' && !/^-?(0|[1-9]\d*)(\.\d+)?$|^\.\d+$/.test(source)) {
    return `YAML reads ${source} as the number ${value}. If it is text, write "${source}".`;
  }
  if (inFlow && source.split('(').length > source.split(')').length) {
    return `between [ ] or { }, a comma ends the value, so YAML reads only "${source}". ${QUOTE_IT}`;
  }
  return undefined;
}

/** "# why" is a comment, but "#123456" and "#${number}" were meant as words. */
function cutShort({ value, range }: Scalar, path: Path, text: string): string | undefined {
  const lost = /^ +(#.*)/.exec(text.slice(range?.[1]))?.[1];
  const isProse = path.some((key) => /^(purpose|reason|facts|unknown|openings|customer|condition)$/.test(String(key)));
  if (typeof value !== 'string' || !lost || !(isProse ? /^#(\S| \d| \$\{)/ : /^#(\d|\$\{)/).test(lost))
    return undefined;
  return `YAML takes " #" for the start of a comment, and drops "${lost}". ${QUOTE_IT}`;
}
