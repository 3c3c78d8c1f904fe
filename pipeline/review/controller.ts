import { difference, union } from 'es-toolkit/array';
import type { Suspect } from '../run/trials/suspects.js';
import { InputError, messageOf, systemCode, UserError } from '../support/errors.js';
import { plural } from '../support/text.js';
import { Decider } from './decider.js';
import { type OpenFile, TaskEditor } from './editor.js';
import { type Command, commandOf, typed } from './keys.js';
import type { Selection } from './queue.js';
import { Selector } from './selector.js';
import { type Choice, choicesOf, type Page, type Prompt, placeIn, type Question, type Size, Store } from './store.js';
import type { Workbench } from './workbench.js';

export interface Setup {
  bench: Workbench;
  selection: Selection;
  suspects: readonly Suspect[];
  size: Size;
  openFile: OpenFile;
}

/** What a page is drawn from. */
export type View = Pick<Controller, 'bench' | 'store' | 'selector'>;

/** Turns keys into changes to the store and decisions for the disk. */
export class Controller {
  readonly bench: Workbench;
  readonly store: Store;
  readonly decider: Decider;
  readonly selector: Selector;
  #isPasting = false;

  constructor({ bench, selection, suspects, size, openFile }: Setup) {
    this.bench = bench;
    this.store = new Store(size, selection);
    this.decider = new Decider(bench, this.store, new TaskEditor(openFile));
    this.selector = new Selector(bench, this.store, suspects);
    this.selector.select(selection);
    if (suspects.length > 0 && selection.list === 'accepted')
      this.store.say(`Trials have put ${plural(suspects.length, 'task')} in doubt. T shows that queue.`);
  }

  /** Returns false when the reviewer quits. */
  press(key: string): boolean {
    const { store } = this;
    const { prompt, message } = store.state;
    if (key.startsWith('paste-')) this.#isPasting = key === 'paste-start';
    if (this.#isPasting) {
      // Pasted text is never a string of commands.
      if (prompt) this.#type(prompt, key === 'return' || key === 'tab' ? 'space' : key);
      return true;
    }
    const command = commandOf(key);
    if (command === 'quit' && (!prompt || key === 'ctrl-c')) return false;
    try {
      if (prompt) this.#answer(prompt, key);
      else if (command && command !== 'quit') this.#commands(key)[command]();
    } catch (error) {
      if (error instanceof UserError) store.say(error.message, 'bad');
      else if (systemCode(error)) store.say(`Not saved: ${messageOf(error)}. Mend that and try again.`, 'bad');
      else throw error;
    }
    // Last, since any change before the next task is shown would start a frame ahead of it.
    if (store.state.message === message) store.set({ message: undefined });
    return true;
  }

  #commands(key: string): Record<Exclude<Command, 'quit'>, () => unknown> {
    const { bench, store, decider, selector } = this;
    const { item } = store;
    const { page, selection, replies, isUnfolded } = store.state;
    const ask = (question: Question, choices?: Choice[]) =>
      store.set({ prompt: { question, choices, text: '', chosen: 0 } });
    const turn = (to: Page) => store.set({ page: page === to ? 'task' : to, scroll: 0 });
    const calls = [...((item && bench.draftOf(item.entry).task?.chain) ?? []).keys()];
    const toggle = (wanted: number[]) => {
      const areShown = wanted.every((call) => replies.includes(call));
      store.set({ replies: (areShown ? difference : union)(replies, wanted), reveal: wanted[0] });
    };
    return {
      accept: () => decider.accept(),
      reject: () => decider.current() && ask('reject'),
      rejectFamily: () => decider.current() && ask('rejectFamily'),
      overrule: () => decider.codesToOverrule() && ask('overrule'),
      note: () => decider.current() && ask('note'),
      flag: () => decider.flag(),
      edit: () => decider.edit(),
      undo: () => decider.undo(),
      next: () => this.#step(1),
      previous: () => this.#step(-1),
      first: () => this.#step(-Infinity),
      last: () => this.#step(Infinity),
      pageDown: () => this.#leaf(1),
      pageUp: () => this.#leaf(-1),
      back: () => (page === 'task' ? selector.select({ list: selection.list }) : turn('task')),
      reply: () => toggle(calls.filter((call) => call + 1 === Number(key))),
      replies: () => (page === 'task' ? toggle(calls) : turn('task')),
      fold: () => store.set({ isUnfolded: !isUnfolded }),
      transcripts: () => (item?.suspect ? turn('transcripts') : store.say('No trial has put this task in doubt.')),
      list: () => turn('list'),
      overview: () => bench.run.refreshReviews() && turn('overview'),
      help: () => turn('help'),
      nextList: () => selector.nextList(),
      rejected: () => selector.switchTo(selection.list === 'rejected' ? 'accepted' : 'rejected'),
      suspects: () => selector.switchTo(selection.list === 'suspect' ? 'accepted' : 'suspect'),
      family: () => ask('family', selector.families()),
      code: () => ask('code', selector.codes()),
      sample: () => ask('sample'),
      search: () => ask('search'),
    };
  }

  #answer(prompt: Prompt, key: string): void {
    const { store } = this;
    if (key === 'return') this.#submit(prompt);
    if (key === 'return' || key === 'escape') store.set({ prompt: undefined });
    else if (key === 'upArrow' || key === 'downArrow')
      store.set({
        prompt: { ...prompt, chosen: placeIn(choicesOf(prompt), prompt.chosen + (key === 'upArrow' ? -1 : 1)) },
      });
    else this.#type(prompt, key);
  }

  #type(prompt: Prompt, key: string): void {
    this.store.set({ prompt: { ...prompt, text: typed(prompt.text, key), chosen: 0 } });
  }

  /** If this throws, the prompt stays open with what was typed. */
  #submit(prompt: Prompt): void {
    const { question } = prompt;
    const text = prompt.text.trim();
    if (question === 'search') this.selector.narrow({ search: text || undefined });
    else if (question === 'sample') this.selector.resize(text);
    else if (question === 'family' || question === 'code') {
      const choice = choicesOf(prompt)[prompt.chosen];
      if (!choice) throw new InputError(`No ${question} in this list has "${text}" in its name.`);
      this.selector.narrow(question === 'family' ? { family: choice[0] } : { list: 'rejected', code: choice[0] });
    } else if (text === '') throw new InputError('Write a few words, or press esc to cancel.');
    else this.decider[question](text);
  }

  /** On a page of text, the keys that move between tasks scroll. */
  #step(by: number): void {
    const { page, cursor } = this.store.state;
    if (page === 'task' || page === 'list') {
      this.store.goTo(cursor + by);
      this.decider.moved();
    } else this.#scroll(by);
  }

  #scroll(by: number): void {
    this.store.set({ scroll: Math.max(0, this.store.state.scroll + by) });
  }

  #leaf(direction: number): void {
    const { page, size } = this.store.state;
    // The header and the footer take two rows, and two lines stay in sight.
    const by = direction * Math.max(1, size.rows - 4);
    if (page === 'list') this.#step(by);
    else this.#scroll(by);
  }
}
