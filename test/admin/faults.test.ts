import { closeSync, linkSync, openSync, readFileSync, rmSync, symlinkSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { lastBackupAt } from "../../src/db/admin/backup.ts";
import { inGroupCommit } from "../../src/db/group-commit.ts";
import { walPages } from "../../src/db/wal.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { hypermines, serveInProcess } from "../support/process.ts";

const server = useServer();
const file = (name) => join(server.folder, name);
const runOn = (path, ...args) => hypermines(args, { env: { DATABASE_PATH: path, PORT: "0" } });
const run = (...args) => runOn(server.databasePath, ...args);
const oneLine = (pattern) => ({
  status: 1,
  stderr: expect.stringMatching(new RegExp(`^hypermines: .*${pattern}.*\n$`)),
});
const health = () => new Client(server).get("/healthz");
const PATIENT = { timeout: 30_000 };

/** Overwrites a table's first page, as a failing disk might. */
async function damage(table) {
  const page = server.sqlite.prepare("select rootpage from sqlite_schema where name = ?").pluck().get(table);
  // The WAL and the cache would hide the page.
  await server.restart();
  server.sqlite.pragma("shrink_memory");
  const descriptor = openSync(server.databasePath, "r+");
  writeSync(descriptor, Buffer.alloc(4096, 7), 0, 4096, (page - 1) * 4096);
  closeSync(descriptor);
}

test("a request and each command name a damaged page, no backup is replaced, and a restore mends it", async () => {
  const client = new Client(server);
  const won = await client.win(10_000);
  run("backup", file("good.db"));
  const good = readFileSync(file("good.db"));
  await damage("scores");
  expect(await client.get(won.path)).toMatchObject({ status: 503, text: expect.stringContaining("damaged") });
  expect((await health()).status).toBe(503);
  await server.stop();

  for (const command of [["serve"], ["verify"], ["scores", "list"], ["backup", file("good.db")]]) {
    expect(run(...command), command[0]).toMatchObject(oneLine("damaged.*restore"));
  }
  expect(readFileSync(file("good.db")).equals(good)).toBe(true);
  expect([run("restore", file("good.db")).status, run("verify").status]).toEqual([0, 0]);
});

test("an emptied database replaces no backup unless forced, even once it has new players", async () => {
  await new Client(server).win(10_000);
  expect(lastBackupAt(server.deps.db)).toBeUndefined();
  writeFileSync(file("good.db"), "not a backup, so it may be replaced");
  expect([run("backup", file("good.db")).status, run("backup", file("good.db")).status]).toEqual([0, 0]);
  const [good, backedUpAt] = [readFileSync(file("good.db")), lastBackupAt(server.deps.db)];
  expect(backedUpAt).toBeGreaterThan(0);

  await server.stop();
  writeFileSync(server.databasePath, "");
  expect(run("backup", file("good.db"))).toMatchObject(oneLine("is empty"));
  await server.start();
  expect(run("backup", file("good.db"))).toMatchObject(oneLine("none of the scores"));
  await new Client(server).win(10_000);
  expect(run("backup", file("good.db"))).toMatchObject(oneLine("none of the players"));
  expect([readFileSync(file("good.db")).equals(good), lastBackupAt(server.deps.db)]).toEqual([true, backedUpAt]);
  expect(run("backup", file("good.db"), "--force").status).toBe(0);
});

test("a second server is refused by any path, commands are not, and a killed server leaves no claim", async () => {
  await server.stop();
  const first = await serveInProcess({ DATABASE_PATH: server.databasePath });
  onTestFinished(() => first.stop("SIGKILL"));
  symlinkSync(server.databasePath, file("soft.db"));
  linkSync(server.databasePath, file("hard.db"));
  expect(runOn(file("hard.db"), "serve")).toMatchObject(oneLine("another server"));
  rmSync(file("hard.db"));
  for (const path of [server.databasePath, file("soft.db")]) {
    expect(runOn(path, "serve")).toMatchObject(oneLine("another server"));
  }
  expect(run("verify").status).toBe(0);
  await first.stop("SIGKILL");
  await server.start();
  expect((await health()).status).toBe(200);
});

test("the WAL restarts under writes that never rest, and after a long read", async () => {
  withLimits(LIMITS, { walBytes: 2 ** 20, usualWalBytes: 2 ** 20 });
  server.sqlite.exec("create table ballast (count, bytes); insert into ballast values (0, null)");
  const write = server.sqlite.prepare("update ballast set count = count + 1, bytes = randomblob(4000)");
  const written = () => walPages(server.sqlite).written;
  let writes = 0;
  for (let restarts = 0; restarts < 3; writes++) {
    const before = written();
    await inGroupCommit(server.deps.db, () => write.run());
    if (written() < before) restarts++;
  }

  const reader = new Sqlite(server.databasePath).exec("begin; select * from ballast");
  for (; written() < 1000; writes++) await inGroupCommit(server.deps.db, () => write.run());
  reader.close();
  await expect.poll(written, PATIENT).toBeLessThan(10);
  expect(server.sqlite.prepare("select count from ballast").pluck().get()).toBe(writes);
  expect(server.logs.filter(({ err }) => err)).toEqual([]);
});

test("a server that starts while another program has the lock waits for it", async () => {
  await server.stop();
  const other = new Sqlite(server.databasePath).exec("begin immediate");
  setTimeout(() => other.close(), 1500);
  await server.start();
  expect((await health()).status).toBe(200);
});
