import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import { statSync } from "node:fs";
import type { Hono } from "hono";
import type { Logger } from "pino";
import { Solver } from "../jobs/solver.ts";
import { packagePath } from "../paths.ts";
import { keepRepairing } from "../services/admin/left-repairs.ts";
import { keepPruning } from "../services/admin/pruning.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { startGameClock } from "../services/play/game-clock.ts";
import { Quota } from "../services/quota.ts";
import { keepRooms } from "../services/rooms/keeping.ts";
import { Presence } from "../services/rooms/presence.ts";
import { LuckChecks } from "../services/scores/luck-checks.ts";
import { WaitingLines } from "../services/waiting-lines.ts";
import { FREE, write } from "../services/write.ts";
import { createApp } from "../web/app.ts";
import type { Env } from "../web/env.ts";
import { HeldBytes } from "../web/held-bytes.ts";
import type { Metrics } from "../web/metrics.ts";
import { Hub } from "../web/streams/hub.ts";
import type { Config } from "./config.ts";
import { type Listening, listen } from "./listen.ts";
import { withoutRepeats } from "./repeated-errors.ts";
import { openToServe } from "./served-database.ts";
import { explainedAt } from "./storage.ts";

export interface RunningServer {
  readonly url: string;
  readonly metricsUrl: string | undefined;
  readonly app: Hono<Env>;
  readonly deps: Dependencies;
  readonly hub: Hub;
  readonly stop: () => Promise<void>;
}

/** Wires the parts together and listens. A `clock` that is given tells the time of day, and times games too. */
export async function startServer(config: Config, log: Logger, clock?: () => number): Promise<RunningServer> {
  const backgroundLog = withoutRepeats(log);
  const { db, close: closeDatabase } = await openToServe(config.databasePath, backgroundLog);
  const onError = (what: string) => (err: unknown) => backgroundLog.error({ err }, `${what} failed`);
  const lines = new WaitingLines(config.site.limitsRates);
  const solver = new Solver({
    workerFile: packagePath("dist/src/jobs/worker.js"),
    onError: onError("the solver"),
    beforeAnswer: (address) => lines.wait(address),
  });
  const gameClock = clock
    ? { read: clock, steadySince: 0 }
    : await write({ db }, FREE, () => startGameClock(db)).catch((error) => {
        throw explainedAt(config.databasePath, error);
      });
  const now = clock ?? Date.now;
  const pruning = keepPruning(db, now, onError("pruning"));
  const luckChecks = new LuckChecks({ db, now, solver }, onError("checking a win"));
  const deps: Dependencies = {
    db,
    now,
    pruneSoon: pruning.soon,
    screensWins: config.screensWins,
    checkLuckSoon: () => luckChecks.soon(),
    logFailure: (what, error) => onError(what)(error),
    gameClock,
    quota: new Quota(db, gameClock.read, config.site.limitsRates),
    lines,
    random: randomInt,
    solver,
    presence: new Presence(gameClock.read),
    changes: new EventEmitter(),
  };
  const heldBytes = new HeldBytes(config.site.limitsRates);
  const hub = new Hub(deps, heldBytes, config.site.limitsRates);
  const stopKeepingRooms = keepRooms(deps, onError("keeping rooms"));
  const stopRepairing = keepRepairing(deps, onError("repairing the tables"));
  const servers: Listening[] = [];
  const stop = async (): Promise<void> => {
    pruning.stop();
    stopKeepingRooms();
    luckChecks.stop();
    hub.close();
    await Promise.all(servers.map(({ close }) => close()));
    await stopRepairing();
    await solver.close();
    await closeDatabase();
  };

  try {
    const metrics = config.metrics && (await loadMetrics(deps, hub));
    const app = createApp(deps, { site: config.site, log, hub, heldBytes, onAnswer: metrics?.onAnswer });
    servers.push(await listen(app.fetch, config.address));
    if (config.metrics && metrics) servers.push(await listen(metrics.app.fetch, config.metrics));
    return { url: servers[0].url, metricsUrl: servers[1]?.url, app, deps, hub, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function loadMetrics({ db, solver }: Dependencies, hub: Hub): Promise<Metrics> {
  // Loaded only when asked for, to spare the memory.
  const { createMetrics } = await import("../web/metrics.ts");
  return createMetrics({
    streams: { help: "Open event streams", read: () => hub.size },
    solver_jobs: { help: "Solver jobs running or waiting", read: () => solver.jobs },
    database_bytes: { help: "Size of the database file", read: () => statSync(db.$client.name).size },
  });
}
