import { Command } from "commander";
import { english } from "../../i18n/texts.ts";
import { reachOfServer } from "../../web/reach.ts";
import type { Site } from "../../web/site.ts";
import { readConfig, SETTINGS_HELP } from "../config.ts";
import { limitHeap } from "../heap.ts";

/** What to tell other people, or why they cannot come yet. Whoever has set `PUBLIC_URL` knows already. */
function wayIn(site: Site, url: string): string[] {
  if (site.publicOrigin) return [];
  const { origin, obstacle } = reachOfServer(site, Number(url.slice(url.lastIndexOf(":") + 1)));
  if (!obstacle) return [`Other devices on the network can open ${origin}`];
  // A server behind a proxy is meant to listen on loopback, and must not be told to stop.
  const cause = site.isProxy("127.0.0.1") ? "unknownAddress" : obstacle;
  const { unreachable, remedies } = english().site;
  return [`${unreachable} ${remedies[cause]}`];
}

export const serveCommand = new Command("serve")
  .description("migrate the database and serve the game")
  .addHelpText("after", SETTINGS_HELP)
  .action(async () => {
    const config = readConfig(process.env);
    limitHeap();
    // Loaded only now, so that the other commands start sooner.
    const [{ destination, pino, stdTimeFunctions }, { startServer }] = await Promise.all([
      import("pino"),
      import("../server.ts"),
    ]);
    // A log that cannot be written, as on a full disk, drops lines. It must not stall or stop the game.
    const output = destination({ sync: false, maxLength: 2 ** 20 }).on("error", () => {});
    const formatters = { level: (level: string) => ({ level }) };
    const log = pino({ level: config.logLevel, base: null, timestamp: stdTimeFunctions.isoTime, formatters }, output);
    const server = await startServer(config, log);

    // Not `once`: a terminal and npm may each send the signal, and the second must not cut the first short.
    const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
    console.log([`Hypermines is ready at ${server.url}`, ...wayIn(config.site, server.url)].join("\n"));
    if (server.metricsUrl) log.info({ url: `${server.metricsUrl}/metrics` }, "serving metrics");

    const signal = await signalled;
    await server.stop();
    log.info({ signal }, "stopped");
  });
