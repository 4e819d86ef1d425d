// The time of day can be stepped, by hand or by a time server. So games are timed by how long the machine has been up.

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import type { Db } from "../../db/database.ts";
import { findClockSetting, latestClockZero, saveClockSetting } from "../../db/play/clock.ts";

export interface GameClock {
  /** In milliseconds. It is set by the time of day after each boot, and then goes its own way. */
  readonly read: () => number;
  /** Nobody can know how long a game has lasted if it began before this reading. */
  readonly steadySince: number;
}

/** Linux gives its uptime in steps of this size. */
const TICK_MS = 10;

/** Only Linux names its boots. Elsewhere, each start of the server has to count as one. */
function bootId(): string {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  } catch {
    return randomUUID();
  }
}

/** The process's timer is exact, but on Linux it stands still while the machine sleeps. The uptime makes up for that. */
function stopwatchFromBoot(): () => number {
  const timer = (): number => Number(process.hrtime.bigint()) / 1e6;
  let offset = uptime() * 1000 - timer();
  let lead = Date.now() - timer();
  return () => {
    // Reading the uptime is slow. It is worth it only when the time of day has jumped, as it does after a sleep.
    if (process.platform === "linux" && Math.abs(Date.now() - timer() - lead) > TICK_MS) {
      lead = Date.now() - timer();
      const lag = uptime() * 1000 - timer() - offset;
      if (lag > 2 * TICK_MS) offset += lag;
    }
    return Math.round(timer() + offset);
  };
}

/** Goes on with the clock of the server's last run, if the machine has been up since. Otherwise it sets a new one. */
export function startGameClock(db: Db): GameClock {
  const [boot, sinceBoot, last, latestZero] = [
    bootId(),
    stopwatchFromBoot(),
    findClockSetting(db),
    latestClockZero(db),
  ];
  // A container may keep its host's boot, and still count its uptime afresh.
  const hasRunOn = last?.boot === boot && last.origin + TICK_MS + sinceBoot() >= latestZero;
  const start = Math.max(Date.now(), latestZero + 1);
  // The extra tick rounds the pause up, so that no time comes out short.
  const setting = hasRunOn
    ? { ...last, origin: last.origin + TICK_MS }
    : { boot, origin: start - sinceBoot(), steadySince: start };
  saveClockSetting(db, setting);
  return { read: () => setting.origin + sinceBoot(), steadySince: setting.steadySince };
}
