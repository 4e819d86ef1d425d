import type { Viewer } from "../../../views/ui/viewer.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Backlog } from "./backlog.ts";
import type { Ration } from "./ration.ts";

const HEARTBEAT = Buffer.from(":\n\n");

export interface ListenerOptions {
  readonly viewer: Viewer;
  readonly seat: number | undefined;
  /** Undefined where addresses are not limited. */
  readonly address: string | undefined;
  readonly backlogs: { readonly all: Backlog; readonly own: Backlog };
  readonly ration: Ration;
  /** Cuts the connection, for a reader that has stopped reading. */
  readonly hangUp: () => void;
  /** Called when a listener that has missed a message can take another. */
  readonly onCatchUp: () => void;
  readonly onClose: () => void;
}

/**
 * One open event stream. It is a plain ReadableStream and not Hono's streamSSE(), because hundreds of listeners are
 * sent the same bytes, and because we need to know when a reader has stopped taking them.
 */
export class Listener {
  /** Whether the next message must be the whole game, because the listener is new or has missed one. */
  isBehind = true;
  readonly viewer: Viewer;
  readonly seat: number | undefined;
  readonly body: ReadableStream<Uint8Array>;
  readonly #options: ListenerOptions;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #unsent: Buffer | undefined;
  #unsentAtLastBeat: Buffer | undefined;
  #isEnding = false;

  constructor(options: ListenerOptions) {
    this.viewer = options.viewer;
    this.seat = options.seat;
    this.#options = options;
    const start = (controller: ReadableStreamDefaultController<Uint8Array>): void => {
      this.#controller = controller;
    };
    // With no room in its queue, the stream calls `pull` only when the connection has taken all that it was given.
    this.body = new ReadableStream(
      { start, pull: () => this.#onTaken(), cancel: () => this.#close() },
      { highWaterMark: 0 },
    );
  }

  /** Whether the connection has yet to take the last message. Nothing more is queued behind it. */
  get isBlocked(): boolean {
    return this.#unsent !== undefined;
  }

  /** Whether there is room now for much of a board. If not, `onCatchUp` is called when there may be. */
  askForBoard(): boolean {
    const { address, backlogs, ration, onCatchUp } = this.#options;
    const hasOwnRoom =
      address === undefined || (ration.hasRoomFor(address) && backlogs.own.bytes < LIMITS.streamBacklogBytesPerAddress);
    const hasRoom = hasOwnRoom && backlogs.all.bytes < LIMITS.streamBacklogBytes;
    if (!hasRoom) ration.whenRenewed(onCatchUp);
    return hasRoom;
  }

  sendBoard(message: Buffer): void {
    const { address, ration } = this.#options;
    if (address !== undefined) ration.spend(address, message.length);
    this.send(message);
  }

  send(message: Buffer): void {
    if (!this.#controller) return;
    this.#release();
    for (const backlog of Object.values(this.#options.backlogs)) backlog.hold(message);
    this.#unsent = message;
    this.#controller.enqueue(message);
  }

  /** Keeps a quiet stream open through proxies, and drops one that has taken nothing since the last beat. */
  beat(): void {
    if (!this.#unsent) this.send(HEARTBEAT);
    else if (this.#unsent === this.#unsentAtLastBeat) this.drop();
    else this.#unsentAtLastBeat = this.#unsent;
  }

  /** Ends the stream once its last message has been taken. */
  end(): void {
    this.#isEnding = true;
    if (this.isBlocked) return;
    this.#controller?.close();
    this.#close();
  }

  drop(): void {
    this.#options.hangUp();
    this.#close();
  }

  #onTaken(): void {
    this.#release();
    if (this.#isEnding) this.end();
    else if (this.isBehind) this.#options.onCatchUp();
  }

  #close(): void {
    if (!this.#controller) return;
    this.#controller = undefined;
    this.#release();
    this.#options.onClose();
  }

  #release(): void {
    if (this.#unsent) for (const backlog of Object.values(this.#options.backlogs)) backlog.release(this.#unsent);
    this.#unsent = undefined;
    this.#unsentAtLastBeat = undefined;
  }
}
