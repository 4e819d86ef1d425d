import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { connect } from "node:net";
import Sqlite from "better-sqlite3";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { listen } from "../support/stream.ts";

const LARGEST = "/?width=100&height=100&mines=3000";
const MUSIC = "/static/sound/music.wav";
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const from = (address) => ({ "x-forwarded-for": address });

const sockets = [];

/** A bare connection that has sent `text`, and keeps what it is sent. */
async function send(server, text) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  sockets.push(socket);
  const sent = { socket, answer: "" };
  socket.on("error", () => {}).on("data", (chunk) => (sent.answer += chunk));
  await once(socket, "connect");
  socket.write(text);
  // By this answer, the server has taken in what came before it.
  await new Client(server).get("/healthz");
  return sent;
}

function head(server, line, address, ...more) {
  const headers = [`Host: ${new URL(server.url).host}`, `Origin: ${server.url}`, `X-Forwarded-For: ${address}`];
  return [`${line} HTTP/1.1`, ...headers, ...more, "\r\n"].join("\r\n");
}

const part = (name, value) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
const MULTIPART = { "content-type": "multipart/form-data; boundary=b" };

/** This comes before the server stops, which would wait for their unfinished requests. */
function hangUp() {
  for (const socket of sockets.splice(0)) socket.destroy();
}

/** Somebody at another address gets a page that is large enough to be refused, and the board of the game in `tab`. */
async function expectOthersServed(tab) {
  const other = new Client({ url: tab.client.server.url }, from("198.51.100.1"));
  expect((await other.get("/?level=expert", { "accept-encoding": "identity" })).status).toBe(200);
  const stream = await listen(other, tab.path);
  await until(() => expect(stream.cells()).toEqual(tab.cells));
}

describe("with no limits on an address", () => {
  const server = useServer({ RATE_LIMIT: "off" });
  afterEach(hangUp);

  test("eight withheld uploads leave others their pages and boards", async () => {
    const tab = await new Client(server).begin("/?level=expert");
    for (let upload = 0; upload < 8; upload++)
      await send(server, head(server, "POST /import", "192.0.2.1", `Content-Length: ${LIMITS.fileBytes}`));
    await expectOthersServed(tab);
  });
});

describe("behind a proxy", () => {
  const server = useServer({ TRUST_PROXY: "127.0.0.1" });
  afterEach(hangUp);
  const post = (path, body, headers = MULTIPART) => new Client(server).request(path, { method: "POST", body, headers });

  /** An upload that lacks its last line. */
  function withhold(address) {
    const body = part("text", "03 02 00 01 02 01".padEnd(30_000));
    const headers = [`Content-Type: ${MULTIPART["content-type"]}`, `Content-Length: ${body.length + 5}`];
    return send(server, head(server, "POST /import", address, ...headers) + body);
  }

  async function finish(upload) {
    upload.socket.write("--b--");
    await until(() => expect(upload.answer).toMatch(/^HTTP\/1.1 303/));
  }

  test("a long paste comes back shortened, and says so", async () => {
    const { status, html, text } = await post("/import", `${part("text", '"'.repeat(LIMITS.fileBytes - 100))}--b--`);
    expect([status, html.length < 7 * LIMITS.echoedCharacters]).toEqual([400, true]);
    expect(text).toContain("Only the first 65536 characters");
  });

  test("a refusal from the reader's thread keeps its facts and its line", async () => {
    expect((await post("/import", "text=Board:%0A*0%0A0x", {})).text).toContain("Line 3: “x” is not a cell");
  });

  test.each(["/import", "/games", "/settings"])("%s refuses very many fields, and a broken form", async (path) => {
    const tooMany = { status: 413, text: expect.stringContaining("at most 100 fields") };
    expect(await post(path, `${part("a", "").repeat(101)}--b--`)).toMatchObject(tooMany);
    expect(await post(path, "a&".repeat(101), {})).toMatchObject(tooMany);
    expect(await new Client(server).get(`${path}?${"a&".repeat(101)}`)).toMatchObject(tooMany);
    for (const body of ["", "junk", "--b\r\n", "--b\r\nbad", part("text", "cut"), "--b\r\n\r\n\r\n--b--"])
      expect((await post(path, body)).status, body).toBeLessThan(500);
    expect((await post(path, "x", { "content-type": "multipart/form-data" })).status).toBe(400);
  });

  test("headers that would be slow to take apart are refused", async () => {
    const answer = await new Client(server).get("/", { "accept-language": "a,".repeat(LIMITS.parsedHeaderBytes) });
    expect(answer).toMatchObject({ status: 431, html: expect.stringContaining("16 KiB") });
  });

  test("a class of 40 opens the longest link to a board at once", async () => {
    const mines = Array.from({ length: 9999 }, (_, cell) => [cell % 100, Math.floor(cell / 100)]).flat();
    const path = `/?board=${[100, 100, 39, 15, ...mines].map((byte) => byte.toString(16).padStart(2, "0")).join("+")}`;
    const pupil = () => new Client(server, from("192.0.2.1")).get(path, { referer: server.url + path });
    const answers = await Promise.all(Array.from({ length: 40 }, pupil));
    expect(answers.map(({ status, headers }) => [status, headers.get("content-encoding")])).toEqual(
      Array(40).fill([200, "gzip"]),
    );
  });

  test("an address that withholds uploads is refused more, and others are not", async () => {
    withLimits(LIMITS, { heldBytes: 128 * 1024 });
    const held = [await withhold("192.0.2.1"), await withhold("192.0.2.1")];
    const refused = await withhold("192.0.2.1");
    await until(() => expect(refused.answer).toMatch(/^HTTP\/1.1 429.*under way \(the limit is 64 KiB\)/s));
    expect((await new Client(server, from("192.0.2.1")).get("/")).status).toBe(200);
    held.push(await withhold("192.0.2.2"));
    for (const upload of held) await finish(upload);
    await finish(await withhold("192.0.2.1"));
  });

  test("with no room, the address that holds most gives way, and one that would hold as much is refused", async () => {
    withLimits(LIMITS, { heldBytes: 128 * 1024 });
    const held = [await withhold("192.0.2.1"), await withhold("192.0.2.2")];
    const second = await withhold("192.0.2.2");
    held.push(await withhold("192.0.2.3"), await withhold("192.0.2.4"));
    await until(() => expect(second.socket.destroyed).toBe(true));
    const late = await withhold("192.0.2.5");
    await until(() => expect(late.answer).toMatch(/^HTTP\/1.1 503.*no room/s));
    for (const upload of held) await finish(upload);
  });

  test.each([1, 8, 40])(
    "uploads withheld by %i addresses leave others their pages, boards and uploads",
    async (count) => {
      const tab = await new Client(server).begin("/?level=expert");
      // Ever smaller ones take up whatever room the larger ones leave.
      for (let index = 0; index < 40; index++) {
        const bytes = index < 8 ? LIMITS.fileBytes : Math.max(LIMITS.fileBytes >> ((index - 8) >> 1), 8192);
        await send(server, head(server, "POST /import", `192.0.2.${index % count}`, `Content-Length: ${bytes}`));
      }
      await expectOthersServed(tab);
      await finish(await withhold("198.51.100.1"));
    },
  );

  test("an upload counts for as long as the solver has it, even if its sender has hung up", async () => {
    withLimits(LIMITS, { heldBytes: 100_000 });
    const { solver } = server.deps;
    const [run, jobs] = [solver.run.bind(solver), []];
    const slowed = vi.spyOn(solver, "run").mockImplementation(async (...job) => {
      await new Promise((go) => jobs.push(go));
      return run(...job);
    });
    const { socket } = await withhold("192.0.2.1");
    socket.write("--b--");
    await until(() => expect(jobs).toHaveLength(1));
    await once(socket.destroy(), "close");
    await new Client(server).get("/healthz");
    const refused = await withhold("192.0.2.1");
    await until(() => expect(refused.answer).toMatch(/^HTTP\/1.1 429/));
    slowed.mockRestore();
    jobs[0]();
    const body = `${part("text", "03 02 00 01 02 01".padEnd(30_000))}--b--`;
    const upload = () => post("/import", body, { ...MULTIPART, ...from("192.0.2.1") });
    await until(async () => expect((await upload()).status).toBe(303));
  });

  test.each([{ longHeaders: 2 }, { connections: 3 }])("past %o the oldest unfinished request goes", async (limits) => {
    withLimits(LIMITS, limits);
    const line = `GET /?${"a".repeat(20_000)}`;
    const [oldest, , newest] = [await send(server, line), await send(server, line), await send(server, line)];
    await until(() => expect(oldest.socket.destroyed).toBe(true));
    newest.socket.write(head(server, "", "192.0.2.1"));
    await until(() => expect(newest.answer).toMatch(/^HTTP\/1.1 200/));
  });

  test("a stream outlasts idle connections when there are too many", async () => {
    const tab = await new Client(server).begin();
    const stream = await listen(new Client(server), tab.path);
    withLimits(LIMITS, { connections: 3 });
    for (let idle = 0; idle < 5; idle++) await send(server, "");
    await tab.lose();
    await until(() => expect(stream.cells()).toEqual(tab.cells));
  });

  /** A connection that asks for more than the system will take, and reads none of it. Resolves once it is stuck. */
  async function neverRead(address, path) {
    const served = [];
    const note = ({ socket }) => served.push(socket);
    subscribe("http.server.request.start", note);
    const { socket } = await send(server, "");
    socket.pause().write(head(server, `GET ${path}`, address).repeat(LIMITS.pipelinedRequests));
    const ownEnd = await vi.waitUntil(() => served.find(({ remotePort }) => remotePort === socket.localPort));
    unsubscribe("http.server.request.start", note);
    await until(() => expect(ownEnd.writableLength).toBeGreaterThan(0));
    return ownEnd;
  }

  test("connections whose answers are not read give way to a newcomer", async () => {
    const unread = [await neverRead("192.0.2.1", MUSIC), await neverRead("192.0.2.1", MUSIC)];
    withLimits(LIMITS, { connections: 2 });
    const newcomer = await send(server, head(server, "GET /healthz", "192.0.2.2"));
    await until(() => expect([newcomer.answer.slice(0, 12), unread[0].destroyed]).toEqual(["HTTP/1.1 200", true]));
  });

  test("answers that many addresses do not read leave others their pages and boards", async () => {
    const tab = await new Client(server).begin("/?level=expert");
    const unread = [await neverRead("192.0.2.1", LARGEST), await neverRead("192.0.2.2", LARGEST)];
    withLimits(LIMITS, { heldBytes: 2 * 2 ** 20 });
    await expectOthersServed(tab);
    expect(unread.filter(({ destroyed }) => destroyed)).toHaveLength(1);
  });

  test("answers too small to be refused are counted all the same", async () => {
    withLimits(LIMITS, { heldBytes: 100 * 1024, pipelinedRequests: 200 });
    const path = "/?level=intermediate";
    const unread = [await neverRead("192.0.2.1", path), await neverRead("192.0.2.2", path)];
    const third = await send(server, head(server, `GET ${path}`, "192.0.2.3"));
    await until(() => expect(third.answer).toMatch(/^HTTP\/1.1 200/));
    expect(unread.filter(({ destroyed }) => destroyed)).toHaveLength(1);
  });

  test("past the most pipelined requests in all, the connection with the oldest goes", async () => {
    withLimits(LIMITS, { pipelinedInAll: 10 });
    const { path } = await new Client(server).begin();
    const park = () => send(server, head(server, `GET ${path}/events`, "192.0.2.1").repeat(6));
    const idle = await send(server, "");
    const all = [idle, await park(), await park(), await park()];
    await until(() => expect(all.map(({ socket }) => socket.destroyed)).toEqual([false, true, false, false]));
  });

  test("pipelined requests are answered in order, and too many close the connection", async () => {
    const ask = (times) => send(server, head(server, "GET /import", "192.0.2.1").repeat(times));
    const [few, many] = [await ask(LIMITS.pipelinedRequests), await ask(LIMITS.pipelinedRequests + 1)];
    await until(() => expect(few.answer.match(/HTTP\/1.1 200/g)).toHaveLength(LIMITS.pipelinedRequests));
    await until(() => expect([many.socket.destroyed, many.answer]).toEqual([true, ""]));
  });

  test("long requests cannot be parked behind a stream", async () => {
    const { path } = await new Client(server).begin();
    const { socket } = await send(server, head(server, `GET ${path}/events`, "192.0.2.1"));
    socket.write(head(server, `GET /?${"a".repeat(100_000)}`, "192.0.2.1").repeat(3));
    await until(() => expect([socket.destroyed, server.hub.size]).toEqual([true, 0]));
  });

  test("moves on a large board that come all at once are counted before they are played", async () => {
    withLimits(LIMITS, { heldBytes: 3 * 2 ** 20 });
    const tab = await new Client(server, from("192.0.2.1")).begin(LARGEST);
    const other = new Sqlite(server.databasePath).exec("begin immediate");
    const moves = [tab.submit({ cell: 9999, tool: "flag" }), tab.submit({ cell: 9998, tool: "flag" })];
    expect((await Promise.race(moves)).status).toBe(429);
    other.close();
    await Promise.all(moves);
    expect(server.stored(tab.id).version).toBe(2);
  });

  test("an answer that is not read counts against its address, until its connection closes", async () => {
    withLimits(LIMITS, { heldBytes: 3 * 2 ** 20 });
    const statusFor = async (address) =>
      (await new Client(server, from(address)).get(LARGEST, { "accept-encoding": "identity" })).status;
    const { socket } = await send(server, "");
    socket.pause().write(head(server, `GET ${LARGEST}`, "192.0.2.1").repeat(LIMITS.pipelinedRequests));
    const refusal = async () =>
      (await new Client(server, from("192.0.2.1")).get(LARGEST, { "accept-encoding": "identity" })).text;
    await vi.waitFor(async () => expect(await refusal()).toContain("under way"), { timeout: 30_000, interval: 500 });
    expect(await statusFor("192.0.2.2")).toBe(200);
    socket.destroy();
    await until(async () => expect(await statusFor("192.0.2.1")).toBe(200));
  });

  test("streams whose address has no room for a large board are skipped, and all catch up", async () => {
    withLimits(LIMITS, { heartbeatMs: 100 });
    const tab = await new Client(server).begin("/?width=30&height=30&mines=200");
    withLimits(LIMITS, { heldBytes: 0 });
    const crowd = await Promise.all([1, 2].map(() => listen(new Client(server, from("192.0.2.1")), tab.path)));
    // The first beat may have come already. Two more show that a reading has passed them over.
    for (const _ of [1, 2]) await Promise.all(crowd.map(({ response }) => once(response, "data")));
    expect(crowd.flatMap(({ messages }) => messages)).toEqual([]);
    LIMITS.heldBytes = 2 ** 20;
    await tab.lose();
    await until(() => expect(crowd.map((stream) => stream.cells())).toEqual([tab.cells, tab.cells]));
  });
});
