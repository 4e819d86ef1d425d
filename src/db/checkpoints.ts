import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { LIMITS } from "../rules/limits.ts";
import type * as worker from "./checkpoint-worker.ts";
import { type Db, KEPT_WAL_BYTES } from "./database.ts";
import { withCommitsPaused } from "./group-commit.ts";
import { walBytes } from "./wal.ts";
import { walSyncer } from "./wal-syncs.ts";

type Tasks = typeof worker;

const LOOK_EVERY_MS = 100;
/** A power cut loses the commits of at most this long, and of the time that the disk takes over a sync. */
const SYNC_EVERY_MS = 1000;
const REST_AFTER_ERROR_MS = 5000;
/** Writes wait while the WAL restarts. The next restart is put off for this many times as long, so few moves meet one. */
const RESTART_REST = 300;

/**
 * Checkpoints the server's database in a thread of its own, which starts when it is first needed. SQLite's automatic
 * checkpoint would sync the disk on the main thread, and the `slow-disk` benchmark fails with that. Between checkpoints
 * it has the WAL synced, off the main thread too.
 */
export class Checkpoints {
  readonly #db: Db;
  readonly #workerFile: string;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();
  readonly #syncWal: () => Promise<void>;
  readonly #running: Promise<unknown>;
  #pool: Piscina | undefined;
  #restartDue = 0;

  constructor(db: Db, workerFile: string, onError: (error: unknown) => void) {
    this.#db = db;
    this.#workerFile = workerFile;
    this.#onError = onError;
    db.$client.pragma("wal_autocheckpoint = 0");
    this.#syncWal = walSyncer(db.$client);
    this.#running = Promise.all([
      this.#repeat(LOOK_EVERY_MS, () => this.#checkpointIfDue()),
      this.#repeat(SYNC_EVERY_MS, this.#syncWal),
    ]);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
    // Closing the database checkpoints it only if no other program has it open.
    await this.#syncWal().catch(this.#onError);
    await this.#pool?.destroy();
  }

  async #repeat(restMs: number, work: () => Promise<void>): Promise<void> {
    while (await this.#rest(restMs)) {
      try {
        await work();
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

  async #checkpointIfDue(): Promise<void> {
    if (this.#isRestartDue() && (await this.#run("copyWal"))) await this.#restartWal();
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
