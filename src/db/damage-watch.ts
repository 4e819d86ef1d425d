import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type Sqlite from "better-sqlite3";
import { LIMITS } from "../rules/limits.ts";
import { Damage, isKnownDamaged, noteDamage } from "./damage.ts";
import { walBytes } from "./wal.ts";

/** A check reads the whole file, so a larger one is checked less often. */
const REST_MS_PER_MB = 2000;
const LOOK_AT_WAL_MS = 1000;

/** Looks for damage in the server's database, at the start and now and then. */
export class DamageWatch {
  readonly #client: Sqlite.Database;
  readonly #program: string;
  readonly #onError: (error: unknown) => void;
  readonly #closing = new AbortController();
  #running: Promise<unknown> = Promise.resolve();

  constructor(client: Sqlite.Database, program: string, onError: (error: unknown) => void) {
    this.#client = client;
    this.#program = program;
    this.#onError = onError;
  }

  /** Throws if the first check soon finds damage. A large file's check goes on while the server serves. */
  async start(): Promise<void> {
    const firstCheck = this.#check();
    this.#running = firstCheck.catch(this.#onError).then(() => this.#keepChecking());
    await Promise.race([firstCheck, sleep(LIMITS.firstCheckMs, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
  }

  async #keepChecking(): Promise<void> {
    const { signal } = this.#closing;
    while (!isKnownDamaged(this.#client)) {
      const megabytes = (statSync(this.#client.name, { throwIfNoEntry: false })?.size ?? 0) / 2 ** 20;
      const restMs = Math.max(LIMITS.checkEveryMs, megabytes * REST_MS_PER_MB);
      if (!(await sleep(restMs, true, { signal, ref: false }).catch(() => false))) return;
      await this.#check().catch(this.#onError);
    }
  }

  async #check(): Promise<void> {
    const { signal } = this.#closing;
    const checking = promisify(execFile)(process.execPath, [this.#program, this.#client.name], { signal });
    // The WAL cannot restart while the check reads, so on a busy server the check gives way.
    const looking = setInterval(
      () => walBytes(this.#client) >= LIMITS.walBytes && checking.child.kill(),
      LOOK_AT_WAL_MS,
    );
    try {
      const { stdout: damage } = await checking;
      if (!damage) return;
      noteDamage(this.#client);
      throw new Damage(damage);
    } catch (error) {
      if (!checking.child.killed && !signal.aborted) throw error;
    } finally {
      clearInterval(looking);
    }
  }
}
