import { beforeEach, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { hypermines } from "../support/process.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const run = (...args) => hypermines(args, { env: { DATABASE_PATH: server.databasePath } });
const table = async () => rowsIn((await new Client(server).get("/scores")).html).map((row) => `${row[0]} ${row[2]}`);

test("hiding a best brings up the next best, while the server runs, and restoring puts it back", async () => {
  const [cheat, honest] = [new Client(server), new Client(server)];
  await cheat.win(30_000);
  const best = await cheat.win(5000);
  await honest.win(20_000);
  expect(run("scores", "list", "--level", "beginner").stdout.split("\n")[1]).toContain(
    `${best.id}\tbeginner/classic\t5000`,
  );

  run("scores", "hide", server.url + best.path);
  expect(await table()).toEqual(["1 20.000 s", "2 30.000 s"]);
  expect(run("scores", "list", "--hidden").stdout.trim().split("\n")).toHaveLength(2);
  run("scores", "restore", best.id);
  expect(await table()).toEqual(["1 5.000 s", "2 20.000 s"]);
  expect(run("scores", "hide", "nothing")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no such game"),
  });
});

test("a hidden player's wins stay out, later ones too, and a name can be reset", async () => {
  const client = new Client(server);
  await client.win(30_000);
  await client.post("/name", { name: "Rude 100%" });
  const [id] = run("players", "list", "--name", "rude").stdout.split("\n")[1].split("\t");
  run("players", "hide", id);
  await client.win(10_000);
  expect([await table(), (await new Client(server).get(`/players/${id}`)).status]).toEqual([[], 404]);
  run("players", "reset-name", id);
  run("players", "restore", id);
  expect(rowsIn((await client.get("/scores")).html)[0].slice(1, 3)).toEqual([
    expect.stringMatching(/^Sweeper \d+ you/),
    "10.000 s",
  ]);
});

test("verify passes true scores, and reports a result, a time or a 3BV that disagrees", async () => {
  const client = new Client(server);
  const tabs = [
    await client.win(10_000),
    await client.win(11_000),
    await client.win(12_000),
    await client.win(60_000, "/daily"),
  ];
  expect(run("verify")).toMatchObject({ status: 0, stdout: "All 4 ranked games agree with their scores.\n" });

  server.sqlite.exec("update scores set ms = 1 where id = 1; update scores set bbbv = 99 where id = 2");
  server.sqlite.prepare("update games set log = substr(log, 1, length(log) - 8) where public_id = ?").run(tabs[2].id);
  const { status, stdout, stderr } = run("verify");
  expect([status, stderr]).toEqual([1, expect.stringContaining("3 of 4")]);
  for (const [index, problem] of [
    "time: the score says 1, the replay 10000",
    "3BV: the score says 99",
    "result: ",
  ].entries()) {
    expect(stdout).toContain(`${tabs[index].id}\t${problem}`);
  }
});

test("a reset name is refused for its player, who is told why, and an undo says what it left alone", async () => {
  const [client, owner] = [new Client(server), await ownerOf(server)];
  await client.post("/name", { name: "Rude Name" });
  const player = server.sqlite.prepare("select public_id from players").pluck().get();
  await new Client(server).post(`/players/${player}/report`, { about: "name" });
  await owner.post("/admin/acts", { kind: "resetName", player });
  expect((await client.get("/me")).text).toContain("owner has reset your name");
  expect(await client.post("/name", { name: "rude  name!" })).toMatchObject({
    status: 400,
    text: expect.stringContaining("not to use that name"),
  });
  await client.post("/name", { name: "Innocent" });
  expect((await client.get("/me")).text).not.toContain("reset your name");

  const { location } = await owner.post("/admin/acts/1/undo");
  expect((await owner.get(location)).text).toMatch(
    /Undone: Reset name · Rude Name · 1 change · Their name was left alone/,
  );
  expect([server.count("reports"), (await client.get("/me")).text.includes("Innocent")]).toEqual([0, true]);
});

test("the owner finds a player by the name that the tables show, in any case, or by a lost game", async () => {
  const [first, second, owner] = [new Client(server), new Client(server), await ownerOf(server)];
  for (const client of [first, second]) await client.post("/name", { name: "Élodie" });
  const find = (name) => owner.get(`/admin/players?${new URLSearchParams({ name })}`);
  const counts = await Promise.all(["élodie", "ELOD", "Élodie #2", "Sweeper #1", "Zoe", "%"].map(find));
  expect(counts.map(({ root }) => root.querySelectorAll(".entry").length)).toEqual([2, 2, 1, 1, 0, 0]);
  const lost = await second.begin();
  await lost.lose();
  const found = await owner.get((await find(server.url + lost.path)).location);
  expect([found.status, found.text.includes("Reset name")]).toEqual([200, true]);
});
