import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { serveInProcess } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("a killed server comes back with the game as it was", async () => {
  const env = { DATABASE_PATH: join(folder, "new/folder/killed.db") };
  const client = new Client(await serveInProcess(env));
  const tab = await client.open(boardPath("*... .... ..*."));
  await tab.send("open:3", "flag:0");
  await client.server.stop("SIGKILL");
  client.server = await serveInProcess(env);
  const reloaded = await client.open(tab.path);
  await client.server.stop();
  expect([reloaded.status, reloaded.cells]).toEqual(["playing", tab.cells]);
});
