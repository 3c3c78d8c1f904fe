import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Standards } from '../../filters/filter.js';
import { type Folder, packagePath } from '../../support/files.js';
import type { Judgement } from '../../task/finding.js';
import type { Remembered } from '../settings.js';

/** What the thread works out its filters and standards from. */
export interface Terms {
  bankSeed: Folder;
  settings: Remembered;
  families: Standards['families'];
}

export interface WorkerData extends Terms {
  port: MessagePort;
  /** How many answers have been posted. */
  answered: Int32Array;
  /** A ring of flags, one for each question owed. */
  takenBack: Uint8Array;
}

/** In JSON, which is quicker to make and to read than a structured clone. */
export interface Question {
  hash: string;
  task: string;
  /** The only records that the filters of a single task look at. */
  customer: string;
}

/** There is no judgement for a question taken back, or where a filter threw. The main thread then meets that error itself. */
export interface Answer {
  hash: string;
  judgement?: Judgement;
}

/** A waiting thread cannot hear that the other has died, so it waits no longer than this. */
const PATIENCE_MS = 20_000;

/** Each question that waits for the thread holds a customer's records. */
export const MOST_OWED = 2000;

/** Runs the built-in filters of single tasks on another core. It answers in the order asked. */
export class JudgingThread {
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #takenBack = new Uint8Array(new SharedArrayBuffer(MOST_OWED));
  #asked = 0;
  #heard = 0;
  #isClosed = false;

  constructor(terms: Terms) {
    const { port1, port2: port } = new MessageChannel();
    const workerData: WorkerData = { ...terms, port, answered: this.#answered, takenBack: this.#takenBack };
    this.#port = port1;
    this.#worker = new Worker(packagePath('dist/cli/worker.js'), {
      workerData,
      transferList: [port],
      execArgv: [],
    });
    this.#worker.on('error', () => this.close());
  }

  /** The questions whose answers have not been taken. */
  get owed(): number {
    return this.#isClosed ? 0 : this.#asked - this.#heard;
  }

  ask(question: Question): void {
    if (this.#isClosed) return;
    Atomics.store(this.#takenBack, this.#asked % MOST_OWED, 0);
    this.#port.postMessage(question);
    this.#asked++;
  }

  /** `answer` would have to wait. */
  get isBehind(): boolean {
    return this.owed > 0 && Atomics.load(this.#answered, 0) === this.#heard;
  }

  /** Has the thread pass over one of the questions owed, counted from the oldest. */
  takeBack(place: number): void {
    Atomics.store(this.#takenBack, (this.#heard + place) % MOST_OWED, 1);
  }

  /** Waits for the next answer, if one is owed. */
  answer(): Answer | undefined {
    if (this.owed === 0) return undefined;
    while (Atomics.load(this.#answered, 0) === this.#heard) {
      if (Atomics.wait(this.#answered, 0, this.#heard, PATIENCE_MS) !== 'timed-out') continue;
      this.close();
      return undefined;
    }
    this.#heard++;
    return JSON.parse(receiveMessageOnPort(this.#port)?.message);
  }

  close(): void {
    this.#isClosed = true;
    this.#port.close();
    void this.#worker.terminate();
  }
}
