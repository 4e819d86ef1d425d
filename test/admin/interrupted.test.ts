import { spawn } from "node:child_process";
import { once } from "node:events";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/db/database.ts";
import { bestPlaces, shownScores } from "../../src/db/scores/scores.ts";
import { calendarOf } from "../../src/db/site.ts";
import { actOnBatch, actOnPlayers, undo } from "../../src/services/admin/moderation.ts";
import { changeSite } from "../../src/services/admin/site.ts";
import { rebuildTables } from "../../src/services/admin/tables.ts";
import { fill, publicIdOf } from "../support/fill.ts";
import { useServer } from "../support/fixtures.ts";
import { BIN, hypermines } from "../support/process.ts";

const server = useServer();
const HOUR = 3_600_000;
const PATIENT = { timeout: 30_000 };

/** Every player has wins in the last day, and so rows in every table. */
function fillLately(players, games) {
  fill(server.deps.db, { players, games, now: server.now() });
  server.sqlite
    .prepare("update scores set at = ? - (? - id) * ?")
    .run(server.now(), games, Math.floor((20 * HOUR) / games));
  return rebuildTables(server.deps);
}

/** A command's own connection. */
function connect() {
  const db = openDatabase(server.databasePath, 10_000);
  onTestFinished(() => void db.$client.close());
  return { db, now: () => server.now(), random: () => 0 };
}

/** How the tables differ from what the scores call for: rows that are missing or extra, and runs of the wrong length. */
function faultsIn({ db, now }) {
  const column = (query) => db.$client.prepare(query).pluck().all();
  const due = column("select id from players where not hidden").flatMap((id) =>
    bestPlaces(db, shownScores(db, id), now()).map(({ leaderboard, scoreId }) => `${leaderboard} ${scoreId}`),
  );
  const stored = column(`select "table_name" || ' ' || score_id from bests`);
  const [dueSet, storedSet] = [new Set(due), new Set(stored)];
  const miscounted = column(`select "table_name" from (
    select "table_name", 1 as rows from bests union all select "table_name", -length from runs
  ) group by 1 having sum(rows) <> 0`);
  return [...due.filter((row) => !storedSet.has(row)), ...stored.filter((row) => !dueSet.has(row)), ...miscounted];
}

/** Runs an act a step to a slice, and ends its connection at the first commit that leaves the tables wrong. */
async function interrupt(act) {
  const deps = connect();
  let time = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (time += 3));
  const watch = setInterval(() => deps.db.$client.open && faultsIn(deps).length > 0 && deps.db.$client.close(), 1);
  try {
    await expect(act(deps)).rejects.toThrow("not open");
  } finally {
    clearInterval(watch);
    clock.mockRestore();
  }
}

const span = () => ({ from: server.now() - 10 * HOUR, to: server.now() });
const hiddenScores = "select count(*) from scores where hidden";
const undone = "select count(*) from acts where undone_at";

// Each has an act, what must be done before it, and a query with its answer once the act is whole.
describe.each([
  { name: "a change of zone", act: (deps) => changeSite(deps, { timeZone: "Asia/Shanghai" }) },
  { name: "a rebuild", act: (deps) => rebuildTables(deps) },
  { name: "hiding a span", act: (deps) => actOnBatch(deps, "hide", span()), whole: [hiddenScores, 61] },
  { name: "hiding a player", act: (deps) => actOnPlayers(deps, "hidePlayer", [publicIdOf(1)]) },
  {
    name: "undoing that",
    before: (deps) => actOnPlayers(deps, "hidePlayer", [publicIdOf(1)]),
    act: (deps) => undo(deps, 1),
    whole: [undone, 1],
  },
  {
    name: "undoing the restoring of a span",
    before: (deps) => actOnBatch(deps, "hide", span()).then(() => actOnBatch(deps, "restore", span())),
    act: (deps) => undo(deps, 2),
    whole: [hiddenScores, 61],
  },
])("$name that is cut short", ({ act, before, whole }) => {
  beforeEach(async () => {
    server.setTime("2026-03-04T18:00:00Z");
    await fillLately(2, 120);
    await before?.(server.deps);
    await server.stop();
    await interrupt(act);
  });

  test("is finished by doing it again", async () => {
    const deps = connect();
    await act(deps);
    expect(faultsIn(deps)).toEqual([]);
    if (whole) expect(deps.db.$client.prepare(whole[0]).pluck().get()).toBe(whole[1]);
  });

  test("leaves tables that the server repairs by itself", async () => {
    await server.start();
    await expect.poll(() => faultsIn(server.deps), PATIENT).toEqual([]);
  });
});

test("a deletion of several players that is cut short is finished by the server", async () => {
  await fillLately(3, 300);
  await server.stop();
  await interrupt((deps) => actOnPlayers(deps, "delete", [1, 2].map(publicIdOf)));
  await server.start();
  await expect.poll(() => server.count("players"), PATIENT).toBe(1);
  expect(faultsIn(server.deps)).toEqual([]);
});

test("Ctrl-C during `site --time-zone` is mended by giving the command again", async () => {
  await fillLately(300, 600);
  await server.stop();
  const [deps, env] = [connect(), { DATABASE_PATH: server.databasePath }];
  const args = ["site", "--time-zone", "Asia/Shanghai"];
  const command = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } });
  const exited = once(command, "exit");
  await expect.poll(() => calendarOf(deps.db).zone, { ...PATIENT, interval: 1 }).toBe("Asia/Shanghai");
  command.kill("SIGINT");
  expect([await exited, faultsIn(deps).length > 0]).toEqual([[null, "SIGINT"], true]);
  expect([hypermines(args, { env }).status, faultsIn(deps)]).toEqual([0, []]);
});
