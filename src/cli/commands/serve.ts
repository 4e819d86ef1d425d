import { Command } from "commander";
import { keepPromisesPlain } from "../../web/plain-promises.ts";
import { readConfig, SETTINGS_HELP } from "../config.ts";
import { limitHeap } from "../heap.ts";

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
    keepPromisesPlain();
    // A log that cannot be written, as on a full disk, drops lines. It must not stall or stop the game.
    const output = destination({ sync: false, maxLength: 2 ** 20 }).on("error", () => {});
    const formatters = { level: (level: string) => ({ level }) };
    const log = pino({ level: config.logLevel, base: null, timestamp: stdTimeFunctions.isoTime, formatters }, output);
    const server = await startServer(config, log);

    // Not `once`: a terminal and npm may each send the signal, and the second must not cut the first short.
    const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
    console.log(`Hypermines is ready at ${server.url}`);
    if (server.metricsUrl) log.info({ url: `${server.metricsUrl}/metrics` }, "serving metrics");

    const signal = await signalled;
    await server.stop();
    log.info({ signal }, "stopped");
  });
