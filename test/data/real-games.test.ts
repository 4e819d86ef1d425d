import { expect, test } from "vitest";
import { writeMbf } from "../../src/formats/mbf.ts";
import { boardPath, layoutFrom } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { hypermines } from "../support/process.ts";
import { readReference } from "../support/reference.ts";

const server = useServer();
const games = readReference("real-games.jsonl");

test("there are 16 games", () => {
  expect(games).toHaveLength(16);
});

test.each(games)("$id over HTTP opens the recorded cells, and ends as recorded", async (game) => {
  const tab = await new Client(server).open(boardPath(game.rows));
  const openCells = () => tab.cells.filter((state) => /^\d$/.test(state)).length;
  for (const { action, x, y, opens } of game.moves) {
    const before = openCells();
    await tab.send(`${action}:${y * game.width + x}`);
    expect(openCells() - before).toBe(opens);
  }
  expect(tab.status).toBe(game.result);
  expect(tab.answer.text).toContain(`3BV ${game.result === "won" ? "" : `${game.solvedBbbv}/`}${game.bbbv} 3BV/s`);
});

test.each(games)("$id has its recorded 3BV and openings through inspect", (game) => {
  const { width, height, mines, bbbv, openings } = game;
  const { stdout } = hypermines(["inspect", "-", "--json"], { input: writeMbf(layoutFrom(game.rows)) });
  expect(JSON.parse(stdout)).toEqual({ width, height, mines, bbbv, openings });
});
