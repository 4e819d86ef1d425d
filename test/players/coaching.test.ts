import { expect, test } from "vitest";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import { coachingFor } from "../../src/rules/progress.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

const winsAt = (efficiency) => Array(3).fill({ ms: 60_000, bbbv: 100 * efficiency, clicks: 100, day: "2026-03-04" });

test.each([
  ["nothing", [], [], [], { reason: "tooLittle" }],
  ["one loss", ["1-1"], [], [], { reason: "tooLittle" }],
  ["three like losses", ["1-1", "flags", "1-1", "1-1"], [], [], { lesson: "1-1", count: 3, isDone: false }],
  ["those, with every lesson done", ["1-1", "1-1"], [], LESSON_SLUGS, { lesson: "1-1", count: 2, isDone: true }],
  ["wins with many clicks", [], winsAt(0.5), [], { reason: "clicks", lesson: "chords", efficiency: 0.5 }],
  ["those, with every lesson done", [], winsAt(0.5), LESSON_SLUGS, { reason: "time" }],
  ["tidy wins", ["numbers"], winsAt(0.9), [], { reason: "time" }],
])("the advice after %s", (_, wanted, wins, done, expected) => {
  expect(coachingFor(wanted, wins, { hasWon: wins.length > 0, done })).toMatchObject(expected);
});

test("the progress page gives its reason, and sends an expert's winner to the review", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const client = new Client(server);
  const adviceOf = async () => {
    const page = await client.get("/me/progress");
    return [page.root.querySelector("#reason").text, page.attribute("#reason + .actions a", "href")];
  };
  await (await client.begin("/?level=expert")).lose();
  expect(await adviceOf()).toEqual([expect.stringContaining("Play a few more games"), "/learn"]);
  await client.win(200_000, "/?level=expert");
  expect(await adviceOf()).toEqual([expect.stringContaining("You win here"), "/me/games?result=won"]);
});
