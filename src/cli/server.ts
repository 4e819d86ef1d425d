import { randomInt } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { openDatabase } from "../db/database.ts";
import { migrateDatabase } from "../db/migrate.ts";
import { Solver } from "../jobs/solver.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Context } from "../services/context.ts";
import { createApp } from "../web/app.tsx";
import { Hub } from "../web/live/hub.ts";
import { packagePath } from "../web/paths.ts";
import type { Config } from "./config.ts";

export interface RunningServer {
  readonly url: string;
  readonly context: Context;
  readonly hub: Hub;
  readonly stop: () => Promise<void>;
}

/** Wires the parts together and listens. */
export async function startServer(config: Config, log: Logger, now: () => number = Date.now): Promise<RunningServer> {
  const db = openDatabase(config.databasePath);
  migrateDatabase(db, packagePath("migrations"));
  const solver = new Solver({
    workerFile: packagePath("dist/src/jobs/worker.js"),
    onError: (err) => log.error({ err }, "the solver's thread failed"),
  });
  const context: Context = { db, now, random: randomInt, solver, news: new EventEmitter() };
  const hub = new Hub(context, (err) => log.error({ err }, "a stream failed"));
  const app = createApp(context, { site: config.site, log, hub });

  // A 100×100 board fits in `/?board=HEX` only with more room for headers than Node gives by default.
  const server = createServer({ maxHeaderSize: LIMITS.headerBytes }, getRequestListener(app.fetch));
  await once(server.listen(config.port, config.host), "listening");

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(config.host) ? `[${config.host}]` : config.host}:${port}`,
    context,
    hub,
    stop: async () => {
      hub.close();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
      await solver.close();
      db.$client.close();
    },
  };
}
