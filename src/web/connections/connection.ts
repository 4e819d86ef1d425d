import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { explain } from "../../../views/ui/refusal.ts";
import { TEXTS } from "../../i18n/index.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Refusal } from "../../rules/refusal.ts";
import { statusOf } from "../errors.tsx";
import { addressBehind, type Site } from "../site.ts";
import { collectAfter } from "./garbage.ts";

/** An ordinary request is within this, and the limit on connections allows for it. */
const UNCOUNTED_BYTES = 4096;

interface Exchange {
  readonly incoming: IncomingMessage;
  readonly outgoing: ServerResponse;
}

/** One socket, and what it keeps in memory. */
export class Connection {
  readonly socket: Socket;
  /** The requests whose answers have yet to be taken, in order. */
  readonly exchanges: Exchange[] = [];
  readonly #site: Site;
  readonly #peer: string;
  readonly #peerAddress: string;
  readonly #isFromProxy: boolean;
  #forwardedAddress: string | undefined;
  #receivedBytes = 0;
  #isAnswered = false;

  constructor(socket: Socket, site: Site) {
    this.socket = socket;
    this.#site = site;
    this.#peer = socket.remoteAddress ?? "";
    this.#peerAddress = addressBehind(site, this.#peer);
    this.#isFromProxy = site.isProxy(this.#peer);
  }

  /** Whom it counts against. A proxy's connection is a visitor's only while their request is on it. */
  get address(): string {
    return this.#forwardedAddress ?? this.#peerAddress;
  }

  /** A proxy speaks for everyone, so it is not held to one address's limits. */
  get isOneAddress(): boolean {
    return !this.#isFromProxy || this.#forwardedAddress !== undefined;
  }

  get heldBytes(): number {
    const received = this.#receivedBytes;
    // A stream has no end yet. Its messages are shared, so the hub counts them.
    const unsent = this.exchanges[0]?.outgoing.writableEnded ? this.socket.writableLength : 0;
    return received + unsent > UNCOUNTED_BYTES ? received + unsent : 0;
  }

  /** Node's parser keeps a request's headers until the next request begins, so they count until then. */
  receive(bytes: number): void {
    if (this.#isAnswered) this.#receivedBytes = 0;
    this.#isAnswered = false;
    this.#receivedBytes += bytes;
    collectAfter(bytes);
  }

  begin(exchange: Exchange): void {
    this.exchanges.push(exchange);
    const forwardedFor = this.#isFromProxy && exchange.incoming.headers["x-forwarded-for"];
    if (forwardedFor) this.#forwardedAddress = addressBehind(this.#site, this.#peer, String(forwardedFor));
  }

  onAnswerTaken(): void {
    this.exchanges.shift();
    this.#isAnswered = this.exchanges.length === 0;
    if (!this.#isAnswered) return;
    this.#forwardedAddress = undefined;
    this.#receivedBytes = Math.min(this.#receivedBytes, LIMITS.headerBytes);
  }

  /** Closes it at once, and says why if a request is still arriving. Its language may not be known yet. */
  refuse(refusal: Refusal): void {
    const [first] = this.exchanges;
    const isArriving = first ? !first.incoming.complete && !first.outgoing.headersSent : !this.#isAnswered;
    if (isArriving && this.socket.writable) {
      const status = statusOf(refusal);
      const text = `${explain(TEXTS.en, refusal)}\n${explain(TEXTS.zh, refusal)}\n`;
      const head = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
        "Content-Type: text/plain; charset=utf-8",
        `Content-Length: ${Buffer.byteLength(text)}`,
        `Retry-After: ${refusal.retrySeconds}`,
        "Connection: close",
      ];
      this.socket.write(`${head.join("\r\n")}\r\n\r\n${text}`);
    }
    this.socket.destroy();
  }
}
