import type { Act, Decision } from '../run/reviews/decisions.js';
import { canBeOverruled, REVIEW_FILTER } from '../run/reviews/reviews.js';
import { InputError } from '../support/errors.js';
import { plural } from '../support/text.js';
import { distinctCodes } from '../task/finding.js';
import type { TaskEditor } from './editor.js';
import type { Item } from './queue.js';
import { familyEntries, rule } from './rulings.js';
import type { Store } from './store.js';
import type { Case, Workbench } from './workbench.js';

/** What a reviewer can do to the task on screen. Each method throws an InputError that says why, if it cannot be done. */
export class Decider {
  /** This sitting's decisions, the latest last. */
  readonly made: Decision[] = [];
  /** Where the last decision or undo left the screen. From there, undo keeps going back through `made`. */
  #landedOn: Item | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly store: Store,
    private readonly editor: TaskEditor,
  ) {}

  accept(): void {
    const codes = this.#waivable();
    if (codes.length > 0) throw new InputError(`It fails ${codes.join(', ')}. Overrule that with o, or edit with e.`);
    this.#rule({ action: 'accept' }, 'Accepted');
  }

  reject(reason: string): void {
    this.#rule({ action: 'reject', reason }, 'Rejected');
  }

  rejectFamily(reason: string): void {
    const { bench } = this;
    const { family } = this.current().draft;
    const made = rule(bench, familyEntries(bench, family, 'reject'), { action: 'reject', reason });
    this.made.push(...made);
    this.#landedOn = this.#item();
    this.store.say(`Rejected ${plural(made.length, 'task')} of ${family}. u takes them all back.`);
  }

  overrule(reason: string): void {
    this.#rule({ action: 'overrule', reason, codes: this.codesToOverrule() }, 'Overruled');
  }

  codesToOverrule(): string[] {
    const codes = this.#waivable();
    if (codes.length === 0) throw new InputError('There is no fairness finding to overrule. Accept with a.');
    return codes;
  }

  flag(): void {
    this.#rule({ action: 'flag' }, 'Flagged');
  }

  note(text: string): void {
    this.#record({ action: 'note', text });
    this.store.say('Noted.');
  }

  edit(): void {
    const { task } = this.current().draft;
    if (!task) throw new InputError('The drafter produced no task, so there is nothing to edit.');
    const isChanged = this.editor.edit(task, (edit) => this.#record({ action: 'edit', edit }));
    const codes = distinctCodes(this.current().findings);
    if (isChanged && codes.length > 0)
      throw new InputError(`Edited, but it fails ${codes.join(', ')}. e edits again, u undoes.`);
    this.store.say(isChanged ? 'Edited, and it passes every filter.' : 'Nothing was changed.');
  }

  undo(): void {
    const { item, state } = this.store;
    const onScreen = item && this.bench.lastDecisionOn(item.entry);
    const decision = item === this.#landedOn ? (this.made.at(-1) ?? onScreen) : (onScreen ?? this.made.at(-1));
    if (!decision) throw new InputError('You have no decision to undo here.');
    // The decisions on a whole family share their time.
    const together = this.made.filter(({ time }) => time === decision.time);
    this.bench.undo(...(together.length > 0 ? together : [decision]));
    if (together[0]) this.made.splice(this.made.indexOf(together[0]), together.length);
    const isAbout = (one: Item | undefined) => one?.entry.draft.task_id === decision.task_id;
    if (!isAbout(item) && state.queue.some(isAbout)) this.store.goTo(state.queue.findIndex(isAbout));
    this.#landedOn = this.store.item;
    const subject = together.length > 1 ? plural(together.length, 'task') : decision.task_id;
    this.store.say(`Undid: ${decision.action} ${subject}.`);
  }

  /** The reviewer has moved by themselves, so undo now means the task that they went to. */
  moved(): void {
    this.#landedOn = undefined;
  }

  /** The task on screen, provided that a decision on it can count. */
  current(): Case {
    const current = this.bench.caseOf(this.#item().entry);
    if (current.isSuperseded) throw new InputError('A later revision has replaced this draft. Judge that one.');
    return current;
  }

  #item(): Item {
    const { item, state } = this.store;
    if (!item || state.page === 'help' || state.page === 'overview')
      throw new InputError('There is no task on screen.');
    return item;
  }

  /** The codes of the fairness findings, provided that nothing else stands in the way. */
  #waivable(): string[] {
    const findings = this.current().findings.filter(({ filter }) => filter !== REVIEW_FILTER);
    const binding = distinctCodes(findings.filter((finding) => !canBeOverruled(finding)));
    if (binding.length > 0)
      throw new InputError(`Nobody can wave ${binding.join(', ')} through. Edit the draft with e.`);
    return distinctCodes(findings);
  }

  #record(act: Act): void {
    const item = this.#item();
    this.made.push(this.bench.decide(this.current().draft, item.sampled, act));
    this.#landedOn = item;
  }

  #rule(act: Act, done: string): void {
    const { bench, store } = this;
    const { queue, cursor } = store.state;
    const judged = this.#item().entry;
    this.#record(act);
    // At once, since this is what the reviewer waits for.
    store.goTo(cursor + 1);
    this.#landedOn = store.item;
    const { draft, standing } = bench.caseOf(judged);
    const against = standing.rejections.map(({ reviewer }) => reviewer).join(', ');
    const isOutvoted = against !== '' && (act.action === 'accept' || act.action === 'overrule');
    const open = queue.length - bench.judgedIn(queue);
    const end = cursor === queue.length - 1 ? ` End of the queue: ${plural(open, 'task')} undecided.` : '';
    store.say(`${done} ${draft.task_id}${isOutvoted ? `, but the rejection by ${against} wins` : ''}.${end}`);
  }
}
