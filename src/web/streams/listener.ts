import type { ServerResponse } from "node:http";
import type { Viewer } from "../../../views/ui/viewer.ts";
import { LIMITS } from "../../rules/limits.ts";

/** The messages that some connection has yet to take. Listeners share them, so each counts once. */
export class Backlog {
  readonly #holders = new Map<Buffer, number>();
  #bytes = 0;

  /** False if there is no room for it. */
  hold(message: Buffer): boolean {
    const holders = this.#holders.get(message) ?? 0;
    if (holders === 0 && this.#bytes + message.length > LIMITS.streamBacklogBytes) return false;
    if (holders === 0) this.#bytes += message.length;
    this.#holders.set(message, holders + 1);
    return true;
  }

  release(message: Buffer): void {
    const holders = (this.#holders.get(message) ?? 1) - 1;
    if (holders > 0) this.#holders.set(message, holders);
    else if (this.#holders.delete(message)) this.#bytes -= message.length;
  }
}

const HEARTBEAT = Buffer.from(":\n\n");

/**
 * One open event stream. It writes to Node's response itself: through web streams, each of hundreds of listeners
 * would copy and encode every message again.
 */
export class Listener {
  /** Whether the next message must be the whole game: it is new, or has missed one. */
  isBehind = true;
  readonly viewer: Viewer;
  readonly seat: number | undefined;
  readonly #response: ServerResponse;
  readonly #backlog: Backlog;
  #unsent: Buffer | undefined;
  #unsentAtLastBeat: Buffer | undefined;

  constructor(response: ServerResponse, viewer: Viewer, seat: number | undefined, backlog: Backlog) {
    this.viewer = viewer;
    this.seat = seat;
    this.#response = response;
    this.#backlog = backlog;
    response.writeHead(200, {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
    response.flushHeaders();
    response.on("drain", () => this.#release()).once("close", () => this.#release());
  }

  /** Whether the connection has yet to take the last message. Nothing more is queued behind it. */
  get isBlocked(): boolean {
    return this.#unsent !== undefined;
  }

  send(message: Buffer): void {
    if (this.#response.writableEnded || this.#response.destroyed || this.#response.write(message)) return;
    if (this.#backlog.hold(message)) this.#unsent = message;
    else this.#response.destroy();
  }

  /** Keeps a quiet stream open through proxies, and drops one that has taken nothing since the last beat. */
  beat(): void {
    if (!this.#unsent) this.send(HEARTBEAT);
    else if (this.#unsent === this.#unsentAtLastBeat) this.#response.destroy();
    this.#unsentAtLastBeat = this.#unsent;
  }

  end(): void {
    if (this.isBlocked) this.#response.destroy();
    else this.#response.end();
  }

  #release(): void {
    if (this.#unsent) this.#backlog.release(this.#unsent);
    this.#unsent = undefined;
  }
}
