import { Agent, request } from "node:http";
import { connect } from "node:net";
import { token } from "../../support/load.ts";

export const newCookie = () => `player=${token()}`;

/** One address that sends what a case asks for, to a server on this machine, and counts how it is answered. */
export class Visitor {
  /** How many answers had each status. A connection that ended with no answer counts as "closed". */
  answers = {};
  // An upload that is refused early may fail to write after its request has ended, with nobody left to hear of it.
  #agent = Object.assign(new Agent({ keepAlive: true }), {
    createConnection: (options) => connect(options).on("error", () => {}),
  });
  #sockets = [];

  /** `address` is only ever sent as X-Forwarded-For. `isDone` says when a load should stop. */
  constructor(url, address, isDone = () => true) {
    Object.assign(this, { url, address, isDone, port: new URL(url).port });
  }

  count(outcome) {
    this.answers[outcome] = (this.answers[outcome] ?? 0) + 1;
  }

  /** With no cookie given, each request is a new player's, so that only the limits on an address hold it back. */
  #headers({ cookie = newCookie(), htmx = false, headers = {} }) {
    return {
      host: `127.0.0.1:${this.port}`,
      origin: this.url,
      cookie,
      "x-forwarded-for": this.address,
      "accept-encoding": "gzip",
      "content-type": "application/x-www-form-urlencoded",
      ...(htmx && { "hx-request": "true" }),
      ...headers,
    };
  }

  /** Sends a request and reads its whole answer, of which it keeps the status and the headers. */
  async send(method, asked) {
    const { path, form = {}, body = method === "POST" ? String(new URLSearchParams(form)) : undefined } = asked;
    const options = { host: "127.0.0.1", port: this.port, agent: this.#agent, maxHeaderSize: 2 ** 20 };
    const answer = await new Promise((resolve) => {
      request({ ...options, method, path, headers: this.#headers(asked) }, (response) => {
        const { statusCode, headers } = response;
        response.resume().on("close", () => resolve({ status: response.complete ? statusCode : "closed", headers }));
      })
        .on("error", () => resolve({ status: "closed", headers: {} }))
        .end(body);
    });
    this.count(answer.status);
    return answer;
  }

  /** The start of a request, up to its body. */
  head(method, asked) {
    const lines = Object.entries(this.#headers(asked)).map(([name, value]) => `${name}: ${value}\r\n`);
    return `${method} ${asked.path} HTTP/1.1\r\n${lines.join("")}\r\n`;
  }

  /**
   * Writes to a connection of its own, which stays open until `close`, and counts the first answer's status.
   * Unless it `keepsReading`, it takes nothing after that answer's first bytes.
   */
  open(parts, { keepsReading = false } = {}) {
    const socket = connect({ host: "127.0.0.1", port: this.port });
    this.#sockets.push(socket);
    for (const part of parts) socket.write(part);
    const outcome = new Promise((resolve) => {
      socket.on("error", () => {}).on("close", () => resolve("closed"));
      socket.once("data", (chunk) => {
        if (!keepsReading) socket.pause();
        resolve(Number(chunk.toString("latin1", 9, 12)));
      });
    });
    return outcome.then((status) => this.count(status === "closed" && socket.isHeld ? "held" : status));
  }

  /** Runs `work` once, and then until the load should stop, in `atOnce` loops. It takes no notice of Retry-After. */
  async repeat(atOnce, work) {
    let sent = 0;
    const loop = async () => {
      do await work(sent++);
      while (!this.isDone());
    };
    await Promise.all(Array.from({ length: atOnce }, loop));
  }

  /** A connection that was made, and that the server has neither answered nor closed, counts as "held". */
  async close() {
    this.#agent.destroy();
    const open = this.#sockets.filter((socket) => !socket.closed);
    for (const socket of open) socket.isHeld = !socket.connecting;
    await Promise.all(open.map((socket) => new Promise((closed) => socket.destroy().once("close", closed))));
  }
}
