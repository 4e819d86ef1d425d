import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import { statSync } from "node:fs";
import type { Hono } from "hono";
import type { Logger } from "pino";
import { checkWritable, type Db, openDatabase } from "../db/database.ts";
import { migrateDatabase } from "../db/migrate.ts";
import { makeShrinkable } from "../db/space.ts";
import { Solver } from "../jobs/solver.ts";
import { keepPruning } from "../services/admin/pruning.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { startGameClock } from "../services/play/game-clock.ts";
import { Quota } from "../services/play/quota.ts";
import { createApp } from "../web/app.ts";
import type { Env } from "../web/env.ts";
import type { Metrics } from "../web/metrics.ts";
import { packagePath } from "../web/paths.ts";
import { Hub } from "../web/streams/hub.ts";
import type { Config } from "./config.ts";
import { type Listening, listen } from "./listen.ts";
import { MIGRATIONS, withDatabaseAt } from "./storage.ts";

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
  const db = withDatabaseAt(config.databasePath, () => openAndMigrate(config.databasePath, log));
  const onError = (what: string) => (err: unknown) => log.error({ err }, `${what} failed`);
  const solver = new Solver({ workerFile: packagePath("dist/src/jobs/worker.js"), onError: onError("the solver") });
  const gameClock = clock
    ? { read: clock, steadySince: 0 }
    : withDatabaseAt(config.databasePath, () => startGameClock(db));
  const now = clock ?? Date.now;
  const pruning = keepPruning(db, now, onError("pruning"));
  const deps: Dependencies = {
    db,
    now,
    pruneSoon: pruning.soon,
    gameClock,
    quota: new Quota(db, gameClock.read, config.site.limitsRates),
    random: randomInt,
    solver,
    gameChanges: new EventEmitter(),
  };
  const hub = new Hub(deps, onError("a stream"));
  const servers: Listening[] = [];
  const stop = async (): Promise<void> => {
    pruning.stop();
    hub.close();
    await Promise.all(servers.map(({ close }) => close()));
    await solver.close();
    db.$client.close();
  };

  try {
    const metrics = config.metrics && (await loadMetrics(deps, hub));
    const app = createApp(deps, { site: config.site, log, hub, onAnswer: metrics?.onAnswer });
    servers.push(await listen(app.fetch, config.address));
    if (config.metrics && metrics) servers.push(await listen(metrics.app.fetch, config.metrics));
    return { url: servers[0].url, metricsUrl: servers[1]?.url, app, deps, hub, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function openAndMigrate(path: string, log: Logger): Db {
  const db = openDatabase(path);
  const copy = migrateDatabase(db, MIGRATIONS);
  if (copy) log.info({ copy }, "migrated the database, and kept a copy of it as it was");
  checkWritable(db);
  try {
    makeShrinkable(db);
  } catch (err) {
    log.warn({ err }, "the database file cannot give space back until a later start has rewritten it");
  }
  return db;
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
