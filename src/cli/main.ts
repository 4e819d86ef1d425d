#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "../paths.ts";
import { adminLinkCommand } from "./commands/admin-link.ts";
import { analyseCommand } from "./commands/analyse.ts";
import { backupCommand, restoreCommand } from "./commands/backup.ts";
import { contactCommand } from "./commands/contact.ts";
import { generateCommand } from "./commands/generate.ts";
import { inspectCommand } from "./commands/inspect.ts";
import { logCommand, undoCommand } from "./commands/log.ts";
import { playersCommand } from "./commands/players.ts";
import { roomsCommand } from "./commands/rooms.ts";
import { scoresCommand } from "./commands/scores.ts";
import { serveCommand } from "./commands/serve.ts";
import { siteCommand } from "./commands/site.ts";
import { statsCommand } from "./commands/stats.ts";
import { verifyCommand } from "./commands/verify.ts";
import { report } from "./failure.ts";

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("hypermines").description(description).version(version);
const commands = [
  serveCommand,
  backupCommand,
  restoreCommand,
  statsCommand,
  siteCommand,
  contactCommand,
  analyseCommand,
  generateCommand,
  inspectCommand,
  adminLinkCommand,
  scoresCommand,
  playersCommand,
  roomsCommand,
  logCommand,
  undoCommand,
  verifyCommand,
];
for (const command of commands) program.addCommand(command);

// The database and its copies hold what players have not made public, so no other user may read the files that we make.
process.umask(0o077);

// A reader such as `head` may leave early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await program.parseAsync().catch(report);
