import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { verifyScores } from "../../src/services/admin/verify.ts";
import { badgesOf } from "../../src/services/scores/badges.ts";
import { Client } from "../support/client.ts";
import { TestServer } from "../support/server.ts";
import { rowsIn } from "../support/tables.ts";

const formats = readdirSync("migrations")
  .filter((name) => name.endsWith(".sql"))
  .map((_, index) => index + 1);

function contentsOf(path) {
  const db = new Sqlite(path);
  const names = db
    .prepare("select name from sqlite_schema where type = 'table' and name not glob '_[_q]*'")
    .pluck()
    .all();
  const tables = Object.fromEntries(names.map((name) => [name, db.prepare(`select * from ${name}`).all()]));
  db.close();
  return tables;
}

/** Format 15 dropped three columns that nothing read, and gave a length to each match that had none. Format 16 told poor guesses apart. */
function whatMustStay(tables) {
  const keep = (name, change) => tables[name] && { [name]: tables[name].map(change) };
  return {
    ...tables,
    ...keep("games", ({ invitation, next_id, ...game }) => game),
    ...keep("members", ({ points, ...member }) => member),
    ...keep("studies", (study) => (study.lesson === "guessing" ? { ...study, verdict: "poorGuess" } : study)),
    ...keep("matches", (match) =>
      match.rounds === null ? { ...match, rounds: expect.any(Number), minutes: 60 } : match,
    ),
  };
}

test.each(formats)("a database of format %i opens whole, and play goes on", async (format) => {
  const server = new TestServer();
  onTestFinished(() => server.dispose());
  const { cookie, unfinished, games } = JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, "utf8"));
  writeFileSync(server.databasePath, gunzipSync(readFileSync(`test/fixtures/format-${format}.db.gz`)));
  const before = contentsOf(server.databasePath);
  expect(before.scores).toHaveLength(4);
  server.setTime("2026-03-04T11:00:00Z");
  await server.start();
  expect(contentsOf(server.databasePath)).toMatchObject(whatMustStay(before));

  const player = Object.assign(new Client(server), { cookie });
  for (const { path, status, cells } of games) {
    const tab = await player.open(path);
    expect([tab.status, tab.cells.join(" ")]).toEqual([status, cells]);
  }
  const { html } = await player.get("/scores?level=beginner&period=today");
  expect(rowsIn(html).map((row) => row[2])).toEqual(["9.000 s", "12.000 s"]);
  expect([rowsIn(html)[0][1], html.includes('data-theme="dark"')]).toEqual(["雷 🎉 you", true]);
  expect((await (await player.open(unfinished)).finish(1000)).text).toContain("Best 9.000 s, rank 1.");
  expect([...verifyScores(server.deps.db)].map(({ problems }) => problems)).toEqual(Array(5).fill([]));
});

test("whoever had finished the ten lessons keeps that badge, now that there are more", async () => {
  const server = new TestServer();
  onTestFinished(() => server.dispose());
  writeFileSync(server.databasePath, gunzipSync(readFileSync("test/fixtures/format-15.db.gz")));
  const lessons = ["numbers", "flags", "chords", "1-1", "1-2", "1-2-1", "1-2-2-1", "reducing", "counting", "guessing"];
  const db = new Sqlite(server.databasePath);
  db.prepare("update players set settings = ? where id = 1").run(JSON.stringify({ lessons }));
  db.close();
  await server.start();
  expect([1, 2].map((id) => badgesOf(server.deps.db, id).includes("allLessons"))).toEqual([true, false]);
});
