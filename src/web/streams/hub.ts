import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { Counts } from "../counts.ts";
import type { HeldBytes } from "../held-bytes.ts";
import { Channel } from "./channel.ts";
import type { Feed } from "./feed.tsx";
import { Listener, type ListenerOptions } from "./listener.ts";

export interface Arrival extends Pick<ListenerOptions, "outgoing" | "reader" | "shownKeys" | "polls" | "waits"> {
  /** A game's id, or a room's code. */
  readonly topic: string;
  /** Makes the topic's feed, for its first listener. The feed may ask to be read again. */
  readonly feed: (refresh: () => void) => Feed;
  /** Whether they play there. A crowd of watchers must not keep a player out. */
  readonly isPlayer: boolean;
  /** Called once the stream is open. What it returns is called when the stream closes. */
  readonly onOpen?: () => () => void;
}

/** Every open event stream, by topic. It holds nothing that a reconnection would not rebuild. */
export class Hub {
  readonly #deps: Dependencies;
  readonly #heldBytes: HeldBytes;
  readonly #limitsAddresses: boolean;
  readonly #channels = new Map<string, { readonly channel: Channel; readonly heart: NodeJS.Timeout }>();
  readonly #byAddress = new Counts();
  /** How many streams each cookie's pages have. */
  readonly #byBrowser = new Counts();
  #size = 0;
  #isClosed = false;

  constructor(deps: Dependencies, heldBytes: HeldBytes, limitsAddresses: boolean) {
    this.#deps = deps;
    this.#heldBytes = heldBytes;
    this.#limitsAddresses = limitsAddresses;
    deps.changes.on("change", (topic, touched) => this.#channels.get(topic)?.channel.refresh(touched));
  }

  get size(): number {
    return this.#size;
  }

  /** Returns the body of the new stream. If there is no room for it, a player gets a poll, and a watcher is refused. */
  open(arrival: Arrival): ReadableStream<Uint8Array> {
    const { address, token } = arrival.reader.visitor;
    const noRoom = this.#noRoomFor(address);
    if (noRoom && !arrival.isPlayer) throw noRoom;
    const channel = this.#channelOf(arrival);
    if (!arrival.isPlayer && channel.listeners.size >= LIMITS.streamsPerGame)
      throw new Refusal("tooManyStreams", { max: LIMITS.streamsPerGame });

    const hasEnough = this.#byBrowser.of(token) >= LIMITS.streamsPerBrowser;
    const polls = arrival.polls || hasEnough || noRoom !== undefined;
    const count = (step: number): void => {
      // A poll is over as soon as any other request, and has the same limits.
      if (polls) return;
      this.#size += step;
      this.#byAddress.add(address, step);
      this.#byBrowser.add(token, step);
    };
    const afterClose = arrival.onOpen?.();
    const onClose = (): void => {
      afterClose?.();
      channel.listeners.delete(listener);
      count(-1);
    };
    const listener = new Listener({ ...arrival, deps: this.#deps, heldBytes: this.#heldBytes, polls, onClose });
    channel.listeners.add(listener);
    count(1);
    // One that arrives as the server stops must not hold it up.
    if (this.#isClosed) listener.end();
    else channel.refresh();
    return listener.body;
  }

  close(): void {
    this.#isClosed = true;
    for (const { channel, heart } of this.#channels.values()) {
      clearInterval(heart);
      for (const listener of channel.listeners) listener.end();
      channel.listeners.clear();
    }
  }

  #noRoomFor(address: string): Refusal | undefined {
    if (this.#size >= LIMITS.streams) return new Refusal("tooManyStreams", { max: LIMITS.streams });
    const hasItsShare = this.#limitsAddresses && this.#byAddress.of(address) >= LIMITS.streamsPerAddress;
    return hasItsShare ? new Refusal("tooManyOwnStreams", { max: LIMITS.streamsPerAddress }) : undefined;
  }

  /**
   * A channel is read at each heartbeat too, so a change that nobody announced still reaches every page. It outlasts its
   * last listener until then, so that a page which polls is sent only what has changed.
   */
  #channelOf({ topic, feed }: Arrival): Channel {
    const known = this.#channels.get(topic);
    if (known) return known.channel;
    const channel: Channel = new Channel(
      this.#deps,
      topic,
      feed(() => channel.refresh()),
    );
    const heart = setInterval(() => {
      if (channel.listeners.size > 0) return channel.refresh();
      clearInterval(heart);
      this.#channels.delete(topic);
    }, LIMITS.heartbeatMs).unref();
    this.#channels.set(topic, { channel, heart });
    return channel;
  }
}
