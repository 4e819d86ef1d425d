import { expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const BOARD = boardPath(["*.*.", "....", "*..*"]);

test("the first answer gives the form its game's URL, and takes the draft away", async () => {
  const tab = await new Client(server).open(BOARD);
  expect(tab.action).toBe("/games");
  expect(tab.fields).toHaveProperty("board");
  const answer = await tab.send("open:1");
  expect(tab.action).toBe(answer.headers.get("hx-replace-url"));
  expect(Object.keys(tab.fields)).toEqual(["version"]);
  await tab.send("flag:0");
  expect(tab.cells[0]).toBe("flag");
});

test("a page that goes on posting its draft, as pages of earlier releases do, moves in the same game", async () => {
  const tab = await new Client(server).open(BOARD);
  const draft = { ...tab.fields };
  await tab.send("open:1");
  const { id } = tab;
  Object.assign(tab, { action: "/games", fields: { ...draft, ...tab.fields } });
  await tab.send("flag:0");
  expect([tab.id, tab.cells[0], server.count("games")]).toEqual([id, "flag", 1]);
});

test.each(["its game's URL", "its draft"])(
  "a tab that posts to %s makes no move on an abandoned board",
  async (how) => {
    const client = new Client(server);
    const tab = await client.open(BOARD);
    const draft = { ...tab.fields };
    await tab.send("open:1");
    const { id, path } = tab;
    await client.post(`${path}/invitation`);
    const next = (await client.post(`${path}/next`)).location;
    expect(next).not.toBe(path);
    const { log } = server.stored(id);
    if (how === "its draft") Object.assign(tab, { action: "/games", fields: { ...draft, ...tab.fields } });
    const answer = await tab.post("open:3");
    expect(server.stored(id).log).toEqual(log);
    expect(answer.headers.get("hx-redirect")).toMatch(/^\/games\//);
  },
);

test("a hint that the busy solver refuses changes nothing", async () => {
  const tab = await new Client(server).begin();
  const before = server.stored(tab.id);
  server.fillSolver();
  expect((await tab.post("flag:80", "hint:0")).status).toBe(503);
  expect(server.stored(tab.id)).toEqual(before);
  expect(before.unranked).toBe(null);
});

test.each(["application/json", "text/plain", "application/x-www-form-urlencoded", "text/x-other"])(
  "a move from another origin is refused when its content type is %s",
  async (type) => {
    const tab = await new Client(server).begin();
    const headers = { origin: "https://elsewhere.example", "content-type": type };
    const answer = await tab.client.request(tab.path, { method: "POST", body: "cell=80&tool=flag", headers });
    expect(answer.status).toBe(403);
    expect(server.stored(tab.id).log.length).toBe(8);
  },
);

test("a POST with no cookie is a new player's", async () => {
  const tab = await new Client(server).begin();
  const stranger = new Client(server);
  expect((await stranger.post(tab.path, { cell: 80, tool: "flag" })).status).toBe(403);
  const { fields } = await stranger.open("/");
  const answer = await new Client(server).post("/games", { ...fields, cell: 0, tool: "open" });
  expect([answer.status, answer.headers.has("set-cookie"), server.count("players")]).toEqual([303, true, 2]);
});

test.each([true, false])("a move's body past the limit is refused (length declared: %s)", async (isDeclared) => {
  const tab = await new Client(server).begin();
  const body = `cell=80&tool=flag&padding=${"x".repeat(LIMITS.bodyBytes)}`;
  const headers = isDeclared ? { "content-length": String(body.length) } : {};
  expect((await tab.client.request(tab.path, { method: "POST", body, headers })).status).toBe(413);
});

test("a text browser, which sends only Referer, moves from our pages and from no others", async () => {
  const tab = await new Client(server).begin();
  const statusFrom = async (referer) =>
    (await tab.client.post(tab.path, { cell: 80, tool: "flag" }, { origin: "", referer })).status;
  expect(await statusFrom(server.url + tab.path)).toBe(303);
  expect([await statusFrom(`${server.url}.elsewhere.example/`), await statusFrom("")]).toEqual([403, 403]);
});
