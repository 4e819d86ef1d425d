import { Command } from "commander";
import { pino } from "pino";
import { readConfig } from "../config.ts";
import { startServer } from "../server.ts";

export const serveCommand = new Command("serve")
  .description("migrate the database and serve the game")
  .action(async () => {
    const config = readConfig(process.env);
    const server = await startServer(config, pino({ level: config.logLevel }));
    console.log(`Hypermines is ready at ${server.url}`);
  });
