#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { pino } from "pino";
import { packagePath } from "../web/paths.ts";
import { readConfig } from "./config.ts";
import { Failure } from "./failure.ts";
import { startServer } from "./server.ts";

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("hypermines").description(description).version(version);

program
  .command("serve")
  .description("migrate the database and serve the game")
  .action(async () => {
    const config = readConfig(process.env);
    const server = await startServer(config, pino({ level: config.logLevel }));
    console.log(`Hypermines is ready at ${server.url}`);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`hypermines: ${error.message}`);
  process.exitCode = 1;
}
