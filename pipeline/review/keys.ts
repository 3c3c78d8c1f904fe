import type { Key } from 'ink';

/** The one list of keys: both the dispatch and the help page come from it. */
export const BINDINGS = {
  Decide: {
    accept: { keys: ['a'], help: 'accept, and go on' },
    reject: { keys: ['r'], help: 'reject with a reason' },
    rejectFamily: { keys: ['X'], help: 'reject its whole family' },
    flag: { keys: ['f'], help: 'flag for a second look' },
    note: { keys: ['n'], help: 'add a note' },
    edit: { keys: ['e'], help: 'edit in $EDITOR' },
    overrule: { keys: ['o'], help: 'overrule fairness findings' },
    undo: { keys: ['u'], help: 'undo your last decision' },
  },
  Move: {
    next: { keys: ['j', 'downArrow', 'rightArrow'], help: 'next task' },
    previous: { keys: ['k', 'upArrow', 'leftArrow'], help: 'previous task' },
    first: { keys: ['g', 'home'], help: 'first task' },
    last: { keys: ['G', 'end'], help: 'last task' },
    pageDown: { keys: ['space', 'pageDown'], help: 'scroll down' },
    pageUp: { keys: ['b', 'pageUp'], help: 'scroll up' },
    back: { keys: ['escape'], help: 'back; drop the selectors' },
    quit: { keys: ['q', 'ctrl-c'], help: 'quit' },
  },
  Look: {
    reply: { keys: ['1', '2', '3', '4', '5', '6', '7', '8', '9'], help: "that call's reply" },
    replies: { keys: ['return'], help: 'every reply' },
    fold: { keys: ['z'], help: 'unfold what ends in …' },
    transcripts: { keys: ['t'], help: "a suspect's transcripts" },
    list: { keys: ['l'], help: 'the queue as a list' },
    overview: { keys: ['v'], help: 'overview, disagreements' },
    help: { keys: ['?'], help: 'this page' },
  },
  Select: {
    nextList: { keys: ['tab'], help: 'the next list' },
    rejected: { keys: ['R'], help: 'rejected drafts, and back' },
    suspects: { keys: ['T'], help: 'suspects of trials, and back' },
    family: { keys: ['F'], help: 'one family' },
    code: { keys: ['C'], help: 'one finding code' },
    sample: { keys: ['S'], help: 'size of the sample' },
    search: { keys: ['/'], help: 'search the text' },
  },
} as const;

type Groups = typeof BINDINGS;
export type Command = { [G in keyof Groups]: keyof Groups[G] }[keyof Groups];

export interface Binding {
  keys: readonly string[];
  help: string;
}

const COMMANDS = new Map(
  Object.values(BINDINGS)
    .flatMap((group) => Object.entries<Binding>(group))
    .flatMap(([command, { keys }]) => keys.map((key) => [key, command as Command])),
);

export function commandOf(key: string): Command | undefined {
  return COMMANDS.get(key);
}

const ARROWS = ['upArrow', 'downArrow', 'leftArrow', 'rightArrow'] as const;
const NAMED = [...ARROWS, 'pageUp', 'pageDown', 'home', 'end', 'escape', 'tab', 'backspace'] as const;
const CHARACTERS: Record<string, string> = {
  ' ': 'space',
  '\r': 'return',
  '\n': 'return',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};
const PASTE_MARKS = new Map([
  ['[200~', 'paste-start'],
  ['[201~', 'paste-end'],
]);

/** The keys in one input event, each a character or a name. Ink passes on fast typing as a single string. */
export function keysOf(input: string, key: Key): string[] {
  const name = PASTE_MARKS.get(input) ?? (key.delete ? 'backspace' : NAMED.find((flag) => key[flag]));
  if (name) return [name];
  if (key.ctrl || key.meta) return [`${key.ctrl ? 'ctrl' : 'alt'}-${input}`];
  return [...input].map(
    (character) =>
      CHARACTERS[character] ??
      (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 0x60)}` : character),
  );
}

/** The text of a prompt after a key. */
export function typed(text: string, key: string): string {
  if (key === 'backspace') return [...text].slice(0, -1).join('');
  if (key === 'ctrl-w') return text.slice(0, text.trimEnd().lastIndexOf(' ') + 1);
  if (key === 'ctrl-u') return '';
  if (key === 'space') return `${text} `;
  return [...key].length === 1 ? text + key : text;
}
