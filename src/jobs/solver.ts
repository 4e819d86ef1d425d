import { pathToFileURL } from "node:url";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type * as worker from "./worker.ts";

type Jobs = typeof worker;
type Task<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Answer<Name extends keyof Jobs> = Promise<ReturnType<Jobs[Name]>>;

export interface SolverOptions {
  readonly workerFile: string;
  readonly onError?: (error: Error) => void;
  readonly maxQueue?: number;
  /** The longest that a job may wait and run. */
  readonly timeoutMs?: number;
}

const ANSWERS_KEPT = 32;

/** One worker thread behind a bounded queue. Piscina replaces a thread that dies, or whose job is aborted. */
export class Solver {
  readonly #pool: Piscina;
  readonly #maxQueue: number;
  readonly #timeoutMs: number;
  readonly #answers = new LRUCache<string, Promise<unknown>>({ max: ANSWERS_KEPT });
  #jobs = 0;

  constructor({ workerFile, onError, maxQueue = LIMITS.solverQueue, timeoutMs = LIMITS.solverMs }: SolverOptions) {
    this.#maxQueue = maxQueue;
    this.#timeoutMs = timeoutMs;
    const resourceLimits = { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 8 };
    this.#pool = new Piscina({
      filename: pathToFileURL(workerFile).href,
      minThreads: 1,
      maxThreads: 1,
      resourceLimits,
    });
    // A thread that fails while idle is replaced too. Unheard, the event would end the process.
    this.#pool.on("error", (error) => onError?.(error));
  }

  /** How many jobs are running or waiting. */
  get jobs(): number {
    return this.#jobs;
  }

  async run<Name extends keyof Jobs>(name: Name, task: Task<Name>): Answer<Name> {
    if (this.#jobs > this.#maxQueue) throw new Refusal("solverBusy");
    const signal = AbortSignal.timeout(this.#timeoutMs);
    this.#jobs++;
    try {
      return await this.#pool.run(task, { name, signal });
    } catch (error) {
      throw signal.aborted ? new Refusal("solverBusy") : error;
    } finally {
      this.#jobs--;
    }
  }

  /** Runs a job whose answer never changes, so that a popular link costs one job and not one a visitor. */
  runCached<Name extends keyof Jobs>(key: string, name: Name, task: () => Task<Name>): Answer<Name> {
    const fullKey = `${name} ${key}`;
    let answer = this.#answers.get(fullKey);
    if (!answer) {
      answer = this.run(name, task());
      this.#answers.set(fullKey, answer);
      answer.catch(() => this.#answers.delete(fullKey));
    }
    return answer as Answer<Name>;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

/** Gives undefined in place of a refusal, for a page that should show even while the solver is busy. */
export function unlessBusy<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error) => {
    if (error instanceof Refusal && error.code === "solverBusy") return undefined;
    throw error;
  });
}
