import { LIMITS } from "../../rules/limits.ts";
import type { Backlog } from "./backlog.ts";
import { HEARTBEAT } from "./events.tsx";
import type { Reader } from "./feed.ts";
import type { Message } from "./messages.ts";
import type { Ration } from "./ration.ts";

export interface ListenerOptions {
  readonly reader: Reader;
  /** The keys of the parts that its page holds. */
  readonly shownKeys: readonly string[];
  /** Whether it is to get one message and then end, to spare its browser a connection. */
  readonly isBrief: boolean;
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
  /** Whether it was passed over, and is to be seen to when it can take a message. */
  isBehind = false;
  shownKeys: readonly string[];
  readonly reader: Reader;
  readonly isBrief: boolean;
  readonly body: ReadableStream<Uint8Array>;
  readonly #options: ListenerOptions;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #unsent: Message | undefined;
  #sentAt = -Infinity;
  #isEnding = false;

  constructor(options: ListenerOptions) {
    this.reader = options.reader;
    this.shownKeys = options.shownKeys;
    this.isBrief = options.isBrief;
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

  sendBoard(message: Message): void {
    const { address, ration } = this.#options;
    if (address !== undefined)
      ration.spend(
        address,
        message.reduce((bytes, { length }) => bytes + length, 0),
      );
    this.send(message);
  }

  send(message: Message): void {
    if (!this.#controller || this.#isEnding) return;
    this.#release();
    for (const backlog of Object.values(this.#options.backlogs)) for (const piece of message) backlog.hold(piece);
    this.#unsent = message;
    this.#sentAt = performance.now();
    for (const piece of message) this.#controller.enqueue(piece);
  }

  /** Shows a quiet page that its stream is alive, and drops one that has long taken nothing. Says whether it wrote. */
  beat(): boolean {
    const quietMs = performance.now() - this.#sentAt;
    if (this.isBlocked && quietMs >= LIMITS.stuckStreamMs) this.drop();
    if (this.isBlocked || quietMs < LIMITS.heartbeatMs / 2) return false;
    this.send([HEARTBEAT]);
    return true;
  }

  /** The last words are short, so they may queue behind a message. */
  endWith(words: Buffer): void {
    if (!this.#isEnding) this.#controller?.enqueue(words);
    this.end();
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
    for (const piece of this.#unsent ?? [])
      for (const backlog of Object.values(this.#options.backlogs)) backlog.release(piece);
    this.#unsent = undefined;
  }
}
