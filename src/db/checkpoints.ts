import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { LIMITS } from "../rules/limits.ts";
import type * as worker from "./checkpoint-worker.ts";
import { type Db, KEPT_WAL_BYTES } from "./database.ts";
import { withCommitsPaused } from "./group-commit.ts";
import { walBytes } from "./wal.ts";

type Tasks = typeof worker;

const LOOK_EVERY_MS = 100;
const REST_AFTER_ERROR_MS = 5000;
/** Writes wait while the WAL restarts. The next restart is put off for this many times as long, so few moves meet one. */
const RESTART_REST = 300;

/**
 * Checkpoints the server's database in a thread of its own, which starts when it is first needed. SQLite's automatic
 * checkpoint would sync the disk on the main thread, and the `slow-disk` benchmark fails with that.
 */
export class Checkpoints {
  readonly #db: Db;
  readonly #workerFile: string;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();
  readonly #running: Promise<void>;
  #pool: Piscina | undefined;
  #restartDue = 0;

  constructor(db: Db, workerFile: string, onError: (error: unknown) => void) {
    this.#db = db;
    this.#workerFile = workerFile;
    this.#onError = onError;
    db.$client.pragma("wal_autocheckpoint = 0");
    this.#running = this.#keepUp();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
    await this.#pool?.destroy();
  }

  async #keepUp(): Promise<void> {
    while (await this.#rest(LOOK_EVERY_MS)) {
      try {
        if (this.#isRestartDue() && (await this.#run("copyWal"))) await this.#restartWal();
      } catch (error) {
        this.#onError(error);
        await this.#rest(REST_AFTER_ERROR_MS);
      }
    }
  }

  /** Gives false if it is closed meanwhile. */
  #rest(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.#closing.signal, ref: false }).catch(() => false);
  }

  #isRestartDue(): boolean {
    const bytes = walBytes(this.#db.$client);
    return bytes >= (performance.now() >= this.#restartDue ? LIMITS.usualWalBytes : LIMITS.walBytes);
  }

  async #restartWal(): Promise<void> {
    const began = performance.now();
    await withCommitsPaused(this.#db, () => this.#run("restartWal"));
    this.#restartDue = performance.now() + (performance.now() - began) * RESTART_REST;
  }

  #run<Name extends keyof Tasks>(name: Name): Promise<ReturnType<Tasks[Name]>> {
    this.#pool ??= new Piscina({
      filename: pathToFileURL(this.#workerFile).href,
      workerData: { path: this.#db.$client.name, keptWalBytes: KEPT_WAL_BYTES },
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 1 },
    }).on("error", this.#onError);
    return this.#pool.run(undefined, { name });
  }
}
