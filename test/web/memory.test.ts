import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { listen } from "../support/stream.ts";

const LARGEST = "/?width=100&height=100&mines=3000";
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const from = (address) => ({ "x-forwarded-for": address });

/** A bare connection that has sent `text`, and keeps what it is sent. */
async function send(server, text) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  onTestFinished(() => void socket.destroy());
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
  const server = useServer({ RATE_LIMIT: "on", TRUST_PROXY: "127.0.0.1" });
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

  test.each([
    [{ heldBytesPerAddress: 70 * 1024 }, /^HTTP\/1.1 429.*under way \(the limit is 70 KiB\)/s],
    [{ connectionsPerAddress: 2 }, /^HTTP\/1.1 429.*too many connections open \(the limit is 2\)/s],
    [{ heldBytes: 100 * 1024 }, /^HTTP\/1.1 503.*no room/s],
  ])("past %o an address loses its oldest upload, and no other address does", async (limits, refusal) => {
    withLimits(LIMITS, limits);
    const other = await withhold("192.0.2.2");
    const [oldest, ...later] = [await withhold("192.0.2.1"), await withhold("192.0.2.1"), await withhold("192.0.2.1")];
    await until(() => expect(oldest.answer).toMatch(refusal));
    for (const upload of [other, ...later]) {
      upload.socket.write("--b--");
      await until(() => expect(upload.answer).toMatch(/^HTTP\/1.1 303/));
    }
  });

  test.each([{ heldBytes: 50_000 }, { connections: 3 }])(
    "past %o the oldest unfinished request goes",
    async (limits) => {
      withLimits(LIMITS, limits);
      const line = `GET /?${"a".repeat(20_000)}`;
      const [oldest, , newest] = [await send(server, line), await send(server, line), await send(server, line)];
      await until(() => expect(oldest.answer).toMatch(/^HTTP\/1.1 503.*no room/s));
      newest.socket.write(head(server, "", "192.0.2.1"));
      await until(() => expect(newest.answer).toMatch(/^HTTP\/1.1 200/));
    },
  );

  test("the proxy's own connections are not held to one address's limit", async () => {
    withLimits(LIMITS, { connectionsPerAddress: 1 });
    const idle = [await send(server, ""), await send(server, ""), await send(server, "")];
    expect(idle.map(({ socket }) => socket.destroyed)).toEqual([false, false, false]);
  });

  test("pipelined requests are answered in turn, and too many close the connection", async () => {
    const ask = (times) => send(server, head(server, "GET /import", "192.0.2.1").repeat(times));
    const [few, many] = [await ask(LIMITS.pipelinedRequests), await ask(LIMITS.pipelinedRequests + 1)];
    await until(() => expect(few.answer.match(/HTTP\/1.1 200/g)).toHaveLength(LIMITS.pipelinedRequests));
    await until(() => expect([many.socket.destroyed, many.answer]).toEqual([true, ""]));
  });

  test("an answer that is not read counts against its address", async () => {
    withLimits(LIMITS, { heldBytesPerAddress: 100_000 });
    const { socket } = await send(server, head(server, `GET ${LARGEST}`, "192.0.2.1").repeat(LIMITS.pipelinedRequests));
    socket.pause();
    // A write fails only once the server has closed its end.
    await until(() => expect(socket.write("\r\n") && socket.destroyed === false).toBe(false));
    expect(server.logs.filter(({ route }) => route === "/").length).toBeLessThan(LIMITS.pipelinedRequests);
  });

  test("an address's streams take whole boards in turn, and all catch up", async () => {
    withLimits(LIMITS, { boardBytesPerAddress: 1 });
    const tab = await new Client(server).begin();
    const watch = (address) => listen(new Client(server, from(address)), tab.path);
    const crowd = await Promise.all(Array(4).fill("192.0.2.1").map(watch));
    const moves = ["pause:0", "resume:0", "pause:0", "resume:0"];
    for (const move of moves) await tab.send(move);
    await tab.lose();
    await until(() => expect(crowd.map((stream) => stream.cells())).toEqual(Array(4).fill(tab.cells)));
    expect(crowd.flatMap(({ messages }) => messages).length).toBeLessThan(crowd.length * moves.length);
  });
});

describe("with no proxy", () => {
  const server = useServer({ RATE_LIMIT: "on" });

  test("an address's connections count before they send anything", async () => {
    withLimits(LIMITS, { connectionsPerAddress: 2 });
    const [oldest] = [await send(server, ""), await send(server, "")];
    await until(() => expect(oldest.answer).toMatch(/^HTTP\/1.1 429/));
  });
});
