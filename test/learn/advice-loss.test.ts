import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function played(board, ...moves) {
  const tab = await new Client(server).open(`/?board=${board}`);
  await tab.send(...moves);
  return tab;
}

function notesIn({ root }) {
  const cells = root.querySelectorAll("[name=cell][data-note]");
  return Object.fromEntries(cells.map(({ attributes }) => [attributes.value, attributes["data-note"]]));
}

test("a lost chord marks its number, the wrong flag and the mine, wherever the loss is shown", async () => {
  const tab = await played("0505000503010104020403040404", "open:0", "flag:13", "chord:12");
  const paths = [tab.path, `${tab.path}/verdict`, `${tab.path}/review`];
  for (const client of [tab.client, new Client(server)]) {
    for (const answer of await Promise.all(paths.map((path) => client.get(path)))) {
      const notes = notesIn(answer);
      expect(notes).toMatchObject({ 12: expect.stringContaining("move"), 13: "wrong", 8: "hit" });
      expect(notes[18] ?? "").not.toMatch(/move|mine|hit/);
      expect(answer.text).toContain("The circled number had 1 wrong flag beside it");
    }
  }
  expect((await tab.client.get(paths[2])).html).toContain(`/?again=${tab.id}&amp;move=3`);
});

test("the cell that was safe instead is not one that the chord opened", async () => {
  const tab = await played("0505000501020302000302030403", "open:0", "flag:12", "chord:6");
  const page = await tab.client.get(tab.path);
  expect(page.attribute("[name=cell][data-note=safe]", "data-state")).toBe("hidden");
  expect(page.text).toContain("The cell at row 3, column 5 was safe instead.");
});

test("a hint passes over no flag in silence", async () => {
  const hintWith = async (flag) =>
    (await played("0505000501020202040201030104", "open:0", `flag:${flag}`, "hint:0")).answer;
  expect(notesIn(await hintWith(13))).toEqual({ 5: "second", 6: "proof", 12: "mine" });
  const besideItsNumbers = await hintWith(10);
  expect(notesIn(besideItsNumbers)[10]).toBe("unproved");
  expect(besideItsNumbers.text).toContain("The flag in the dotted ring is not proved");
});
