import { identity } from 'es-toolkit/function';
import { recent } from './remembered.js';

const REMEMBERED = 20_000;
/** `JSON.parse` shares a shorter text by itself. */
const WORTH_SHARING = 11;

/** Lets many records that nobody changes hold one copy of what recurs among them. Like records come together. */
export class Recurring {
  readonly #texts = recent<string>(REMEMBERED);
  readonly #values = recent<unknown>(REMEMBERED);

  /** A copy of some JSON, whose texts are the very ones met before. */
  copyOf<T>(json: T): T {
    return this.#read(JSON.stringify(json)) as T;
  }

  /** The equal value met before, or else a copy of this one. */
  one<T>(json: T): T {
    return this.#values(JSON.stringify(json), this.#read) as T;
  }

  readonly #read = (text: string) => this.#withSharedTexts(JSON.parse(text));

  #withSharedTexts(json: unknown): unknown {
    if (typeof json === 'string') return json.length < WORTH_SHARING ? json : this.#texts(json, identity);
    if (typeof json !== 'object' || json === null) return json;
    const parts = json as Record<string, unknown>;
    for (const key of Array.isArray(json) ? json.keys() : Object.keys(json))
      parts[key] = this.#withSharedTexts(parts[key]);
    return json;
  }
}
