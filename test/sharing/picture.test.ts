import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function pictureOf({ path }, client = new Client(server), name = "picture") {
  const { status, headers, bytes } = await client.get(`${path}/${name}.png`);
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
  const picture = PNG.sync.read(await pictureOf(tab, undefined, "thumbnail"));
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
  [9, 9, 456, 456],
  [30, 16, 642, 348],
  [100, 100, 604, 604],
  [1, 100, 10, 604],
])("a %i×%i board's thumbnail is %i×%i, and its card has all of it in the middle", async (width, height, ...tight) => {
  const tab = await new Client(server).begin(
    `/?width=${width}&height=${height}&mines=${Math.floor((width * height) / 4)}`,
  );
  const [thumbnail, card] = [await pictureOf(tab, undefined, "thumbnail"), await pictureOf(tab)].map((bytes) =>
    PNG.sync.read(bytes),
  );
  expect([thumbnail.width, thumbnail.height]).toEqual(tight);
  const drawn = Array.from({ length: card.width * card.height }, (_, at) => at).filter(
    (at) => card.data.readUInt32BE(4 * at) !== card.data.readUInt32BE(0),
  );
  for (const [places, length] of [
    [new Set(drawn.map((at) => at % card.width)), card.width],
    [new Set(drawn.map((at) => Math.floor(at / card.width))), card.height],
  ]) {
    const [before, after] = [Math.min(...places), length - 1 - Math.max(...places)];
    expect([before >= 20, Math.abs(before - after) <= 2]).toEqual([true, true]);
  }
});

test("a page's card has the size that it states, which is about two by one", async () => {
  const client = new Client(server);
  for (const path of ["/", (await client.begin()).path]) {
    const page = await client.get(path);
    const [url, image, ...size] = ["url", "image", "image:width", "image:height"].map((name) =>
      page.attribute(`[property="og:${name}"]`, "content"),
    );
    const { width, height } = PNG.sync.read((await client.get(image.slice(server.url.length))).bytes);
    expect([url, size.map(Number), [width, height]]).toEqual([server.url + path, [960, 504], [960, 504]]);
  }
});

test("a game that is not there has no picture", async () => {
  expect((await new Client(server).get("/games/nothing/picture.png")).status).toBe(404);
});
