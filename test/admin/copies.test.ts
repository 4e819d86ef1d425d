import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { Client } from "../support/client.ts";
import { interrupt } from "../support/interrupt.ts";
import { hypermines, serveInProcess } from "../support/process.ts";
import { TestServer } from "../support/server.ts";

const OLD = gunzipSync(readFileSync("test/fixtures/format-4.db.gz"));

/** A server that has not started, with a database that it will have to migrate. */
function oldServer() {
  const server = new TestServer();
  onTestFinished(() => server.dispose());
  writeFileSync(server.databasePath, OLD);
  return { server, env: { DATABASE_PATH: server.databasePath }, copy: `${server.databasePath}.format-4.bak` };
}

const copiesIn = ({ folder }) => readdirSync(folder).filter((name) => /bak|replaced|restoring/.test(name));

test("an upgrade is logged as it begins, and repeating one needs room for one copy only", async () => {
  const { server, env, copy } = oldServer();
  // This is what a start leaves if it is stopped after the copy, in mid-migration.
  writeFileSync(copy, OLD);
  await interrupt(["serve"], env, { before: ".bak", printed: "copying and migrating" });
  expect(copiesIn(server)).toEqual(["test.db.format-4.bak.partial"]);
  await server.start();
  expect([copiesIn(server), server.count("scores")]).toEqual([["test.db.format-4.bak"], 4]);
});

test("an earlier upgrade's copy is not given up for a damaged database", async () => {
  const { server, copy } = oldServer();
  writeFileSync(copy, OLD);
  const db = new Sqlite(server.databasePath);
  const page = db.prepare("select rootpage from sqlite_schema where name = 'games'").pluck().get();
  db.close();
  writeFileSync(server.databasePath, Buffer.from(OLD).fill(7, (page - 1) * 4096, page * 4096));
  await expect(server.start()).rejects.toThrow("damaged");
  expect(readFileSync(copy).equals(OLD)).toBe(true);
});

test("names get their keys even if the upgrade was stopped just after its commit", async () => {
  const { server } = oldServer();
  await server.start();
  server.sqlite.exec("update players set name_key = null");
  await server.restart();
  expect(server.count("players where name_key is null")).toBe(0);
});

test("the database and every copy are private, whatever the umask and whoever made them", async () => {
  const { server, env, copy } = oldServer();
  const umask = process.umask(0);
  onTestFinished(() => void process.umask(umask));
  const open = () =>
    readdirSync(server.folder, { recursive: true }).filter((name) => statSync(join(server.folder, name)).mode & 0o077);
  for (const suffix of ["", ".lock", ".replaced-1", ".format-1.bak"]) {
    writeFileSync(server.databasePath + suffix, "", { flag: "a" });
    chmodSync(server.databasePath + suffix, 0o666);
  }
  const running = await serveInProcess(env);
  onTestFinished(() => void running.child.kill());
  expect(hypermines(["backup", join(server.folder, "backups/a.db")], { env }).status).toBe(0);
  expect([existsSync(`${server.databasePath}-wal`), open()]).toEqual([true, []]);
  await running.stop();
  chmodSync(server.databasePath, 0o666);
  expect([hypermines(["restore", copy], { env }).status, open()]).toEqual([0, []]);
});

test("the copies that upgrades and restores leave go when /privacy says, and the owner's own files stay", async () => {
  const { server, env, copy } = oldServer();
  await server.start();
  await server.stop();
  hypermines(["restore", copy], { env });
  for (const name of ["test.db.restoring.partial", "test.db.bak", "other.db.format-4.bak"]) {
    writeFileSync(join(server.folder, name), "");
  }
  await server.start();
  const said = async (language) => (await new Client(server).get("/privacy", { "accept-language": language })).text;
  expect(await said("en")).toContain("the server deletes after 30 days");
  expect(await said("zh")).toContain("服务器会在 30 天后将其删除");
  server.advance(29 * DAY_MS);
  await server.prune();
  expect(copiesIn(server)).toHaveLength(5);
  server.advance(2 * DAY_MS);
  await server.prune();
  expect(copiesIn(server)).toEqual(["other.db.format-4.bak", "test.db.bak"]);
});
