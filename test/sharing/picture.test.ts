import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function pictureOf({ path }, client = new Client(server)) {
  const { status, headers, bytes } = await client.get(`${path}/picture.png`);
  expect([status, headers.get("content-type")]).toEqual([200, "image/png"]);
  return bytes;
}

async function played(board, ...moves) {
  const tab = await new Client(server).open(boardPath(board));
  await tab.send(...moves);
  return tab;
}

test("a game's link names its picture, in which each state of a cell looks different", async () => {
  const tab = await played("*.... ..... ...*. *...*", "open:4", "flag:0", "flag:16", "question:17", "open:13");
  expect((await new Client(server).get(tab.path)).attribute('[property="og:image"]', "content")).toBe(
    `${server.url}${tab.path}/picture.png`,
  );
  const picture = PNG.sync.read(await pictureOf(tab));
  expect([picture.width, picture.height]).toEqual([5 * 48 + 24, 4 * 48 + 24]);
  const looks = tab.cells.map((_, cell) => {
    const part = new PNG({ width: 48, height: 48 });
    PNG.bitblt(picture, part, 12 + (cell % 5) * 48, 12 + Math.floor(cell / 5) * 48, 48, 48, 0, 0);
    return part.data.toString("base64");
  });
  expect(new Set(tab.cells).size).toBeGreaterThanOrEqual(8);
  expect(looks.map((look) => looks.indexOf(look))).toEqual(tab.cells.map((state) => tab.cells.indexOf(state)));
});

test("two games that look alike give the same bytes", async () => {
  const [one, other] = [await played("*... .... ..**", "open:1"), await played("..*. ...* *...", "open:1")];
  expect(await pictureOf(one)).toEqual(await pictureOf(other));
  await other.send("flag:0");
  expect(await pictureOf(one)).not.toEqual(await pictureOf(other));
});

test("a sealed game and a paused one show no cell, even to their own players", async () => {
  const covered = await new Client(server).open("/?level=intermediate");
  await covered.send("unmark:0");
  const [daily, paused] = [
    await new Client(server).win(60_000, "/daily"),
    await new Client(server).begin("/?level=intermediate"),
  ];
  await paused.send("pause:0");
  for (const tab of [daily, paused]) expect(await pictureOf(tab, tab.client)).toEqual(await pictureOf(covered));
});

test.each([
  [100, 100, 604, 604],
  [1, 100, 10, 604],
])("a %i×%i board's picture is %i×%i", async (width, height, ...expected) => {
  const picture = PNG.sync.read(
    await pictureOf(await new Client(server).begin(`/?width=${width}&height=${height}&mines=${(width * height) / 4}`)),
  );
  expect([picture.width, picture.height]).toEqual(expected);
});

test("a game that is not there has no picture", async () => {
  expect((await new Client(server).get("/games/nothing/picture.png")).status).toBe(404);
});
