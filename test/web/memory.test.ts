import { once } from "node:events";
import { connect } from "node:net";
import Sqlite from "better-sqlite3";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { listen } from "../support/stream.ts";

const LARGEST = "/?width=100&height=100&mines=3000";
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

describe("behind a proxy", () => {
  const server = useServer({ TRUST_PROXY: "127.0.0.1" });
  // Before the server stops, which would wait for their unfinished requests.
  afterEach(() => {
    for (const socket of sockets.splice(0)) socket.destroy();
  });
  const post = (path, body, headers = MULTIPART) => new Client(server).request(path, { method: "POST", body, headers });

  /** An upload that lacks its last line. */
  function withhold(address) {
    const body = part("text", "03 02 00 01 02 01".padEnd(30_000));
    const headers = [`Content-Type: ${MULTIPART["content-type"]}`, `Content-Length: ${body.length + 5}`];
    return send(server, head(server, "POST /import", address, ...headers) + body);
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
    withLimits(LIMITS, { heldBytes: 100 * 1024 });
    const held = [await withhold("192.0.2.1"), await withhold("192.0.2.1")];
    const refused = await withhold("192.0.2.1");
    await until(() => expect(refused.answer).toMatch(/^HTTP\/1.1 429.*under way \(the limit is 50 KiB\)/s));
    expect((await new Client(server, from("192.0.2.1")).get("/")).status).toBe(200);
    held.push(await withhold("192.0.2.2"), await withhold("192.0.2.3"));
    const late = await withhold("192.0.2.4");
    await until(() => expect(late.answer).toMatch(/^HTTP\/1.1 503.*no room/s));
    for (const upload of held) {
      upload.socket.write("--b--");
      await until(() => expect(upload.answer).toMatch(/^HTTP\/1.1 303/));
    }
    const again = await withhold("192.0.2.1");
    again.socket.write("--b--");
    await until(() => expect(again.answer).toMatch(/^HTTP\/1.1 303/));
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
    withLimits(LIMITS, { heldBytes: 2 ** 20 });
    const tab = await new Client(server, from("192.0.2.1")).begin(LARGEST);
    const other = new Sqlite(server.databasePath).exec("begin immediate");
    const moves = [tab.submit({ cell: 9999, tool: "flag" }), tab.submit({ cell: 9998, tool: "flag" })];
    expect((await Promise.race(moves)).status).toBe(503);
    other.close();
    await Promise.all(moves);
    expect(server.stored(tab.id).version).toBe(2);
  });

  test("an answer that is not read counts against its address, until its connection closes", async () => {
    withLimits(LIMITS, { heldBytes: 2 * 2 ** 20 });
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
