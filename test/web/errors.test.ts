import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

test.each([
  ["/?width=101&height=9&mines=10", 400, "width must be a whole number from 1 to 100"],
  ["/?width=9&height=0&mines=10", 400, "height must be a whole number from 1 to 100"],
  ["/?width=9&height=9&mines=81", 400, "from 1 to 80 mines"],
  ["/?width=9&height=9&mines=1.5", 400, "not “1.5”"],
  ["/?width=9", 400, "height must be"],
  ["/?width=1&height=1&mines=1", 400, "at least 2 cells"],
  ["/?level=easy", 400, "beginner | pocket | intermediate | expert"],
  ["/?mode=fast", 400, "classic | no-guess"],
  ["/?board=zz", 400, "has “z”"],
  ["/?board=030200010301", 400, "row 2, column 4 is off the 3×2 board"],
  ["/?board=0302000201010101", 400, "row 2, column 2 is listed twice"],
  ["/?board=030200020101", 400, "count is 2, but it lists 1"],
  ["/scores?from=x", 400, "“from”"],
  ["/games/nothing", 404, "no such game"],
  ["/nowhere", 404, "no such page"],
  ["/static/art/none.svg", 404, "no such page"],
])("%s answers %i and names the cause", async (path, status, cause) => {
  expect(await new Client(server).get(path)).toMatchObject({ status, text: expect.stringContaining(cause) });
});

test("a refused custom board comes back in its form, as text", async () => {
  const { html } = await new Client(server).get('/?width=200&height="><b>&mines=10');
  expect(html).toContain('name="width" value="200"');
  expect(html).not.toContain("<b>");
});

test.each([
  [["flag:0", "open:6"], 400, "Cell 6 is off the board"],
  [["flag:0", "dig:1"], 400, "“dig:1:0” is not a move"],
  [["open:-1"], 400, "is not a move"],
  [Array(201).fill("flag:0"), 413, "at most 200 moves"],
])("a bad batch changes nothing, and its error leaves the board alone (%#)", async (moves, status, cause) => {
  const tab = await new Client(server).open(boardPath("*.. ..*"));
  const answer = await tab.send(...moves);
  expect(answer).toMatchObject({ status, text: expect.stringContaining(cause) });
  expect(answer.html).toMatch(/^<p id="notice" hx-swap-oob="innerHTML">[^<]+<\/p>$/);
  expect(["games", "players", "boards"].map(server.count)).toEqual([0, 0, 0]);
});

test("an oversized body is refused, whether or not it states its length", async () => {
  const client = new Client(server);
  const body = `name=${"x".repeat(70_000)}`;
  for (const options of [{ body }, { body: new Blob([body]).stream(), duplex: "half" }]) {
    const answer = await client.request("/name", { method: "POST", ...options });
    expect(answer).toMatchObject({ status: 413, text: expect.stringContaining("64 KiB") });
  }
});

test("a post from another site is refused", async () => {
  const tab = await new Client(server).open("/");
  const answer = await tab.client.post("/games", { ...tab.fields, cell: 0 }, { origin: "https://other.example" });
  expect([answer.status, server.count("games")]).toEqual([403, 0]);
  expect(answer.text).toContain("did not come from this site");
});

test("every answer has a strict policy", async () => {
  for (const path of ["/", "/nowhere", "/static/htmx.js"]) {
    const policy = (await new Client(server).get(path)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self'");
    expect(policy).not.toContain("unsafe");
  }
});

test("a failure of ours is logged, shows no internals and changes nothing", async () => {
  const tab = await new Client(server).begin();
  server.sqlite.exec("create trigger fault before update on games begin select raise(abort, 'inner secret'); end");
  const answer = await tab.send("flag:80");
  const logged = server.logs.find(({ err }) => err?.message === "inner secret");
  expect([answer.status, answer.headers.get("hx-reswap")]).toEqual([500, "none"]);
  expect(answer.text).toContain(logged.requestId);
  expect(answer.html).not.toMatch(/secret|sqlite|name="cell"/i);
  expect((await tab.client.open(tab.path)).cells).toEqual(tab.cells);
});

test("/healthz answers 200 only while the database does", async () => {
  expect((await new Client(server).get("/healthz")).status).toBe(200);
  server.sqlite.close();
  expect((await new Client(server).get("/healthz")).status).toBeGreaterThanOrEqual(500);
});

test.each(["//other.example", "/\\other.example", "https://other.example", "/\t/other.example"])(
  "a form cannot send its reader on to %j",
  async (back) => {
    expect((await new Client(server).post("/name", { name: "A", back })).location).toBe("/");
  },
);
