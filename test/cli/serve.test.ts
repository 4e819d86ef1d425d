import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { boardPath, seededRandom } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { killRound } from "../support/kill-round.ts";
import { hypermines, serveInProcess } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";
import { listen } from "../support/stream.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const BOARD = boardPath("*... .... ..*.");

async function serve(name) {
  const server = await serveInProcess({ DATABASE_PATH: join(folder, name) }, { cwd: folder });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

function expectOneLine(env, pattern) {
  const { status, stderr } = hypermines(["serve"], {
    env: { PORT: "0", DATABASE_PATH: join(folder, "any.db"), ...env },
  });
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(pattern)]]);
}

test("from any folder, it serves its assets and runs its worker, and a kill loses nothing", async () => {
  const client = new Client(await serve("new/folder/killed.db"));
  const tab = await client.open("/?level=expert&mode=no-guess");
  await tab.send("open:3", "flag:479");
  expect((await client.get("/static/sound/won.wav")).status).toBe(200);
  await client.server.stop("SIGKILL");
  client.server = await serve("new/folder/killed.db");
  const reloaded = await client.open(tab.path);
  expect([reloaded.status, reloaded.cells]).toEqual(["playing", tab.cells]);
});

test("kills under load lose no answered move or score", async () => {
  const random = seededRandom(12);
  let moves = 0;
  for (let kill = 0; kill < 4; kill++) {
    const round = await killRound(join(folder, "load.db"), 500 + random(2500));
    expect(round).toMatchObject({ lost: [], integrity: "ok", failures: [] });
    moves += round.moves;
  }
  expect(moves).toBeGreaterThan(0);
});

test("SIGTERM ends the streams, finishes a request that is under way, and exits cleanly", async () => {
  const server = await serve("term.db");
  const client = new Client(server);
  const tab = await client.open(BOARD);
  await tab.send("open:1");
  const stream = await listen(new Client(server), tab.path);
  const headers = { cookie: client.cookie, origin: server.url, expect: "100-continue", "content-length": 16 };
  const slow = request(server.url + tab.path, { method: "POST", headers });
  await once(slow, "continue");

  const exited = server.stop("SIGTERM");
  await once(stream.response, "end");
  const [answer] = await once(slow.end("cell=0&tool=flag"), "response");
  expect([answer.resume().statusCode, await exited]).toEqual([303, [0, null]]);
  expect(existsSync(join(folder, "term.db-wal"))).toBe(false);
});

test.each([
  [{ PORT: "http" }, /PORT is "http": set it to a whole number/],
  [{ PORT: "70000" }, /PORT .* 65535/],
  [{ RATE_LIMIT: "no" }, /RATE_LIMIT .* on \| off/],
  [{ PUBLIC_URL: "mines.example.org" }, /PUBLIC_URL .* https:/],
  [{ TRUST_PROXY: "true" }, /TRUST_PROXY .* IP addresses/],
  [{ DATABASE_PATH: "package.json/game.db" }, /Cannot use the database .* Set DATABASE_PATH/],
  [{ DATABASE_PATH: "LICENSE" }, /not a database.* Set DATABASE_PATH/],
])("%j stops it with one line", expectOneLine);

test("a port in use stops it with one line", async () => {
  expectOneLine({ PORT: new URL((await serve("port.db")).url).port }, /is in use: .* set PORT/);
});

test("it copies a database before migrating it, and refuses one from a newer release untouched", async () => {
  const path = join(folder, "old.db");
  writeFileSync(path, gunzipSync(readFileSync("test/fixtures/format-1.db.gz")));
  expect(hypermines(["verify"], { env: { DATABASE_PATH: path } }).stderr).toContain("from an older release");
  await (await serve("old.db")).stop();
  const copy = new Sqlite(`${path}.format-1.bak`);
  expect(
    ["scores", "__drizzle_migrations"].map((table) => copy.prepare(`select count(*) from ${table}`).pluck().get()),
  ).toEqual([4, 1]);
  copy.close();

  new Sqlite(path).exec("insert into __drizzle_migrations (hash, created_at) values ('later', 9e12)").close();
  const before = readFileSync(path);
  expectOneLine({ DATABASE_PATH: path }, /from a newer release/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("--version and every command's --help work", () => {
  expect(hypermines(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  const commands = [...hypermines(["--help"]).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toEqual(
    expect.arrayContaining(["serve", "backup", "restore", "analyse", "generate", "inspect", "verify"]),
  );
  for (const name of commands)
    expect(hypermines([name, "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining(name) });
});
