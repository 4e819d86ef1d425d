import { pathToFileURL } from "node:url";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { FairQueue } from "./fair-queue.ts";
import type * as worker from "./worker.ts";

type Jobs = typeof worker;
type Task<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Answer<Name extends keyof Jobs> = Promise<ReturnType<Jobs[Name]>>;

export interface SolverOptions {
  readonly workerFile: string;
  readonly onError?: (error: Error) => void;
  /** An answer is handed over once this settles, because using it may be costly too. */
  readonly beforeAnswer?: (address: string) => Promise<void>;
  readonly maxQueue?: number;
  /** The longest that a job may wait and run. */
  readonly timeoutMs?: number;
}

interface Job {
  readonly address: string;
  /** Settles whoever asked, and never rejects. */
  readonly run: () => Promise<void>;
  isLong?: boolean;
}

const ANSWERS_KEPT = 32;
/** Once a job has run this long, another address's may start beside it. Few do, so there is seldom a second thread. */
const LONG_JOB_MS = 150;
const SPARE_THREAD_IDLE_MS = 10_000;

/**
 * Runs jobs off the main thread. Addresses are served round-robin, and each has one job running at most, so none can keep both
 * threads. Piscina replaces a thread that dies, or whose job is aborted. Its own queue is not used: it does not keep
 * the order of jobs that can be aborted.
 */
export class Solver {
  readonly #workerFile: string;
  readonly #onError: SolverOptions["onError"];
  readonly #beforeAnswer: SolverOptions["beforeAnswer"];
  readonly #queue: FairQueue<Job>;
  readonly #running = new Set<Job>();
  readonly #timeoutMs: number;
  readonly #answers = new LRUCache<string, Promise<unknown>>({ max: ANSWERS_KEPT });

  #pool: Piscina | undefined;
  #isClosed = false;

  constructor({
    workerFile,
    onError,
    beforeAnswer,
    maxQueue = LIMITS.solverQueue,
    timeoutMs = LIMITS.solverMs,
  }: SolverOptions) {
    this.#queue = new FairQueue(maxQueue);
    this.#timeoutMs = timeoutMs;
    this.#workerFile = workerFile;
    this.#onError = onError;
    this.#beforeAnswer = beforeAnswer;
  }

  /** How many jobs are running or waiting. */
  get jobs(): number {
    return this.#running.size + this.#queue.size;
  }

  async run<Name extends keyof Jobs>(address: string, name: Name, task: Task<Name>): Answer<Name> {
    const answer = await this.#enqueue(address, name, task);
    await this.#beforeAnswer?.(address);
    return answer;
  }

  #enqueue<Name extends keyof Jobs>(address: string, name: Name, task: Task<Name>): Answer<Name> {
    return new Promise((resolve, reject) => {
      if (!this.#queue.hasRoomFor(address)) throw new Refusal("solverBusy");
      const timeout = new AbortController();
      const timer = setTimeout(() => {
        this.#queue.remove(address, job);
        reject(new Refusal("solverBusy"));
        timeout.abort();
      }, this.#timeoutMs);
      // A job that closing cuts short has not failed.
      const fail = (error: unknown): void => reject(this.#isClosed ? new Refusal("solverBusy") : error);
      const run = async (): Promise<void> => {
        if (this.#isClosed) reject(new Refusal("solverBusy"));
        else await this.#startedPool().run(task, { name, signal: timeout.signal }).then(resolve, fail);
        clearTimeout(timer);
      };
      const job = { address, run };
      this.#queue.add(address, job);
      this.#startNext();
    });
  }

  /** Runs a job whose answer never changes, so that a popular link costs one job and not one a visitor. */
  async runCached<Name extends keyof Jobs>(
    address: string,
    key: string,
    name: Name,
    task: () => Task<Name>,
  ): Answer<Name> {
    const fullKey = `${name} ${key}`;
    let answer = this.#answers.get(fullKey);
    if (!answer) {
      if (!this.#queue.hasRoomFor(address)) throw new Refusal("solverBusy");
      answer = this.#enqueue(address, name, task());
      this.#answers.set(fullKey, answer);
      answer.catch(() => this.#answers.delete(fullKey));
    }
    await answer;
    await this.#beforeAnswer?.(address);
    return answer as Answer<Name>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#pool?.destroy();
  }

  /** The first job starts the first thread, which then stays. */
  #startedPool(): Piscina {
    this.#pool ??= new Piscina({
      filename: pathToFileURL(this.#workerFile).href,
      minThreads: 1,
      maxThreads: 2,
      idleTimeout: SPARE_THREAD_IDLE_MS,
      // Piscina would load the jobs with require(). Node 20 aborts the process if the thread is ended during that.
      execArgv: ["--no-experimental-require-module"],
      resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 8 },
      // A thread that fails while idle is replaced too. Unheard, the event would end the process.
    }).on("error", (error) => this.#onError?.(error));
    return this.#pool;
  }

  #startNext(): void {
    const [first, second] = this.#running;
    if (second || (first && !first.isLong)) return;
    const job = this.#queue.take(first?.address);
    if (!job) return;
    this.#running.add(job);
    const timer = setTimeout(() => {
      job.isLong = true;
      this.#startNext();
    }, LONG_JOB_MS);
    job.run().then(() => {
      clearTimeout(timer);
      this.#running.delete(job);
      this.#queue.sendBack(job.address);
      this.#startNext();
    });
  }
}

/** Gives undefined in place of a refusal, for a page that should show even while the solver is busy. */
export function unlessBusy<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => {
    if (error instanceof Refusal && error.is("solverBusy")) return undefined;
    throw error;
  });
}
