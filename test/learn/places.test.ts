import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

function placesIn({ root }, within) {
  return ["upright", "turned"].map((way) => root.querySelector(`${within} .if-${way}`)?.text.match(/\d+/g).map(Number));
}

test("on a board that can turn, each text names its cell both ways", async () => {
  const tab = await new Client(server).open(
    boardPath([`${".".repeat(17)}*..`, `${".".repeat(17)}..*`, ".".repeat(20)]),
  );
  await tab.send("open:2");
  const hinted = await tab.send("hint:0");
  await tab.send("open:17");
  const pages = [
    [hinted, "#advice"],
    [hinted, "#said"],
    [await tab.client.get(`${tab.path}/review`), "main"],
  ];
  for (const [answer, within] of pages) {
    const [upright, turned] = placesIn(answer, within);
    expect(upright[1]).toBeGreaterThan(2);
    expect(turned).toEqual(upright.toReversed());
  }
});
