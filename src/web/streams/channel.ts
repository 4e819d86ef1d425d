import { setTimeout } from "node:timers/promises";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Change } from "../../services/play/visible.ts";
import type { Feed } from "./feed.tsx";
import type { Listener } from "./listener.ts";
import { Messages } from "./messages.ts";

/** The rest after a reading, for each listener. With a crowd, quick moves then go out together. */
const REST_MS_EACH = 0.2;

/**
 * The listeners of one game or room. A move only marks the channel as stale, so it costs the player nothing. The channel
 * then reads its feed once, and offers that reading to every listener.
 */
export class Channel {
  readonly listeners = new Set<Listener>();
  readonly #deps: Dependencies;
  readonly #topic: string;
  readonly #feed: Feed;
  #touched: Set<number> | "all" = new Set();
  #isStale = false;
  #isReading = false;

  constructor(deps: Dependencies, topic: string, feed: Feed) {
    this.#deps = deps;
    this.#topic = topic;
    this.#feed = feed;
  }

  refresh(touched: Change["cells"] = []): void {
    if (touched === "all") this.#touched = "all";
    else if (this.#touched !== "all") for (const cell of touched) this.#touched.add(cell);
    this.#isStale = true;
    if (!this.#isReading) void this.#readWhileStale();
  }

  async #readWhileStale(): Promise<void> {
    this.#isReading = true;
    try {
      // The answer to the move goes out first.
      await setTimeout(1);
      while (this.#isStale) {
        // The listeners wait in this line too, so those who keep up have had the last reading by now.
        await this.#deps.lines.wait(this.#topic);
        if (this.listeners.size === 0) break;
        const reading = this.#feed(this.#touched === "all" ? "all" : [...this.#touched]);
        this.#touched = new Set();
        this.#isStale = reading.isTicking ?? false;
        const messages = new Messages();
        for (const listener of this.listeners) listener.offer({ reading, messages });
        await setTimeout(reading.restMs ?? REST_MS_EACH * this.listeners.size, undefined, { ref: false });
      }
    } catch (error) {
      // They reconnect by themselves, and are then sent what they lack.
      this.#deps.logFailure("a stream", error);
      for (const listener of this.listeners) listener.end();
    }
    this.#isReading = false;
  }
}
