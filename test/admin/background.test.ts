import { expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const PATIENT = { timeout: 30_000 };
const logged = (what) => server.logs.filter(({ msg }) => msg === `${what} failed`);

test("an overdue race that cannot be saved is logged once a minute, and ends when it can be", async () => {
  const { path, clients } = await roomOf(server, 2);
  await clients[0].post(path, { round: "start" });
  const isRacing = () => server.sqlite.prepare("select ends_at from rooms").pluck().get() !== null;
  let tries = 0;
  server.sqlite.function("tried", () => ++tries);
  // Ending the race now needs more pages than the file may have, which SQLite reports as it does a full disk.
  server.sqlite.exec(`create table ballast (bytes);
    create temp trigger grow before update on rooms begin insert into ballast values (zeroblob(1e6 + tried())); end`);
  server.sqlite.pragma("max_page_count = 1");
  server.advance(DAY_MS);
  await expect.poll(() => tries, PATIENT).toBeGreaterThan(3);
  expect(logged("keeping rooms")).toMatchObject([{ err: { code: "SQLITE_FULL", stack: expect.any(String) } }]);

  const realNow = performance.now.bind(performance);
  const later = vi.spyOn(performance, "now").mockImplementation(() => realNow() + 60_000);
  onTestFinished(() => later.mockRestore());
  await expect.poll(() => logged("keeping rooms").length, PATIENT).toBe(2);
  expect([logged("keeping rooms")[1].repeats >= 3, isRacing()]).toEqual([true, true]);
  server.sqlite.pragma("max_page_count = 1000000");
  await expect.poll(isRacing, PATIENT).toBe(false);
});

test("one job's repeated fault hides neither another fault nor another job's", () => {
  for (const what of ["a stream", "studying games"])
    for (const cause of ["one", "one", "two", "one"]) server.deps.logFailure(what, new Error(cause));
  for (const what of ["a stream", "studying games"])
    expect(logged(what).map(({ err }) => err.message)).toEqual(["one", "two"]);
});
