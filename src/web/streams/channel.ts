import { setImmediate, setTimeout } from "node:timers/promises";
import { LIMITS } from "../../rules/limits.ts";
import type { Change } from "../../services/play/visible.ts";
import { COME_BACK, lastEvent } from "./events.tsx";
import type { Feed, Reading, Showing } from "./feed.ts";
import type { Listener } from "./listener.ts";
import { Messages } from "./messages.ts";

/** After this many writes, requests get a turn. */
const WRITES_IN_A_ROW = 2;
/** The rest after a reading, for each listener. With a crowd, quick moves then go out together. */
const REST_MS_EACH = 0.2;

let lastInLine: Promise<void> = Promise.resolve();

/** Channels share one line, so that however many are busy, only one writes in each turn of the event loop. */
function nextTurn(): Promise<void> {
  lastInLine = lastInLine.then(() => setImmediate());
  return lastInLine;
}

/**
 * The listeners of one game or room. A move only marks the channel as stale, so it costs the player nothing. The channel
 * then reads its feed, renders what changed once for each kind of listener, and writes it out a little at a time. It
 * also reads at each heartbeat, so a change that nobody announced still reaches every page.
 */
export class Channel {
  readonly listeners = new Set<Listener>();
  readonly #feed: Feed;
  readonly #onError: (error: unknown) => void;
  readonly #heart = setInterval(() => this.refresh(), LIMITS.heartbeatMs).unref();
  #touched: Set<number> | "all" = new Set();
  #isStale = false;
  #isSending = false;

  constructor(feed: Feed, onError: (error: unknown) => void) {
    this.#feed = feed;
    this.#onError = onError;
  }

  refresh(touched: Change["cells"] = []): void {
    if (touched === "all") this.#touched = "all";
    else if (this.#touched !== "all") for (const cell of touched) this.#touched.add(cell);
    this.#isStale = true;
    if (!this.#isSending) void this.#sendWhileStale();
  }

  close(): void {
    clearInterval(this.#heart);
  }

  async #sendWhileStale(): Promise<void> {
    this.#isSending = true;
    try {
      // The answer to the move goes out first.
      await setTimeout(1);
      while (this.#isStale && this.listeners.size > 0) {
        const began = performance.now();
        const reading = this.#feed(this.#touched === "all" ? "all" : [...this.#touched]);
        this.#touched = new Set();
        this.#isStale = reading.isTicking ?? false;
        await this.#sendToAll(reading);
        const restMs = reading.restMs ? began + reading.restMs - performance.now() : REST_MS_EACH * this.listeners.size;
        await setTimeout(Math.max(1, restMs), undefined, { ref: false });
      }
    } catch (error) {
      // They reconnect by themselves, and are then sent what they lack.
      this.#onError(error);
      for (const listener of this.listeners) listener.end();
    }
    this.#isSending = false;
  }

  async #sendToAll({ showTo }: Reading): Promise<void> {
    const messages = new Messages();
    let writes = 0;
    for (const listener of [...this.listeners]) {
      // One may have closed, with the whole server, while others were written to.
      if (!this.listeners.has(listener)) continue;
      const hasSent = await this.#send(listener, showTo(listener.reader), messages);
      const hasBeaten = !hasSent && listener.beat();
      if (listener.isBrief) listener.endWith(COME_BACK);
      if ((hasSent || hasBeaten) && ++writes % WRITES_IN_A_ROW === 0) await nextTurn();
    }
  }

  /** Sends the parts that a listener lacks, if it can take them now. */
  async #send(listener: Listener, showing: Showing, messages: Messages): Promise<boolean> {
    if ("onward" in showing) {
      listener.endWith(await lastEvent(showing.onward));
      return true;
    }
    const { parts, isLast } = showing;
    const { shownKeys, reader } = listener;
    const keys = parts.map(({ key }) => key);
    if (!isLast && keys.every((key, index) => key === shownKeys[index])) return false;
    const isLarge = parts.some(({ key, isLarge }, index) => key !== shownKeys[index] && isLarge?.(shownKeys[index]));
    listener.isBehind = listener.isBlocked || (isLarge && !listener.askForBoard());
    if (listener.isBehind) return false;

    const message = await messages.for(reader.viewer, showing, shownKeys);
    listener.shownKeys = keys;
    if (isLarge) {
      listener.sendBoard(message);
      // To the back of the line, so that the next ration goes to those who have waited.
      if (this.listeners.delete(listener)) this.listeners.add(listener);
    } else listener.send(message);
    if (isLast) listener.end();
    return true;
  }
}
