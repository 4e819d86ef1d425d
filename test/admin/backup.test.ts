import { execFile } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { BIN, hypermines, serveInProcess } from "../support/process.ts";

// Moves are sent as fast as they are answered, which on a quick machine is past a player's rate.
const server = useServer({ RATE_LIMIT: "off" });
const run = (...args) => hypermines(args, { env: { DATABASE_PATH: server.databasePath } });
const file = (name) => join(server.folder, name);

function scoresIn(path) {
  const db = new Sqlite(path);
  const count = db.prepare("select count(*) from scores").pluck().get();
  db.close();
  return count;
}

test("a backup made during play restores, only once the server has stopped, and what it replaces is kept", async () => {
  const client = new Client(server);
  const won = await client.win(10_000);
  const playing = await client.begin();
  let isDone = false;
  const env = { ...process.env, DATABASE_PATH: server.databasePath };
  const backup = promisify(execFile)(process.execPath, [BIN, "backup", file("copies/a.db")], { env }).finally(() => {
    isDone = true;
  });
  while (!isDone) expect((await playing.send("chord:0")).status).toBe(200);
  await backup;
  await client.win(10_000);
  expect(run("restore", file("copies/a.db"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("it is in use"),
  });

  // A killed server leaves its last commits in the WAL, which must go with the old database and not into the copy.
  await server.stop();
  const killed = await serveInProcess({ DATABASE_PATH: server.databasePath });
  await Object.assign(new Client(killed), { cookie: client.cookie }).post("/name", { name: "Later" });
  await killed.stop("SIGKILL");
  const kept = /kept at (\S+)\.$/m.exec(run("restore", file("copies/a.db")).stdout)[1];
  await server.start();
  expect([server.count("scores"), scoresIn(kept), readFileSync(kept).includes("Later")]).toEqual([1, 2, true]);
  expect((await client.get(won.path)).text).toMatch(/You won!.*Your best/);
});

test("a bad copy is refused with its cause, and the database is left alone", async () => {
  await new Client(server).win(10_000);
  run("backup", file("good.db"));
  await server.stop();
  const good = readFileSync(file("good.db"));
  writeFileSync(file("text.db"), "not a database at all, but long enough to be taken for one");
  writeFileSync(file("empty.db"), "");
  writeFileSync(file("cut.db"), good.subarray(0, good.length / 2));
  writeFileSync(file("damaged.db"), Buffer.from(good).fill(7, good.length - 8192));
  new Sqlite(file("other.db")).exec("create table notes (text)").close();
  copyFileSync(file("good.db"), file("newer.db"));
  new Sqlite(file("newer.db"))
    .exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9e12)")
    .close();

  const before = readdirSync(server.folder);
  const causes = {
    text: /not a database/,
    empty: /empty/,
    cut: /malformed/,
    damaged: /damaged|malformed/,
    other: /not a Hypermines/,
    newer: /newer release/,
    none: /no file/,
    test: /live database/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    expect(run("restore", file(`${name}.db`))).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  }
  expect(run("backup", server.databasePath).stderr).toContain("live database");
  expect([readdirSync(server.folder), scoresIn(server.databasePath)]).toEqual([before, 1]);

  writeFileSync(server.databasePath, "a ruined database is just what a restore is for".repeat(100));
  expect([run("restore", file("good.db")).status, scoresIn(server.databasePath)]).toEqual([0, 1]);
});
