import { expect, test } from "vitest";
import { FLAG } from "../../src/rules/cell.ts";
import { pictureOf, positionFrom } from "../support/boards.ts";
import { isProved } from "../support/brute-force.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const STREAK = "/learn/streak";

/** A covered cell that the numbers on the page prove safe, or one that nothing does. */
function cellOn(tab, isAnswer) {
  const position = positionFrom(pictureOf(tab.cells, 7).replaceAll("#", "H"), 8 + (tab.fields.solved >> 1));
  const mines = [...position.cells.keys()].filter((cell) => position.cells[cell] === FLAG);
  return tab.cells.findIndex(
    (state, cell) => state === "hidden" && isProved(position, cell, false, { mines }) === isAnswer,
  );
}

test("a run goes on until its first miss, which is explained, and the best run is on the player's page", async () => {
  const client = new Client(server);
  for (let solved = 0; solved < 5; solved++) {
    const tab = await client.open(STREAK);
    expect((await tab.send(`open:${cellOn(tab, true)}`)).text).toMatch(new RegExp(`${solved + 1} in a row.*Right`));
  }
  const [tab, older] = [await client.open(STREAK), await client.open(STREAK)];
  const missed = /5 in a row · best 5.*That was a (mine|guess).*was safe\. Look at the 3 ringed numbers.*New run/;
  expect((await tab.submit({ cell: cellOn(tab, false) })).text).toMatch(missed);
  expect((await older.submit({ cell: cellOn(older, true) })).text).toMatch(missed);
  expect((await client.get(STREAK)).text).toContain("0 in a row · best 5");
  expect((await client.get("/me")).text).toContain("Best puzzle streak: 5");
});

test("an answer counts once, and no older tab or made-up place disturbs a run", async () => {
  const client = new Client(server);
  await client.post("/name", { name: "Ada" });
  const [tab, other] = [await client.open(STREAK), await client.open(STREAK)];
  const cell = cellOn(tab, true);
  expect((await tab.submit({ cell, solved: 40 })).location).toBe(STREAK);
  expect((await tab.submit({ cell })).status).toBe(200);
  expect((await tab.submit({ cell })).location).toBe(STREAK);
  expect((await other.submit({ cell: cellOn(other, false) })).location).toBe(STREAK);
  expect((await client.get(STREAK)).text).toContain("1 in a row · best 1");
});
