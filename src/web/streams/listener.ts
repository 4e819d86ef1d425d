import type { ServerResponse } from "node:http";
import { MOST_SWAPS } from "../../../views/ui/grid.tsx";
import { LIMITS } from "../../rules/limits.ts";
import { isLargeBoard } from "../../rules/size.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { BYTES_PER_CELL, type HeldBytes } from "../held-bytes.ts";
import { COME_BACK, HEARTBEAT, lastEvent } from "./events.tsx";
import type { Part, Reader, Reading } from "./feed.tsx";
import type { Messages } from "./messages.ts";

export interface ListenerOptions {
  readonly deps: Dependencies;
  readonly heldBytes: HeldBytes;
  /** Its connection, which may have to give way while a message is unread. */
  readonly outgoing: ServerResponse | undefined;
  readonly topic: string;
  readonly reader: Reader;
  /** The keys of the parts that its page holds. */
  readonly shownKeys: readonly string[];
  /** Whether it is to get one message and then end. Its page asks again, which makes the stream a poll. */
  readonly polls: boolean;
  /** Whether its page waits for a race, and so is sent a heartbeat more often. */
  readonly waits: boolean;
  readonly onClose: () => void;
}

interface Offer {
  readonly reading: Reading;
  readonly messages: Messages;
}

/**
 * One open event stream. It makes a message only when its connection has taken the last one, and makes it from the latest
 * reading. So a listener who is behind skips readings, and nothing queues up for them.
 */
export class Listener {
  /** With no room in its queue, the stream calls `pull` only when the connection has taken all that it was given. */
  readonly body = new ReadableStream<Uint8Array>(
    { pull: (controller) => this.#pull(controller), cancel: () => this.#close() },
    { highWaterMark: 0 },
  );
  readonly #options: ListenerOptions;
  #shownKeys: readonly string[];
  #latest: Offer | undefined;
  #wake: (() => void) | undefined;
  #release: (() => void) | undefined;
  #sentAt: number | undefined;
  #isEnding = false;
  #isClosed = false;

  constructor(options: ListenerOptions) {
    this.#options = options;
    this.#shownKeys = options.shownKeys;
  }

  offer(offer: Offer): void {
    this.#latest = offer;
    this.#wake?.();
  }

  /** Ends the stream once its last message has been taken. */
  end(): void {
    this.#isEnding = true;
    this.#wake?.();
  }

  async #pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const { deps, heldBytes, outgoing, reader, polls } = this.#options;
    this.#letGo();
    // The first words are short, so that even on a slow link the page soon knows that its stream delivers.
    let message: Buffer[] = this.#sentAt === undefined && !polls ? [HEARTBEAT] : [];
    try {
      while (message.length === 0 && !this.#isEnding) message = await this.#nextMessage();
    } catch (error) {
      deps.logFailure("a stream", error);
    }
    if (this.#isClosed) return;
    if (message.length === 0) {
      controller.close();
      this.#close();
      return;
    }
    const bytes = message.reduce((sum, { length }) => sum + length, 0);
    this.#release = heldBytes.hold(reader.visitor.address, bytes, outgoing);
    this.#sentAt = performance.now();
    for (const piece of message) controller.enqueue(piece);
  }

  /** Waits for a reading, and gives what there is to say of it, which may be nothing. */
  async #nextMessage(): Promise<Buffer[]> {
    const { deps, topic, reader, polls, waits } = this.#options;
    if (!this.#latest) {
      let beat: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        if (waits && !polls) beat = setTimeout(wake, LIMITS.quickHeartbeatMs);
      });
      clearTimeout(beat);
      if (!this.#latest && !this.#isEnding) return [HEARTBEAT];
    }
    // A crowd is served one at a time, with room for moves between.
    await deps.lines.wait(topic);
    if (!this.#latest || this.#isEnding) return [];
    const { reading, messages } = this.#latest;
    this.#latest = undefined;

    const showing = reading.showTo(reader);
    if ("onward" in showing) {
      this.end();
      return [lastEvent(showing.onward)];
    }
    const { parts, isLast } = showing;
    const hasNews = isLast || parts.some(({ key }, index) => key !== this.#shownKeys[index]);
    const isSent = hasNews && (await this.#canAfford(parts));
    const message = isSent ? messages.for(parts, this.#shownKeys, isLast) : [];
    if (isSent) this.#shownKeys = parts.map(({ key }) => key);
    if (polls || (isSent && isLast)) this.end();
    if (polls) return [...message, COME_BACK];
    // A quiet page is shown that its stream is alive.
    const quietMs = (waits ? LIMITS.quickHeartbeatMs : LIMITS.heartbeatMs) / 2;
    return isSent || performance.now() - (this.#sentAt ?? 0) < quietMs ? message : [HEARTBEAT];
  }

  /**
   * Whether to send these parts now. A large board is charged to its address as a page is. An address that is past its
   * limits is skipped, and gets the latest board later.
   */
  async #canAfford(parts: readonly Part[]): Promise<boolean> {
    const { deps, heldBytes, reader } = this.#options;
    const { address } = reader.visitor;
    const index = parts.findIndex(({ board }) => board);
    if (index < 0 || parts[index].key === this.#shownKeys[index]) return true;
    const cells = parts[index].board?.cellsFor(this.#shownKeys[index]) ?? 0;
    if (isLargeBoard(cells)) await deps.lines.wait(address);
    if (cells <= MOST_SWAPS) return true;
    return (
      heldBytes.hasRoom(address, cells * BYTES_PER_CELL) && (!isLargeBoard(cells) || deps.lines.hasBudget(address))
    );
  }

  #close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.end();
    this.#letGo();
    this.#options.onClose();
  }

  #letGo(): void {
    this.#release?.();
    this.#release = undefined;
  }
}
