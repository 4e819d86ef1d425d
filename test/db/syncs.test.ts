import { fstatSync, statSync, symlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/db/database.ts";
import { walSyncer } from "../../src/db/wal-syncs.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";

const server = useServer();
const PATIENT = { timeout: 30_000 };
const walBytes = () => statSync(`${server.databasePath}-wal`).size;

/** Lists the WAL's size at each sync of it. The syncs still happen. */
async function watchSyncs() {
  const handle = await open("package.json");
  await handle.close();
  const [prototype, sizes] = [Object.getPrototypeOf(handle), []];
  const { datasync } = prototype;
  const spy = vi.spyOn(prototype, "datasync").mockImplementation(function () {
    const { ino, size } = fstatSync(this.fd);
    if (ino === statSync(`${server.databasePath}-wal`).ino) sizes.push(size);
    return datasync.call(this);
  });
  onTestFinished(() => spy.mockRestore());
  return sizes;
}

test("a move and a command's write each reach the disk, long before a checkpoint is due", async () => {
  const sizes = await watchSyncs();
  await expect.poll(() => sizes.length, PATIENT).toBe(1);
  for (const change of [
    () => new Client(server).begin(),
    () => hypermines(["site", "--name", "Club"], { env: { DATABASE_PATH: server.databasePath } }),
  ]) {
    const before = walBytes();
    await change();
    expect(walBytes()).toBeGreaterThan(before);
    await expect.poll(() => sizes.at(-1), PATIENT).toBe(walBytes());
  }
});

test("a server that stops while another program has the database open syncs its last commits", async () => {
  const other = openDatabase(server.databasePath);
  onTestFinished(() => void other.$client.close());
  const sizes = await watchSyncs();
  await new Client(server).begin();
  await server.stop();
  expect(sizes.at(-1)).toBe(walBytes());
});

test("nothing is synced while nothing is written, and a linked database's own WAL is found", async () => {
  await server.stop();
  symlinkSync(server.databasePath, join(server.folder, "link.db"));
  const { $client: client } = openDatabase(join(server.folder, "link.db"));
  onTestFinished(() => void client.close());
  const [sync, sizes] = [walSyncer(client), await watchSyncs()];
  const counts = [];
  const read = "select * from site_values";
  for (const statement of [read, read, "insert into site_values values ('a', 'b')", read]) {
    client.exec(statement);
    await sync();
    counts.push(sizes.length);
  }
  expect(counts).toEqual([1, 1, 2, 2]);
});
