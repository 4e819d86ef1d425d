import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { LIMITS } from "../rules/limits.ts";
import { Damage, isKnownDamaged, noteDamage } from "./damage.ts";
import { type Db, KEPT_WAL_BYTES } from "./database.ts";
import { withCommitsPaused } from "./joint-commit.ts";
import type * as worker from "./upkeep-worker.ts";
import { walPages } from "./wal.ts";

type Tasks = typeof worker;

const LOOK_EVERY_MS = 100;
const REST_AFTER_ERROR_MS = 5000;
/** Writes wait while the WAL restarts. They then go on for this many times as long, so few moves ever meet a restart. */
const RESTART_REST = 300;
/** A check reads the whole file, so a larger one is checked less often. */
const CHECK_REST_MS_PER_MB = 2000;

/** Checkpoints the server's database and looks for damage in it, in a thread of its own. */
export class Upkeep {
  readonly #db: Db;
  readonly #pool: Piscina;
  readonly #onError: (error: unknown) => void;
  readonly #pageBytes: number;
  readonly #closing = new AbortController();
  #running: Promise<unknown> = Promise.resolve();
  #restartDue = 0;
  #checkDue = 0;

  constructor(db: Db, workerFile: string, onError: (error: unknown) => void) {
    this.#db = db;
    this.#onError = onError;
    this.#pageBytes = db.$client.pragma("page_size", { simple: true }) as number;
    this.#pool = new Piscina({
      filename: pathToFileURL(workerFile).href,
      workerData: { path: db.$client.name, keptWalBytes: KEPT_WAL_BYTES },
      minThreads: 1,
      maxThreads: 1,
      resourceLimits: { maxOldGenerationSizeMb: 32, maxYoungGenerationSizeMb: 1 },
    }).on("error", onError);
    db.$client.pragma("wal_autocheckpoint = 0");
  }

  /** Throws if the first check soon finds damage. A large file's check goes on while the server serves. */
  async start(): Promise<void> {
    await this.#run("load");
    // This spares the first move a sync, and shows how slow the disk is.
    await this.#restartWal().catch(this.#onError);
    const firstCheck = this.#check();
    this.#running = firstCheck.catch(this.#onError).then(() => this.#keepUp());
    await Promise.race([firstCheck, sleep(LIMITS.firstCheckMs, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
    await this.#pool.destroy();
  }

  async #keepUp(): Promise<void> {
    while (await this.#rest(LOOK_EVERY_MS)) {
      try {
        if (this.#isRestartDue() && (await this.#run("copyWal"))) await this.#restartWal();
        if (performance.now() >= this.#checkDue && !isKnownDamaged(this.#db.$client)) await this.#check();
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
    const bytes = walPages(this.#db.$client).written * this.#pageBytes;
    return bytes >= (performance.now() >= this.#restartDue ? LIMITS.usualWalBytes : LIMITS.walBytes);
  }

  async #restartWal(): Promise<void> {
    const began = performance.now();
    await withCommitsPaused(this.#db, () => this.#run("restartWal"));
    this.#restartDue = performance.now() + (performance.now() - began) * RESTART_REST;
  }

  async #check(): Promise<void> {
    const damage = await this.#run("findDamage");
    if (damage) {
      noteDamage(this.#db.$client);
      throw new Damage(damage);
    }
    const megabytes = statSync(this.#db.$client.name).size / 2 ** 20;
    this.#checkDue = performance.now() + Math.max(LIMITS.checkEveryMs, megabytes * CHECK_REST_MS_PER_MB);
  }

  #run<Name extends keyof Tasks>(name: Name): Promise<ReturnType<Tasks[Name]>> {
    return this.#pool.run(undefined, { name });
  }
}
